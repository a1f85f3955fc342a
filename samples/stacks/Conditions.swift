import AdaptiveStacks
import SwiftUI

#Preview {
  AdaptiveStack(
    horizontalAlignment: .leading, spacing: 12, condition: .rowDoesNotFit || .accessible, columnOrder: .ranked
  ) {
    Text("Bike to the coast").font(.headline)
    Text("42 km").foregroundStyle(.secondary).hidden(when: .accessible)
    Button("Start ride") {}.buttonStyle(.borderedProminent).fixedSize()
    Text("Saturday").font(.caption.bold()).foregroundStyle(.tint).columnRank(-1)
  }
  .tint(.teal)
  .padding(20)
}
