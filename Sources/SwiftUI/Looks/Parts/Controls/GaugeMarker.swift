struct GaugeMarkerFigures: Sendable {
  /// With the halo.
  var diameter: CGFloat
  /// The ring that sets the dot off from the track.
  var haloWidth: CGFloat
  var haloColor: Color
}

/// The dot at a gauge's current value.
struct GaugeMarker: View {
  let figures: GaugeMarkerFigures
  let tint: TintShapeStyle

  var body: some View {
    Circle().fill(figures.haloColor)
      .frame(width: figures.diameter, height: figures.diameter)
      .overlay { Circle().fill(tint).padding(figures.haloWidth) }
  }
}
