struct ThumbFigures: Sendable {
  /// A disc behind the thumb. A few of them stand in for its shadow, so that a page of controls stays vector.
  struct ShadowRing: Sendable {
    /// How much larger its radius is than the thumb's.
    var spread: CGFloat
    /// How far its centre is below the thumb's.
    var drop: CGFloat
    var color: Color
  }

  var diameter: CGFloat
  var color: Color
  var shadow: [ShadowRing]
}

/// The disc of a switch or a slider.
struct Thumb: View {
  let figures: ThumbFigures

  var body: some View {
    Circle().fill(figures.color)
      .frame(width: figures.diameter, height: figures.diameter)
      .background {
        ForEach(figures.shadow, id: \.spread) { ring in
          Circle().fill(ring.color).padding(-ring.spread).offset(y: ring.drop)
        }
      }
  }
}
