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

  /// Whether iOS might show another part of the content than its start.
  fileprivate var isSet: Bool { hasTarget || edge == .bottom || edge == .trailing }

  public func viewID<ID: Hashable>(type: ID.Type) -> ID? { nil }
  public mutating func scrollTo(edge: Edge) { self = Self(edge: edge) }
  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { self = Self(id: id) }
  public mutating func scrollTo(point: CGPoint) { self = Self(point: point) }
  public mutating func scrollTo(x: CGFloat = 0, y: CGFloat = 0) { scrollTo(point: CGPoint(x: x, y: y)) }
}

/// - Support: inert
extension View {
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    ignoringScrollPosition(isSet: id.wrappedValue != nil)
  }

  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    ignoringScrollPosition(isSet: position.wrappedValue.isSet)
  }

  private func ignoringScrollPosition(isSet: Bool) -> Resolver {
    changingContext { if isSet { $0.warn("'.scrollPosition' does not scroll, so the picture shows the start.") } }
  }
}
