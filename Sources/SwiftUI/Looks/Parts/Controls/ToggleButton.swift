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
    chrome { look, environment in
      let button = look.controls.toggleButton
      configuration.label
        .defaultForeground(.tint)
        .padded(by: button.padding)
        .background(fill(look.controls, in: environment), in: .rect(cornerRadius: button.cornerRadius))
    }
  }

  private func fill(_ controls: ControlFigures, in environment: EnvironmentValues) -> AnyShapeStyle {
    guard configuration.isOn else { return AnyShapeStyle(Color.clear) }
    guard environment.isEnabled else { return AnyShapeStyle(controls.button.disabledFill) }
    return AnyShapeStyle(.tint.opacity(controls.toggleButton.tintOpacity))
  }
}
