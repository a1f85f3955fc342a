struct GlassFigures: Sendable {
  var regularFill: Color
  var clearFill: Color
  var rim: ControlBorder
  var buttonPadding: ControlPadding
  var buttonLabelColor: Color
}

/// A translucent shape with a rim, which stands in for glass.
struct GlassPanel<Outline: Shape>: View {
  let glass: Glass
  let shape: Outline

  var body: some View {
    chrome { look, _ in
      let figures = look.controls.glass
      let untinted = glass.variant == .clear ? figures.clearFill : figures.regularFill
      shape.fill(glass.color ?? untinted).stroke(figures.rim.color, lineWidth: figures.rim.width)
    }
  }
}

/// A button's label on a capsule of glass.
struct GlassButton: View {
  let label: _StylePart
  let glass: Glass

  var body: some View {
    chrome { look, _ in
      let figures = look.controls.glass
      label.defaultForeground(figures.buttonLabelColor).padded(by: figures.buttonPadding).glassEffect(glass)
    }
  }
}
