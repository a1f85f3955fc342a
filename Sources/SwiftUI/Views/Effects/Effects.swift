/// - Support: exact
extension View {
  func effect(_ make: @escaping (CGRect, EnvironmentValues) -> Effect) -> Resolver {
    wrapping { node, context in
      let environment = context.environment
      return EffectNode(.effect { make($0, environment) }, child: node)
    }
  }

  /// Tells annotations that the view has the shape's corners.
  func rounded(like shape: some Shape) -> Resolver {
    Resolver { context, list in
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      guard !context.isChrome else { return }
      for node in list.nodes[start...] { node.rounding = shape.rounding }
    }
  }

  public func opacity(_ opacity: Double) -> some View { effect { _, _ in .opacity(opacity) } }
  public func hidden() -> some View { wrapping { node, _ in EffectNode(.hidden, child: node) } }

  /// - Support: approximate
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    Resolver { context, list in
      context.resolve(animating: shape.animatableData, reach: .effect, into: &list) { data, list in
        let shape = context.session.animator == nil ? shape : shape.with(animatableData: data)
        let clipped = effect { frame, environment in
          let outline = shape.outline(at: frame, isMirrored: environment.layoutDirection == .rightToLeft)
          return .clip(outline.area, evenOdd: style.isEOFilled)
        }
        clipped._resolve(in: context, into: &list)
      }
    }
    .rounded(like: shape)
  }

  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius))
  }

  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    let mask = mask()
    return wrapping { node, context in
      guard let layer = context.secondary.layer(of: mask) else { return EffectNode(.hidden, child: node) }
      let masked = EffectNode(.mask(layer, alignment), child: node)
      masked.rounding = layer.rounding
      return masked
    }
  }

  @_disfavoredOverload public func mask(_ mask: some View) -> some View { self.mask { mask } }

  /// - Support: approximate
  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some View
  {
    let offset = CGSize(width: x, height: y)
    return effect { _, environment in .shadow(color.rgba(in: environment), radius: radius, offset: offset) }
  }

  /// - Support: approximate
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    effect { _, _ in radius > 0 ? .blur(radius: radius) : .opacity(1) }.changingContext {
      if opaque, radius > 0 { $0.warn("An opaque blur is drawn with soft edges.") }
    }
  }
  public func blendMode(_ mode: BlendMode) -> some View { effect { _, _ in .blend(mode) } }
  public func compositingGroup() -> some View { effect { _, _ in .isolate } }
  /// - Support: approximate
  public func drawingGroup(opaque: Bool = false) -> some View { compositingGroup() }
}
