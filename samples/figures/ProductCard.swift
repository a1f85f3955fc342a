import SwiftUI

enum Spacing {
  static let tight: CGFloat = 4
  static let row: CGFloat = 12
  static let card: CGFloat = 16
}

enum Radius {
  static let thumbnail: CGFloat = 10
  static let card: CGFloat = 22
}

struct PriceTag: View {
  let price: String

  var body: some View {
    Text(price)
      .font(.subheadline.weight(.semibold))
      .foregroundStyle(.indigo)
      .padding(.horizontal, Spacing.row)
      .padding(.vertical, Spacing.tight)
      .background(.indigo.opacity(0.14), in: .capsule)
  }
}

struct ProductCard: View {
  var body: some View {
    HStack(alignment: .top, spacing: Spacing.row) {
      LinearGradient(colors: [.teal, .indigo], startPoint: .topLeading, endPoint: .bottomTrailing)
        .frame(width: 76, height: 76)
        .clipShape(.rect(cornerRadius: Radius.thumbnail))
      VStack(alignment: .leading, spacing: Spacing.row) {
        VStack(alignment: .leading, spacing: Spacing.tight) {
          Text("Enamel kettle").font(.headline)
          Text("1.2 litres, for any hob").font(.subheadline).foregroundStyle(.secondary)
        }
        PriceTag(price: "€48")
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    }
    .padding(Spacing.card)
    .background(.fill.secondary, in: .rect(cornerRadius: Radius.card))
  }
}

#Preview { ProductCard().padding(20) }
