struct ToggleButtonFigures: Sendable {
  var padding: ControlPadding
  var cornerRadius: CGFloat
  /// Of the tint behind the label, while the toggle is on.
  var tintOpacity: Double
}

/// A toggle's label, on a tinted panel while it is on.
struct ToggleButton: View {
  let configuration: ToggleStyleConfiguration

  var body: some View {
    chrome { look, _ in
      let button = look.controls.toggleButton
      let opacity = configuration.isOn ? button.tintOpacity : 0
      configuration.label
        .defaultForeground(.tint)
        .padded(by: button.padding)
        .background(.tint.opacity(opacity), in: .rect(cornerRadius: button.cornerRadius))
    }
  }
}
