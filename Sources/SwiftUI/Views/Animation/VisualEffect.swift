/// Changes to a view's look that leave its layout alone.
/// - Support: approximate
public protocol VisualEffect: Sendable {
  /// Only Proofsheet's own effects implement this.
  var _apply: @MainActor (any View) -> any View { get }
}

/// - Support: approximate
public struct EmptyVisualEffect: VisualEffect {
  public fileprivate(set) var _apply: @MainActor (any View) -> any View = { $0 }

  public init() {}
}

extension VisualEffect {
  private func then(_ next: @escaping @MainActor (any View) -> any View) -> EmptyVisualEffect {
    var effect = EmptyVisualEffect()
    effect._apply = { next(_apply($0)) }
    return effect
  }

  public func opacity(_ amount: Double) -> EmptyVisualEffect { then { $0.opacity(amount) } }
  public func brightness(_ amount: Double) -> EmptyVisualEffect { then { $0.brightness(amount) } }
  public func contrast(_ amount: Double) -> EmptyVisualEffect { then { $0.contrast(amount) } }
  public func saturation(_ amount: Double) -> EmptyVisualEffect { then { $0.saturation(amount) } }
  public func grayscale(_ amount: Double) -> EmptyVisualEffect { then { $0.grayscale(amount) } }
  public func hueRotation(_ angle: Angle) -> EmptyVisualEffect { then { $0.hueRotation(angle) } }
  public func blur(radius: CGFloat, opaque: Bool = false) -> EmptyVisualEffect { then { $0.blur(radius: radius) } }
  public func offset(_ offset: CGSize) -> EmptyVisualEffect { then { $0.offset(offset) } }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> EmptyVisualEffect { then { $0.offset(x: x, y: y) } }
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    then { $0.scaleEffect(scale, anchor: anchor) }
  }
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    then { $0.scaleEffect(scale, anchor: anchor) }
  }
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    then { $0.scaleEffect(x: x, y: y, anchor: anchor) }
  }
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    then { $0.rotationEffect(angle, anchor: anchor) }
  }
  public func transformEffect(_ transform: CGAffineTransform) -> EmptyVisualEffect {
    then { $0.transformEffect(transform) }
  }
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> EmptyVisualEffect { then { $0.rotation3DEffect(angle, axis: axis, anchor: anchor, perspective: perspective) } }
}

/// - Support: approximate
extension View {
  /// The view is measured in one pass, and the effect is applied in the next.
  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
    wrapping { node, context in
      let session = context.session
      let cell = context.stateCell
      let measured = cell.value as? GeometryProxy
      let changed = measured.flatMap { proxy in
        let view = effect(EmptyVisualEffect(), proxy)._apply(Resolver([node]))
        return context.secondary.layer(of: AnyView(view))
      }
      let observer = Observer { placed in
        guard measured?.globalFrame != placed.frame else { return }
        session.act(at: placed.source) { cell.value = GeometryProxy(placed) }
      }
      return TraitNode(Observer.self, observer, child: changed ?? node)
    }
  }
}
