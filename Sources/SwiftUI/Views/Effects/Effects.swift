/// - Support: exact
extension View {
  func effect(_ make: @escaping (CGRect, EnvironmentValues) -> Effect) -> Resolver {
    wrapping { node, context in
      let environment = context.environment
      return EffectNode(.effect { make($0, environment) }, child: node)
    }
  }

  public func opacity(_ opacity: Double) -> some View { effect { _, _ in .opacity(opacity) } }
  public func hidden() -> some View { wrapping { node, _ in EffectNode(.hidden, child: node) } }

  /// - Support: approximate
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    effect { frame, environment in
      let outline = shape.outline(at: frame, isMirrored: environment.layoutDirection == .rightToLeft)
      return .clip(outline.stroke.map(outline.path.strokedPath) ?? outline.path, evenOdd: style.isEOFilled)
    }
  }

  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius))
  }

  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    let mask = mask()
    return wrapping { node, context in
      EffectNode(context.secondary.layer(of: mask).map { .mask($0, alignment) } ?? .hidden, child: node)
    }
  }

  @_disfavoredOverload public func mask(_ mask: some View) -> some View { self.mask { mask } }

  /// - Support: approximate
  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some View
  {
    effect { _, environment in .shadow(color.rgba(in: environment), radius: radius, offset: CGSize(width: x, height: y))
    }
  }

  /// - Support: approximate
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    effect { _, _ in radius > 0 ? .blur(radius: radius) : .opacity(1) }
  }
  public func blendMode(_ mode: BlendMode) -> some View { effect { _, _ in .blend(mode) } }
  public func compositingGroup() -> some View { effect { _, _ in .isolate } }
  /// - Support: approximate
  public func drawingGroup(opaque: Bool = false) -> some View { compositingGroup() }

  /// A transform is mirrored in a right-to-left layout.
  private func transformed(_ transform: CGAffineTransform, anchor: UnitPoint) -> Resolver {
    effect { frame, environment in
      let direct = transform.around(anchor.point(in: frame))
      guard environment.layoutDirection == .rightToLeft else { return .transform(direct) }
      let mirror = CGAffineTransform(scaleX: -1, y: 1).around(frame.center)
      return .transform(mirror.concatenating(direct).concatenating(mirror))
    }
  }

  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    transformed(transform, anchor: .topLeading)
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transformed(CGAffineTransform(rotationAngle: angle.radians), anchor: anchor)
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
    let length = (axis.x * axis.x + axis.y * axis.y + axis.z * axis.z).squareRoot()
    let (x, y, z) = length > 0 ? (axis.x / length, axis.y / length, axis.z / length) : (0, 0, 0)
    let (sine, cosine): (CGFloat, CGFloat) = length > 0 ? (sin(angle.radians), cos(angle.radians)) : (0, 1)
    let rest = 1 - cosine
    let flat = CGAffineTransform(
      a: cosine + x * x * rest, b: x * y * rest + z * sine, c: x * y * rest - z * sine, d: cosine + y * y * rest, tx: 0,
      ty: 0)
    let losesPerspective = perspective != 0 && abs(sine) * hypot(x, y) > 0.01
    return transformed(flat, anchor: anchor).changingContext {
      if losesPerspective { $0.warn("'rotation3DEffect' is drawn without perspective.") }
    }
  }

  public func flipsForRightToLeftLayoutDirection(_ isEnabled: Bool) -> some View {
    effect { frame, environment in
      .transform(
        CGAffineTransform(scaleX: isEnabled && environment.layoutDirection == .rightToLeft ? -1 : 1, y: 1).around(
          frame.center))
    }
  }
}
