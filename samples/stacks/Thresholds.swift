import AdaptiveStacks
import SwiftUI

/// Each stack decides from its own width, so the two turn at different sizes.
struct Thresholds: View {
  var body: some View {
    VStack(spacing: 16) {
      AdaptiveView(threshold: 330) {
        badge("Sunrise 6:41", "sun.max.fill", .orange)
        badge("Sunset 19:58", "moon.fill", .indigo)
      }
      AdaptiveView(threshold: 520) {
        badge("High tide 11:20", "water.waves", .teal)
        badge("Wind 14 km/h", "wind", .blue)
      }
    }
    .padding(20)
    .dynamicTypeSize(...DynamicTypeSize.accessibility1)
  }

  private func badge(_ title: LocalizedStringKey, _ symbol: String, _ color: Color) -> some View {
    Label(title, systemImage: symbol).font(.subheadline.weight(.medium)).foregroundStyle(color).padding(12)
      .frame(maxWidth: .infinity).background(color.opacity(0.12), in: .rect(cornerRadius: 12))
  }
}

#Preview { Thresholds() }
