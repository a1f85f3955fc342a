struct ColorWellFigures: Sendable {
  var diameter: CGFloat
  var ringWidth: CGFloat
  /// Clockwise around the ring. The last repeats the first, so that there is no seam.
  var hues: [Color]
  /// From the ring's outer edge to the chosen colour.
  var swatchInset: CGFloat
}

/// A colour inside a ring of hues.
struct ColorWell: View {
  let color: Color

  var body: some View {
    chrome { look, _ in
      let well = look.controls.colorWell
      Circle().strokeBorder(AngularGradient(colors: well.hues, center: .center), lineWidth: well.ringWidth)
        .overlay { Circle().fill(color).padding(well.swatchInset) }
        .frame(width: well.diameter, height: well.diameter)
        .dimmedWhenDisabled()
    }
  }
}
