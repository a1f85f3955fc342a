/// A still picture shows views that are in place. In an animation every view fades, whatever its transition.
/// - Support: inert
public struct AnyTransition: Sendable {
  private init() {}
  public init(_ transition: some Transition) {}

  public static let identity = Self()
  public static let opacity = Self()
  public static let slide = Self()
  public static let scale = Self()
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self { Self() }
  public static func move(edge: Edge) -> Self { Self() }
  public static func push(from edge: Edge) -> Self { Self() }
  public static func offset(_ offset: CGSize) -> Self { Self() }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self() }
  public static func asymmetric(insertion: Self, removal: Self) -> Self { Self() }
  public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> Self { Self() }

  public func combined(with other: Self) -> Self { self }
  public func animation(_ animation: Animation?) -> Self { self }
}

/// - Support: inert
public enum TransitionPhase: Hashable, Sendable {
  case willAppear, identity, didDisappear

  public var isIdentity: Bool { self == .identity }
  public var value: Double {
    switch self {
    case .willAppear: -1
    case .identity: 0
    case .didDisappear: 1
    }
  }
}

/// The view that a transition or an animator changes.
/// - Support: exact
public struct PlaceholderContentView<Value>: _PrimitiveView {
  let view: any View

  public func _resolve(in context: _ViewContext, into list: inout _NodeList) { view._resolve(in: context, into: &list) }
}

/// - Support: inert
@MainActor @preconcurrency public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>

  @ViewBuilder @MainActor @preconcurrency func body(content: Content, phase: TransitionPhase) -> Body
}

extension Transition {
  public func combined(with other: some Transition) -> some Transition { self }
  public func animation(_ animation: Animation?) -> some Transition { self }
}

/// - Support: inert
public struct IdentityTransition: Transition {
  public init() {}
  public func body(content: Content, phase: TransitionPhase) -> some View { content }
}

/// - Support: inert
public typealias OpacityTransition = IdentityTransition

/// - Support: inert
public struct BlurReplaceTransition: Transition {
  public enum Configuration: Hashable, Sendable {
    case downUp, upUp
  }

  public init(configuration: Configuration) {}
  public func body(content: Content, phase: TransitionPhase) -> some View { content }
}

extension Transition where Self == IdentityTransition {
  public static var opacity: Self { Self() }
  public static var scale: Self { Self() }
  public static var symbolEffect: Self { Self() }
  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self() }
  public static func move(edge: Edge) -> Self { Self() }
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> Self { Self() }
}

extension Transition where Self == BlurReplaceTransition {
  public static var blurReplace: Self { Self(configuration: .downUp) }
  public static func blurReplace(_ configuration: Self.Configuration) -> Self { Self(configuration: configuration) }
}

/// - Support: inert
public struct ContentTransition: Equatable, Sendable {
  public static let identity = Self()
  public static let opacity = Self()
  public static let interpolate = Self()
  public static let symbolEffect = Self()
  public static func numericText(countsDown: Bool = false) -> Self { Self() }
  public static func numericText(value: Double) -> Self { Self() }
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> Self { Self() }
}

/// - Support: inert
public struct MatchedGeometryProperties: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let position = Self(rawValue: 1 << 0)
  public static let size = Self(rawValue: 1 << 1)
  public static let frame = position.union(size)
}

/// - Support: inert
public struct NavigationTransition: Sendable {
  public static let automatic = Self()
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self { Self() }
}

/// - Support: inert
extension View {
  public func navigationTransition(_ style: NavigationTransition) -> some View { self }
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
  public func transition(_ transition: AnyTransition) -> some View { self }
  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self }
  public func contentTransition(_ transition: ContentTransition) -> some View { self }
  public func geometryGroup() -> some View { self }

  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    changingContext { if !isSource { $0.warn("'.matchedGeometryEffect' does not move this view to its source.") } }
  }
}
