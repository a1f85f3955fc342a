/// How a change unfolds in time.
/// - Support: exact
public struct Animation: Hashable, Sendable {
  private enum Curve: Hashable, Sendable {
    case bezier(Double, Double, Double, Double, duration: Double)
    /// A damped spring of mass 1, from rest.
    case spring(period: Double, dampingRatio: Double)
  }

  private var curve: Curve
  private var wait = 0.0
  private var rate = 1.0

  public static let `default` = spring(response: 0.55, dampingFraction: 1)

  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: TimeInterval = 0.35)
    -> Animation
  {
    Animation(curve: .bezier(x1, y1, x2, y2, duration: duration))
  }

  public static func linear(duration: TimeInterval) -> Animation { timingCurve(0, 0, 1, 1, duration: duration) }
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(0.42, 0, 1, 1, duration: duration) }
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(0, 0, 0.58, 1, duration: duration) }
  public static func easeInOut(duration: TimeInterval) -> Animation {
    timingCurve(0.42, 0, 0.58, 1, duration: duration)
  }
  public static var linear: Animation { linear(duration: 0.35) }
  public static var easeIn: Animation { easeIn(duration: 0.35) }
  public static var easeOut: Animation { easeOut(duration: 0.35) }
  public static var easeInOut: Animation { easeInOut(duration: 0.35) }

  @_disfavoredOverload
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
    -> Animation
  {
    Animation(curve: .spring(period: response, dampingRatio: dampingFraction))
  }

  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(response: duration, dampingFraction: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce))
  }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction)
  }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    spring(
      response: 2 * .pi * (mass / stiffness).squareRoot(),
      dampingFraction: damping / (2 * (stiffness * mass).squareRoot()))
  }

  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    spring(duration: duration, bounce: bounce)
  }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: extraBounce)
  }
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: 0.15 + extraBounce)
  }
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(duration: duration, bounce: 0.3 + extraBounce)
  }
  public static var spring: Animation { smooth() }
  public static var smooth: Animation { smooth() }
  public static var snappy: Animation { snappy() }
  public static var bouncy: Animation { bouncy() }
  public static var interactiveSpring: Animation { interactiveSpring() }

  public func delay(_ delay: TimeInterval) -> Animation { Animation(curve: curve, wait: wait + delay, rate: rate) }
  public func speed(_ speed: Double) -> Animation { Animation(curve: curve, wait: wait / speed, rate: rate * speed) }
  /// A repeated animation is played once.
  public func repeatForever(autoreverses: Bool = true) -> Animation { self }
  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation { self }

  /// From 0 to 1, and past it where a spring overshoots.
  package func progress(at seconds: Double) -> Double {
    let time = (seconds - wait) * rate
    guard time > 0 else { return 0 }
    let value =
      switch curve {
      case .bezier(let x1, let y1, let x2, let y2, let duration):
        time < duration ? Self.bezier(x1, y1, x2, y2, at: time / duration) : 1
      case .spring(let period, let ratio): 1 - Self.displacement(phase: 2 * .pi * time / period, dampingRatio: ratio)
      }
    return value.isFinite ? value : 1
  }

  /// The time after which less than 0.1% of the way is left, up to 10 seconds.
  package var duration: Double {
    let last = (0...600).last { abs(1 - progress(at: Double($0) / 60)) > 0.001 } ?? 0
    return Double(last + 1) / 60
  }

  private static func displacement(phase: Double, dampingRatio ratio: Double) -> Double {
    let root = abs(1 - ratio * ratio).squareRoot()
    if root < 1e-4 { return (1 + phase) * exp(-phase) }
    if ratio < 1 { return exp(-ratio * phase) * (cos(root * phase) + ratio / root * sin(root * phase)) }
    return ((ratio + root) * exp((root - ratio) * phase) - (ratio - root) * exp(-(ratio + root) * phase)) / (2 * root)
  }

  private static func bezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, at x: Double) -> Double {
    func value(_ a: Double, _ b: Double, _ t: Double) -> Double { 3 * (1 - t) * t * ((1 - t) * a + t * b) + t * t * t }
    var low = 0.0
    var high = 1.0
    for _ in 0..<32 {
      let middle = (low + high) / 2
      if value(x1, x2, middle) < x { low = middle } else { high = middle }
    }
    return value(y1, y2, low)
  }
}
