/// Steps tap and hold. Nothing drags, pinches or turns.
/// - Support: approximate
@MainActor @preconcurrency public protocol Gesture<Value> {
  associatedtype Value
}

/// - Support: inert
public struct GestureMask: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let gesture = Self(rawValue: 1 << 0)
  public static let subviews = Self(rawValue: 1 << 1)
  public static let all: Self = [.gesture, .subviews]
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
  public static let all: Self = [.capsLock, .shift, .control, .option, .command, .numericPad]
}

/// - Support: approximate
public struct AnyGesture<Value>: Gesture, Recognizing {
  let recognizer: Recognizer<Value>

  init(_ recognizer: Recognizer<Value>) { self.recognizer = recognizer }
  public init(_ gesture: some Gesture<Value>) { recognizer = Recognizer(gesture) }
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
}

extension Optional: Recognizing where Wrapped: Gesture {
  var recognizer: Recognizer<Value> { map(Recognizer.init) ?? Recognizer() }
}

extension Gesture {
  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    AnyGesture(Recognizer(self).calling(action, when: .ended))
  }
  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    AnyGesture(Recognizer(self).calling(action, when: .changed))
  }
  /// A touch is over before the picture, so the state has its initial value again.
  public func updating<Stored>(
    _ state: GestureState<Stored>, body: @escaping (Value, inout Stored, inout Transaction) -> Void
  ) -> AnyGesture<Value> { AnyGesture(self) }
  public func map<New>(_ body: @escaping (Value) -> New) -> AnyGesture<New> { AnyGesture(Recognizer(self).map(body)) }
  public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
    .init(self, other)
  }
  public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> { .init(self, other) }
  public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> { .init(self, other) }
}

/// - Support: approximate
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture, Recognizing {
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  let recognizer: Recognizer<Value>

  public init(_ first: First, _ second: Second) {
    let one = Recognizer(first)
    let other = Recognizer(second)
    recognizer = Recognizer(touches: one.touches.union(other.touches)) { touch in
      Value(first: one.recognize(touch), second: other.recognize(touch))
    }
  }
}

/// - Support: inert
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public init(_ first: First, _ second: Second) {}
}

/// - Support: approximate
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture, Recognizing {
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  let recognizer: Recognizer<Value>

  public init(_ first: First, _ second: Second) {
    let one = Recognizer(first).map(Value.first)
    let other = Recognizer(second).map(Value.second)
    recognizer = Recognizer(touches: one.touches.union(other.touches)) { one.recognize($0) ?? other.recognize($0) }
  }
}

/// - Support: approximate
extension View {
  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    recognizing(gesture, precedence: .normal, isEnabled: mask.contains(.gesture))
  }
  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    recognizing(gesture, precedence: .normal, isEnabled: isEnabled)
  }
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    recognizing(gesture, precedence: .simultaneous, isEnabled: mask.contains(.gesture))
  }
  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    recognizing(gesture, precedence: .simultaneous, isEnabled: isEnabled)
  }
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    recognizing(gesture, precedence: .high, isEnabled: mask.contains(.gesture))
  }
  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    recognizing(gesture, precedence: .high, isEnabled: isEnabled)
  }
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    gesture(TapGesture(count: count).onEnded(action))
  }
  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
  }
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    let press = LongPressGesture().onChanged { _ in onPressingChanged?(true) }.onEnded { _ in
      onPressingChanged?(false)
      action()
    }
    return gesture(press)
  }
  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View { onLongPressGesture(perform: action, onPressingChanged: pressing) }
}
