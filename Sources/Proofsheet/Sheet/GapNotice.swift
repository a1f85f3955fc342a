import SwiftUI

/// Says on a sheet where its pictures differ from their source.
struct GapNotice: View {
  static let widest: CGFloat = 760
  private static let mostListed = 6

  let gaps: [Warning]

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      Label(
        "\(Spelling.count(gaps.count, "gap")): the pictures differ from the source",
        systemImage: "exclamationmark.triangle.fill"
      )
      .font(Theme.tag).foregroundStyle(Theme.caution)
      ForEach(gaps.prefix(Self.mostListed), id: \.self) { gap in
        let place = Text(gap.place.map { $0 + "  " } ?? "").foregroundStyle(Theme.ink)
        (place + Text(gap.message)).lineLimit(3)
      }
      if gaps.count > Self.mostListed { Text("and \(gaps.count - Self.mostListed) more") }
    }
    .font(.system(size: 12)).foregroundStyle(Theme.quietInk)
    .padding(.horizontal, 12).padding(.vertical, 10)
    .background(Theme.caution.opacity(0.09), in: .rect(cornerRadius: 8))
  }
}
