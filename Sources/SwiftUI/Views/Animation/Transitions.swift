/// - Support: exact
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

/// - Support: approximate
@MainActor @preconcurrency public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>

  @ViewBuilder @MainActor @preconcurrency func body(content: Content, phase: TransitionPhase) -> Body
}

/// One of the system's, which stands for an `AnyTransition`.
protocol SystemTransition {
  var erased: AnyTransition { get }
}

extension Transition {
  public func combined(with other: some Transition) -> some Transition {
    IdentityTransition(AnyTransition(self).combined(with: AnyTransition(other)))
  }
  public func animation(_ animation: Animation?) -> some Transition {
    IdentityTransition(AnyTransition(self).animation(animation))
  }
}

/// The type of all the system's plain transitions. One that is made with `init()` fades.
/// - Support: approximate
public struct IdentityTransition: Transition, SystemTransition {
  nonisolated let erased: AnyTransition

  fileprivate init(_ erased: AnyTransition) { self.erased = erased }
  public init() { erased = .opacity }
  public func body(content: Content, phase: TransitionPhase) -> some View {
    AnyView(erased.body(AnyView(content), phase))
  }
}

/// - Support: approximate
public typealias OpacityTransition = IdentityTransition

/// - Support: approximate
public struct BlurReplaceTransition: Transition {
  public enum Configuration: Hashable, Sendable {
    case downUp, upUp
  }

  // By eye.
  private static let blurRadius: CGFloat = 8
  private static let change: CGFloat = 0.1

  private let configuration: Configuration

  public init(configuration: Configuration) { self.configuration = configuration }

  public func body(content: Content, phase: TransitionPhase) -> some View {
    let grows = phase == .didDisappear && configuration == .upUp
    return
      content
      .blur(radius: phase.isIdentity ? 0 : Self.blurRadius)
      .scaleEffect(phase.isIdentity ? 1 : grows ? 1 + Self.change : 1 - Self.change)
      .opacity(phase.isIdentity ? 1 : 0)
  }
}

extension Transition where Self == IdentityTransition {
  public static var opacity: Self { Self() }
  public static var scale: Self { Self(.scale) }
  public static var symbolEffect: Self { Self() }
  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self {
    Self(.scale(scale: scale, anchor: anchor))
  }
  public static func move(edge: Edge) -> Self { Self(.move(edge: edge)) }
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
public struct NavigationTransition: Sendable {
  public static let automatic = Self()
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self { Self() }
}

/// - Support: inert
extension View {
  public func navigationTransition(_ style: NavigationTransition) -> some View { self }
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
  public func contentTransition(_ transition: ContentTransition) -> some View { self }
  public func geometryGroup() -> some View { self }
}

/// - Support: approximate
extension View {
  public func transition(_ transition: AnyTransition) -> some View {
    Resolver { context, list in
      guard context.session.animator != nil else { return _resolve(in: context, into: &list) }
      let start = list.nodes.count
      _resolve(in: context, into: &list)
      for index in start..<list.nodes.count {
        // It goes with its view, so that a change of `id` inside it is a transition too.
        let outer = context.around(list.nodes[index], isAlone: false)
        let carried = NodeTransition(transition, context: outer)
        list.nodes[index] = outer.adopt(TraitNode(NodeTransition.self, carried, child: list.nodes[index]))
      }
    }
  }

  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}
