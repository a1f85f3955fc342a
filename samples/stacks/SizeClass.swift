import AdaptiveStacks
import SwiftUI

#Preview {
  AdaptiveStack(horizontalAlignment: .leading, spacing: 16) {
    Label("Oslo 08:15", systemImage: "airplane").font(.headline)
    Divider()
    Label("Gate 14", systemImage: "figure.walk")
    Label("On time", systemImage: "checkmark.circle.fill").foregroundStyle(.green)
  }
  .fixedSize(horizontal: false, vertical: true)
  .padding(20)
}
