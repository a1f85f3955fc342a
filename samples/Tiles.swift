import SwiftUI

struct Tiles: View {
  @Environment(\.dynamicTypeSize) private var typeSize
  @State private var width: CGFloat = 0

  var body: some View {
    let isRow = width >= 350 && !typeSize.isAccessibilitySize
    let stack = isRow ? AnyLayout(HStackLayout(spacing: 12)) : AnyLayout(VStackLayout(spacing: 12))
    VStack(alignment: .leading, spacing: 14) {
      Text("Today").font(.title2.bold())
      stack {
        Tile(value: "8,412", unit: "steps", symbol: "figure.walk", color: .orange)
        Tile(value: "7h 40m", unit: "asleep", symbol: "moon.fill", color: .indigo)
        Tile(value: "1.8 L", unit: "water", symbol: "drop.fill", color: .teal)
      }
      .frame(maxWidth: .infinity)
      .onGeometryChange(for: CGFloat.self, of: \.size.width) { width = $0 }
    }
    .padding(20)
  }
}

struct Tile: View {
  let value: String
  let unit: LocalizedStringKey
  let symbol: String
  let color: Color

  var body: some View {
    VStack(alignment: .leading, spacing: 2) {
      Label(unit, systemImage: symbol).font(.caption.weight(.medium)).opacity(0.9)
      Text(value).font(.headline)
    }
    .foregroundStyle(.white)
    .frame(maxWidth: .infinity, alignment: .leading)
    .padding(12)
    .background(color.gradient, in: .rect(cornerRadius: 16))
  }
}

#Preview { Tiles() }
