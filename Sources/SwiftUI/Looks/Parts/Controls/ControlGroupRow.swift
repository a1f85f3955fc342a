struct ControlGroupFigures: Sendable {
  /// Between the controls, in the navigation style.
  var gap: CGFloat
}

/// Controls side by side, with no panel.
struct ControlGroupRow: View {
  let content: _StylePart

  var body: some View {
    chrome { look, _ in
      HStack(spacing: look.controls.controlGroup.gap) { content }
    }
  }
}
