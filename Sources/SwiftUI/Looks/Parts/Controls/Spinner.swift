struct SpinnerFigures: Sendable {
  /// At the default type size. It grows as the body style's pitch does.
  var diameter: ControlSizeVariants<CGFloat>
  /// Where no tint is set.
  var color: Color
  var spokeCount: Int
  /// As a share of the diameter.
  var spokeWidth: CGFloat
  /// As a share of the diameter.
  var spokeLength: CGFloat
  /// How much less opaque each spoke is than the one before it.
  var fadePerSpoke: Double
  var leastOpacity: Double
}

/// Spokes that fade anticlockwise from the top. One node paints them all.
struct Spinner: View {
  let tint: Color?

  var body: some View {
    chrome { look, environment in
      let spinner = look.controls.spinner
      let growth = look.basics.text.styles[.body].growth(at: environment.dynamicTypeSize)
      let diameter = (spinner.diameter[environment.controlSize] * growth).snapped(toScale: environment.displayScale)
      let style: any ShapeStyle = tint ?? TintShapeStyle(fallback: spinner.color)
      Resolver(node: { _ in
        LeafNode(.shape, size: { _ in CGSize(width: diameter, height: diameter) }) { frame in
          spinner.spokes(diameter: diameter, in: frame, paint: style._brush(in: environment).paint(frame))
        }
      })
    }
  }
}

extension SpinnerFigures {
  fileprivate func spokes(diameter: CGFloat, in frame: CGRect, paint: Paint) -> [DrawItem] {
    let width = diameter * spokeWidth
    let upright = Capsule().path(
      in: CGRect(x: -width / 2, y: -diameter / 2, width: width, height: diameter * spokeLength))
    let angleBetween = -2 * CGFloat.pi / CGFloat(spokeCount)
    return (0..<spokeCount).map { index in
      let turned = upright.applying(CGAffineTransform(rotationAngle: CGFloat(index) * angleBetween))
      let opacity = max(leastOpacity, 1 - Double(index) * fadePerSpoke)
      return .fill(turned.offsetBy(dx: frame.midX, dy: frame.midY), paint.faded(opacity))
    }
  }
}
