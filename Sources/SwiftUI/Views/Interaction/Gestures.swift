/// Nobody touches a picture, so no gesture's action ever runs.
/// - Support: inert
@MainActor @preconcurrency public protocol Gesture<Value> {
  associatedtype Value
}

/// - Support: inert
public struct GestureMask: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let gesture = Self(rawValue: 1 << 0)
  public static let subviews = Self(rawValue: 1 << 1)
  public static let all = Self(rawValue: 3)
  public static let none: Self = []
}

/// - Support: inert
public struct EventModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let capsLock = Self(rawValue: 1 << 0)
  public static let shift = Self(rawValue: 1 << 1)
  public static let control = Self(rawValue: 1 << 2)
  public static let option = Self(rawValue: 1 << 3)
  public static let command = Self(rawValue: 1 << 4)
  public static let numericPad = Self(rawValue: 1 << 5)
  public static let all = Self(rawValue: 63)
}

/// - Support: inert
public struct AnyGesture<Value>: Gesture {
  init() {}
  public init(_ gesture: some Gesture<Value>) {}
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
}

extension Gesture {
  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func updating<Stored>(
    _ state: GestureState<Stored>, body: @escaping (Value, inout Stored, inout Transaction) -> Void
  ) -> AnyGesture<Value> { AnyGesture() }
  public func map<New>(_ body: @escaping (Value) -> New) -> AnyGesture<New> { AnyGesture() }
  public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
    .init(self, other)
  }
  public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> { .init(self, other) }
  public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> { .init(self, other) }
}

/// - Support: inert
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public init(_ first: First, _ second: Second) {}
}

/// - Support: inert
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public init(_ first: First, _ second: Second) {}
}

/// - Support: inert
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public init(_ first: First, _ second: Second) {}
}

/// - Support: inert
public struct TapGesture: Gesture {
  public typealias Value = Void

  public init(count: Int = 1) {}
}

/// - Support: inert
public struct SpatialTapGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {}
}

/// - Support: inert
public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

/// - Support: inert
public struct DragGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location, startLocation, predictedEndLocation: CGPoint
    public var translation, predictedEndTranslation, velocity: CGSize
  }

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

/// - Support: inert
public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// - Support: inert
public struct MagnifyGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var magnification, velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// - Support: inert
public struct RotationGesture: Gesture {
  public typealias Value = Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

/// - Support: inert
public struct RotateGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var rotation, velocity: Angle
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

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
  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View { self }
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View { self }
  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View { self }
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View { self }
  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View { self }
  public func allowsHitTesting(_ isEnabled: Bool) -> some View { self }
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
