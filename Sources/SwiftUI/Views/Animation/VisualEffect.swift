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
public enum ScrollTransitionPhase: Hashable, Sendable {
  case topLeading, identity, bottomTrailing

  public var isIdentity: Bool { self == .identity }
  public var value: Double { isIdentity ? 0 : self == .topLeading ? -1 : 1 }
}

/// - Support: approximate
public struct ScrollTransitionConfiguration: Sendable {
  public struct Threshold: Sendable {
    public static let visible = Self()
    public static let hidden = Self()
    public static let centered = Self()
    public static func visible(_ amount: Double) -> Self { Self() }
    public func inset(by distance: Double) -> Self { self }
  }

  public static let identity = Self()
  public static let animated = Self()
  public static let interactive = Self()
  public static func animated(_ animation: Animation = .default) -> Self { Self() }
  public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self { Self() }
  public func animation(_ animation: Animation) -> Self { self }
  public func threshold(_ threshold: Threshold) -> Self { self }
}

/// - Support: approximate
extension View {
  /// The view is measured in one pass, and the effect is applied in the next.
  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
    wrapping { node, context in
      let session = context.session
      let cell = context.stateCell
      let proxy = cell.value as? GeometryProxy
      let changed = proxy.flatMap {
        context.secondary.layer(of: AnyView(effect(EmptyVisualEffect(), $0)._apply(Resolver([node]))))
      }
      let observer = Observer { outer in
        if proxy?.globalFrame != outer.frame {
          session.act(at: outer.source) { cell.value = GeometryProxy(outer) }
        }
      }
      return TraitNode(Observer.self, observer, child: changed ?? node)
    }
  }

  /// Every view is drawn as it is when fully in sight.
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View { AnyView(transition(EmptyVisualEffect(), .identity)._apply(self)) }
  public func scrollTransition(
    topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View { scrollTransition(transition: transition) }
}
