import Foundation
import ProofsheetTesting
import Testing

/// Glass, and the controls that iOS 26 draws differently.
@MainActor struct GlassGallery {
  private var panel: some View { Color.clear.frame(width: 40, height: 32) }

  /// Sharp edges, for a blur to show on.
  private var stripes: some View {
    HStack(spacing: 16) { ForEach(0..<10) { _ in Block(width: 16, height: nil) } }
  }

  /// A button that is ordinary, destructive, tinted and disabled.
  private var states: some View {
    HStack(spacing: 6) {
      Button("Go") {}
      Button("Go", role: .destructive) {}
      Button("Go") {}.tint(.green)
      Button("Go") {}.disabled(true)
    }
  }

  @Test func buttons() {
    assertGallery(in: [.iOS26, .iOS26Dark]) {
      states.buttonStyle(.bordered)
      states.buttonStyle(.borderedProminent)
      states.buttonStyle(.glass)
      states.buttonStyle(.glassProminent)
      Shelf {
        Button("Go") {}.buttonStyle(.glass).buttonBorderShape(.circle)
        Toggle("On", isOn: .constant(true)).toggleStyle(.button)
        Toggle("On", isOn: .constant(true)).toggleStyle(.button).disabled(true)
      }
    }
  }

  @Test func valueControls() {
    assertGallery(in: [.iOS26, .iOS26Dark]) {
      Toggle("On", isOn: .constant(true))
      Toggle("Off", isOn: .constant(false))
      Slider(value: .constant(0.3))
      Slider(value: .constant(3), in: 0...4, step: 1)
      Stepper("Count", value: .constant(1))
      DatePicker("Due", selection: .constant(Date(timeIntervalSinceReferenceDate: 0)))
      Picker("Size", selection: .constant(0)) { ForEach(0..<3) { Text("Size \($0)") } }.pickerStyle(.segmented)
    }
  }

  @Test func glassAndMaterials() {
    assertGallery(in: [.iOS26, .iOS26Dark]) {
      VStack(spacing: 12) {
        HStack {
          panel.glassEffect()
          panel.glassEffect(.clear)
          panel.glassEffect(.identity)
          panel.glassEffect(.regular.tint(.green))
          panel.glassEffect(in: .rect(cornerRadius: 6))
        }
        HStack {
          GlassEffectContainer {
            HStack { ForEach(0..<2) { _ in panel.glassEffect().glassEffectUnion(id: 1, namespace: "gallery") } }
          }
          panel.background(.ultraThinMaterial)
          panel.background(.regularMaterial)
          panel.background(.bar)
        }
      }
      .padding(12).frame(maxWidth: .infinity).background { stripes }
    }
  }
}
