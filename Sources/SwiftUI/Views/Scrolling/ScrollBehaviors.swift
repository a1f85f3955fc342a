/// - Support: inert
public struct ScrollViewProxy {
  fileprivate let warn: () -> Void

  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) { warn() }
}

/// - Support: inert
public struct ScrollViewReader<Content: View>: View {
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View {
    Resolver { context, list in
      let proxy = ScrollViewProxy { [weak session = context.session, line = context.source?.line] in
        if Thread.isMainThread {
          session?.warn("'scrollTo' does not scroll, so the picture shows the start.", at: line)
        }
      }
      content(proxy)._resolve(in: context, into: &list)
    }
  }
}

/// - Support: inert
public struct ScrollTarget {
  public var rect: CGRect
  public var anchor: UnitPoint?
}

/// - Support: inert
public struct ScrollTargetBehaviorContext {
  public let originalTarget: ScrollTarget
  public let contentSize, containerSize: CGSize
  public let axes: Axis.Set
}

/// - Support: inert
public protocol ScrollTargetBehavior {
  typealias TargetContext = ScrollTargetBehaviorContext
}

/// - Support: inert
public struct PagingScrollTargetBehavior: ScrollTargetBehavior {
  public init() {}
}

/// - Support: inert
public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
  public enum LimitBehavior: Hashable, Sendable {
    case automatic, always, alwaysByOne, alwaysByFew, never
  }

  public init(limitBehavior: LimitBehavior = .automatic) {}
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
  public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
  public static var viewAligned: Self { Self() }
  public static func viewAligned(limitBehavior: Self.LimitBehavior) -> Self { Self() }
}

/// - Support: inert
public struct ScrollPosition: Equatable, Sendable {
  public private(set) var edge: Edge?
  private var hasTarget = false
  public var point: CGPoint? { nil }
  public var viewID: (any Hashable & Sendable)? { nil }
  public var isPositionedByUser: Bool { false }

  public init(idType: (some Hashable).Type = Never.self, edge: Edge? = nil) { self.edge = edge }
  public init(id: some Hashable, anchor: UnitPoint? = nil) { hasTarget = true }
  public init(point: CGPoint) { hasTarget = point != .zero }
  public init(y: CGFloat) { hasTarget = y != 0 }

  fileprivate var isSet: Bool { hasTarget || edge == .bottom || edge == .trailing }

  public func viewID<ID: Hashable>(type: ID.Type) -> ID? { nil }
  public mutating func scrollTo(edge: Edge) { self = Self(edge: edge) }
  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { self = Self(id: id) }
  public mutating func scrollTo(point: CGPoint) { self = Self(point: point) }
  public mutating func scrollTo(x: CGFloat = 0, y: CGFloat = 0) { scrollTo(point: CGPoint(x: x, y: y)) }
}

/// - Support: inert
public struct ScrollGeometry: Equatable, Sendable {
  public var contentOffset: CGPoint
  public var contentSize, containerSize: CGSize
  public var contentInsets: EdgeInsets
  public var visibleRect, bounds: CGRect
}

/// - Support: inert
public enum ScrollPhase: Hashable, Sendable {
  case idle, tracking, interacting, decelerating, animating

  public var isScrolling: Bool { self != .idle }
}

/// - Support: inert
public enum ScrollBounceBehavior: Hashable, Sendable {
  case automatic, always, basedOnSize
}

/// - Support: inert
public enum ScrollDismissesKeyboardMode: Hashable, Sendable {
  case automatic, immediately, interactively, never
}

/// - Support: inert
public enum ScrollEdgeEffectStyle: Hashable, Sendable {
  case automatic, hard, soft
}

/// - Support: inert
extension View {
  public func scrollDisabled(_ isDisabled: Bool) -> some View {
    changingEnvironment { $0.isScrollEnabled = $0.isScrollEnabled && !isDisabled }
  }
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }
  public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View { self }
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    ignoringScrollPosition(isSet: id.wrappedValue != nil)
  }
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    ignoringScrollPosition(isSet: position.wrappedValue.isSet)
  }
  private func ignoringScrollPosition(isSet: Bool) -> Resolver {
    changingContext { if isSet { $0.warn("'.scrollPosition' does not scroll, so the picture shows the start.") } }
  }
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View { self }
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
  public func scrollIndicatorsFlash(trigger: some Equatable) -> some View { self }
  public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase) -> Void) -> some View { self }
  public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void) -> some View {
    self
  }
  public func onScrollGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value, action: @escaping (Value, Value) -> Void
  ) -> some View { self }
}
