/// - Support: inert
public struct ContentShapeKinds: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let interaction = Self(rawValue: 1 << 0)
  public static let dragPreview = Self(rawValue: 1 << 1)
  public static let contextMenuPreview = Self(rawValue: 1 << 2)
  public static let hoverEffect = Self(rawValue: 1 << 3)
  public static let focusEffect = Self(rawValue: 1 << 4)
  public static let accessibility = Self(rawValue: 1 << 5)
}

/// - Support: inert
public enum HoverEffect: Hashable, Sendable {
  case automatic, highlight, lift
}

/// - Support: inert
public enum HoverPhase: Equatable, Sendable {
  case active(CGPoint)
  case ended
}

/// - Support: inert
extension View {
  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func defersSystemGestures(on edges: Edge.Set) -> some View { self }
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
  public func onContinuousHover(
    coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
  ) -> some View { self }
  public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
  public func hoverEffectDisabled(_ isDisabled: Bool = true) -> some View { self }
}

/// - Support: exact
extension View {
  public func allowsHitTesting(_ isEnabled: Bool) -> some View {
    changingEnvironment { if !isEnabled { $0[Touches.self].areIgnored = true } }
  }
}
