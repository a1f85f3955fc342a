import SwiftUI

struct Plan: Identifiable {
  let id: String
  let price: String
  let features: [String]
  var isFeatured = false
}

struct PriceTable: View {
  @ScaledMetric private var leastWidth: CGFloat = 170

  private let plans = [
    Plan(id: "Starter", price: "Free", features: ["3 projects", "1 GB of files"]),
    Plan(id: "Studio", price: "$12", features: ["50 projects", "Shared libraries"], isFeatured: true),
    Plan(id: "Agency", price: "$39", features: ["No limits", "Client reviews"]),
  ]

  var body: some View {
    let columns = [GridItem(.adaptive(minimum: leastWidth), spacing: 12, alignment: .top)]
    LazyVGrid(columns: columns, spacing: 12) {
      ForEach(plans) { PlanCard(plan: $0) }
    }
    .frame(maxWidth: 3 * leastWidth + 150)
    .padding(16)
  }
}

struct PlanCard: View {
  let plan: Plan

  var body: some View {
    VStack(alignment: .leading, spacing: 6) {
      Text(plan.id).font(.subheadline.weight(.semibold)).foregroundStyle(plan.isFeatured ? .indigo : .secondary)
      Text(plan.price).font(.title.bold())
      Divider().padding(.bottom, 4)
      ForEach(plan.features, id: \.self) { feature in
        Label {
          Text(feature)
        } icon: {
          Image(systemName: "checkmark.circle.fill").foregroundStyle(.green)
        }
        .font(.footnote)
      }
    }
    .padding(14)
    .background(plan.isFeatured ? Color.indigo.opacity(0.08) : .gray.opacity(0.1), in: .rect(cornerRadius: 16))
    .overlay { RoundedRectangle(cornerRadius: 16).strokeBorder(plan.isFeatured ? .indigo : .clear, lineWidth: 1.5) }
  }
}

#Preview { PriceTable() }
