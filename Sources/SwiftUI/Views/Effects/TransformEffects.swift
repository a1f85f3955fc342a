/// - Support: exact
extension View {
  /// A transform is mirrored in a right-to-left layout.
  private func transformed(_ transform: CGAffineTransform, anchor: UnitPoint) -> Resolver {
    effect { frame, environment in
      let direct = transform.around(anchor.point(in: frame))
      guard environment.layoutDirection == .rightToLeft else { return .transform(direct) }
      let mirror = CGAffineTransform(scaleX: -1, y: 1).around(frame.center)
      return .transform(mirror.concatenating(direct).concatenating(mirror))
    }
  }

  /// A film blends the angle, since the transforms alone would not tell a whole turn from none.
  private func turning(by angle: Angle, _ effect: @escaping (Angle) -> Resolver) -> Resolver {
    Resolver { context, list in
      context.resolve(animating: angle.radians, reach: .effect, into: &list) { radians, list in
        effect(.radians(radians))._resolve(in: context, into: &list)
      }
    }
  }

  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    transformed(transform, anchor: .topLeading)
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    turning(by: angle) { transformed(CGAffineTransform(rotationAngle: $0.radians), anchor: anchor) }
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    transformed(CGAffineTransform(scaleX: x, y: y), anchor: anchor)
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  /// Drawn as seen from far away, without perspective.
  /// - Support: approximate
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    turning(by: angle) { angle in
      let rotation = SpatialRotation(angle, aroundX: axis.x, y: axis.y, z: axis.z)
      let losesPerspective = perspective != 0 && rotation.leavesThePlane
      return transformed(rotation.flattened, anchor: anchor).changingContext {
        if losesPerspective { $0.warn("'rotation3DEffect' is drawn without perspective.") }
      }
    }
  }

  public func flipsForRightToLeftLayoutDirection(_ isEnabled: Bool) -> some View {
    effect { frame, environment in
      let isFlipped = isEnabled && environment.layoutDirection == .rightToLeft
      let flip = CGAffineTransform(scaleX: isFlipped ? -1 : 1, y: 1)
      return .transform(flip.around(frame.center))
    }
  }
}

/// A turn around an axis in space. An axis of no length turns nothing.
private struct SpatialRotation {
  /// A smaller tilt out of the screen shows no perspective.
  private static let leastVisibleTilt: CGFloat = 0.01

  /// The axis, as a unit vector.
  private var x: CGFloat = 0
  private var y: CGFloat = 0
  private var z: CGFloat = 0
  private var sine: CGFloat = 0
  private var cosine: CGFloat = 1

  init(_ angle: Angle, aroundX x: CGFloat, y: CGFloat, z: CGFloat) {
    let length = (x * x + y * y + z * z).squareRoot()
    guard length > 0 else { return }
    self.x = x / length
    self.y = y / length
    self.z = z / length
    sine = sin(angle.radians)
    cosine = cos(angle.radians)
  }

  var leavesThePlane: Bool { abs(sine) * hypot(x, y) > Self.leastVisibleTilt }

  /// The part of Rodrigues' rotation matrix that maps x and y to x and y.
  var flattened: CGAffineTransform {
    let versine = 1 - cosine
    let a = cosine + x * x * versine
    let b = x * y * versine + z * sine
    let c = x * y * versine - z * sine
    let d = cosine + y * y * versine
    return CGAffineTransform(a: a, b: b, c: c, d: d, tx: 0, ty: 0)
  }
}
