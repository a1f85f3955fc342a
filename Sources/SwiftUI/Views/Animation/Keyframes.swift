// Keyframes compile, but hold nothing: an animator shows its initial value.

/// - Support: inert
public protocol Keyframes<Value> {
  associatedtype Value
}

/// - Support: inert
@resultBuilder public struct KeyframesBuilder<Value> {
  public static func buildExpression(_ track: KeyframeTrack<Value>) -> KeyframeTrack<Value> { track }
  public static func buildExpression(_ keyframe: _Keyframe<Value>) -> KeyframeTrack<Value> { KeyframeTrack() }
  public static func buildBlock(_ tracks: KeyframeTrack<Value>...) -> KeyframeTrack<Value> { KeyframeTrack() }
  public static func buildArray(_ tracks: [KeyframeTrack<Value>]) -> KeyframeTrack<Value> { KeyframeTrack() }
  public static func buildEither(first track: KeyframeTrack<Value>) -> KeyframeTrack<Value> { track }
  public static func buildEither(second track: KeyframeTrack<Value>) -> KeyframeTrack<Value> { track }
}

/// - Support: inert
public struct KeyframeTrack<Value>: Keyframes {
  init() {}
  public init(@KeyframesBuilder<Value> content: () -> KeyframeTrack<Value>) {}
  public init<Member>(
    _ path: WritableKeyPath<Value, Member>, @KeyframesBuilder<Member> content: () -> KeyframeTrack<Member>
  ) {}
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _Keyframe<Value> {
  public init(
    _ to: Value, duration: TimeInterval? = nil, timingCurve: UnitCurve = .linear, spring: Spring = Spring(),
    startVelocity: Value? = nil, endVelocity: Value? = nil
  ) {}
}

/// - Support: inert
public typealias LinearKeyframe = _Keyframe
/// - Support: inert
public typealias CubicKeyframe = _Keyframe
/// - Support: inert
public typealias SpringKeyframe = _Keyframe
/// - Support: inert
public typealias MoveKeyframe = _Keyframe
