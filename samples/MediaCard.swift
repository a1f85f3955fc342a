import SwiftUI

struct MediaCard: View {
  @Environment(\.horizontalSizeClass) private var sizeClass
  @State private var position = 0.38

  var body: some View {
    let isWide = sizeClass == .regular
    let stack =
      isWide
      ? AnyLayout(HStackLayout(alignment: .top, spacing: 20))
      : AnyLayout(VStackLayout(alignment: .leading, spacing: 16))
    stack {
      Artwork().frame(width: isWide ? 220 : nil, height: isWide ? 180 : 140).accessibilityIdentifier("artwork")
      VStack(alignment: .leading, spacing: 6) {
        Text("Episode 42").font(.caption.weight(.semibold)).textCase(.uppercase).foregroundStyle(.tint)
        Text("The quiet life of tide pools").font(.title3.bold())
        Text("What lives between two tides, and **how to find it** with dry feet.").font(.subheadline).foregroundStyle(
          .secondary)
        HStack(spacing: 14) {
          Image(systemName: "play.circle.fill").font(.largeTitle).foregroundStyle(.tint)
          Slider(value: $position)
        }
        .padding(.top, 6)
      }
      .accessibilityIdentifier("details")
    }
    .tint(.pink)
    .padding(20)
  }
}

/// A sunset over water.
struct Artwork: View {
  var body: some View {
    LinearGradient(colors: [.indigo, .pink, .orange], startPoint: .top, endPoint: .bottom)
      .overlay(alignment: .bottom) { Circle().fill(.yellow.gradient).frame(width: 84).padding(.bottom, 16) }
      .overlay(alignment: .bottom) {
        Rectangle().fill(Color(red: 0.16, green: 0.15, blue: 0.42).gradient).frame(height: 44)
      }
      .clipShape(.rect(cornerRadius: 18))
  }
}

#Preview { MediaCard() }
