struct ThumbFigures: Sendable {
  /// A larger shape behind the thumb. A few of them stand in for its shadow, so that a page of controls stays vector.
  struct ShadowRing: Sendable {
    /// How far it reaches past the thumb on each side.
    var spread: CGFloat
    /// How far its centre is below the thumb's.
    var drop: CGFloat
    var color: Color
  }

  var size: CGSize
  var color: Color
  var shadow: [ShadowRing]
}

/// The disc or the capsule of a switch or a slider.
struct Thumb: View {
  let figures: ThumbFigures

  var body: some View {
    Capsule().fill(figures.color)
      .frame(width: figures.size.width, height: figures.size.height)
      .background {
        ForEach(figures.shadow, id: \.spread) { ring in
          Capsule().fill(ring.color).padding(-ring.spread).offset(y: ring.drop)
        }
      }
  }
}
