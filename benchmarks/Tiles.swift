// The job of tiles.py, in SwiftUI.
import SwiftUI

struct Tiles: View {
  @State private var width: CGFloat = 0

  var body: some View {
    let layout = width >= 400 ? AnyLayout(HStackLayout(spacing: 12)) : AnyLayout(VStackLayout(spacing: 12))
    VStack(alignment: .leading, spacing: 12) {
      Text("Adaptive tiles").font(.headline)
      Text(
        "These three tiles sit side by side when there is enough room, and stack into a single column when the available width becomes too narrow."
      )
      layout {
        tile("Plan", 0x4f8cff, 0x2952cc)
        tile("Build", 0xff9f43, 0xe8590c)
        tile("Ship", 0x38d9a9, 0x0b8a68)
      }
      .padding(14)
      .background(color(0xf2f2f7), in: RoundedRectangle(cornerRadius: 24))
    }
    .padding(20)
    .onGeometryChange(for: CGFloat.self, of: { $0.size.width }, action: { width = $0 })
  }

  private func tile(_ title: String, _ start: Int, _ end: Int) -> some View {
    Text(title)
      .font(.subheadline.weight(.semibold))
      .foregroundStyle(.white)
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 92)
      .background(
        LinearGradient(colors: [color(start), color(end)], startPoint: .topLeading, endPoint: .bottomTrailing),
        in: RoundedRectangle(cornerRadius: 16))
  }

  private func color(_ hex: Int) -> Color {
    Color(red: Double(hex >> 16) / 255, green: Double((hex >> 8) & 255) / 255, blue: Double(hex & 255) / 255)
  }
}

#Preview { Tiles() }
