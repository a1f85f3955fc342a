import AdaptiveStacks
import SwiftUI

/// An experiment: one slider moves a stack's threshold, and the other takes room away from it.
struct ThresholdLab: View {
  @State private var threshold = 240.0
  @State private var inset = 0.0
  @State private var offered = 0.0

  var body: some View {
    VStack(spacing: 20) {
      AdaptiveView(threshold: threshold) {
        tile("Sunrise", "sun.max.fill", .orange)
        tile("Sunset", "moon.fill", .indigo)
      }
      .onGeometryChange(for: Double.self) {
        $0.size.width
      } action: {
        offered = $0
      }
      .padding(.horizontal, inset)
      .frame(height: 130)
      .animation(.snappy, value: offered > threshold)

      Text("A row above \(Int(threshold)) pt. It is offered \(Int(offered)).").font(.footnote).foregroundStyle(
        .secondary)
      Grid(alignment: .leading) {
        slider("Threshold", $threshold, in: 0...500)
        slider("Inset", $inset, in: 0...100)
      }
    }
    .padding(20)
    .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
  }

  private func tile(_ title: LocalizedStringKey, _ symbol: String, _ color: Color) -> some View {
    Label(title, systemImage: symbol).font(.headline).foregroundStyle(color)
      .frame(maxWidth: .infinity, maxHeight: .infinity).background(color.opacity(0.12), in: .rect(cornerRadius: 14))
  }

  private func slider(_ title: LocalizedStringKey, _ value: Binding<Double>, in range: ClosedRange<Double>) -> some View
  {
    GridRow {
      Text(title).font(.subheadline)
      Slider(value: value, in: range) { Text(title) }
    }
  }
}

// proofsheet:do set Inset=20
// proofsheet:do set Threshold=400
#Preview { ThresholdLab() }
