/// How a change unfolds in time. It plays once, and a spring starts from rest.
/// - Support: approximate
public struct Animation: Hashable, Sendable {
  private enum Curve: Hashable, Sendable {
    case bezier(UnitCurve, duration: Double)
    case spring(Spring)
  }

  /// Of a curve that is given none, in seconds.
  private static let standardDuration = 0.35

  private var curve: Curve
  /// The delay, in seconds.
  private var wait = 0.0
  /// The speed, as a factor.
  private var rate = 1.0

  /// The spring that Apple documents for iOS 17 and later.
  public static let `default` = spring(response: 0.55, dampingFraction: 1)

  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: TimeInterval = 0.35)
    -> Animation
  {
    let curve = UnitCurve.bezier(startControlPoint: UnitPoint(x: x1, y: y1), endControlPoint: UnitPoint(x: x2, y: y2))
    return timingCurve(curve, duration: duration)
  }

  public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
    Animation(curve: .bezier(curve, duration: duration))
  }

  public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
  public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }
  public static var linear: Animation { linear(duration: standardDuration) }
  public static var easeIn: Animation { easeIn(duration: standardDuration) }
  public static var easeOut: Animation { easeOut(duration: standardDuration) }
  public static var easeInOut: Animation { easeInOut(duration: standardDuration) }

  public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
    Animation(curve: .spring(spring))
  }

  @_disfavoredOverload
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
    -> Animation
  {
    spring(Spring(response: response, dampingRatio: dampingFraction))
  }

  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce))
  }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction)
  }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    spring(Spring(mass: mass, stiffness: stiffness, damping: damping, allowOverDamping: true))
  }

  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation { .spring(spring) }

  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    spring(duration: duration, bounce: bounce)
  }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(Spring.smooth(duration: duration, extraBounce: extraBounce))
  }
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(Spring.snappy(duration: duration, extraBounce: extraBounce))
  }
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(Spring.bouncy(duration: duration, extraBounce: extraBounce))
  }
  public static var spring: Animation { smooth() }
  public static var smooth: Animation { smooth() }
  public static var snappy: Animation { snappy() }
  public static var bouncy: Animation { bouncy() }
  public static var interactiveSpring: Animation { interactiveSpring() }
  public static var interpolatingSpring: Animation { .spring }

  public func delay(_ delay: TimeInterval) -> Animation { Animation(curve: curve, wait: wait + delay, rate: rate) }
  public func speed(_ speed: Double) -> Animation { Animation(curve: curve, wait: wait / speed, rate: rate * speed) }
  /// A repeated animation is played once.
  public func repeatForever(autoreverses: Bool = true) -> Animation { self }
  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation { self }
}

extension Animation {
  /// An animation has ended once no more than this share of the way is left.
  private static let settledShare = 0.001
  /// The end is looked for at this many moments in each second, up to the longest duration.
  private static let samplesPerSecond = 60
  private static let longestSeconds = 10

  /// From 0 to 1, and past it where a spring overshoots.
  package func progress(at seconds: Double) -> Double {
    let time = (seconds - wait) * rate
    guard time > 0 else { return 0 }
    let value =
      switch curve {
      case .bezier(let curve, let duration): time < duration ? curve.height(at: time / duration) : 1
      case .spring(let spring): 1 - spring.displacement(after: time)
      }
    return value.isFinite ? value : 1
  }

  /// The seconds after which it has ended.
  package var duration: Double {
    func seconds(_ sample: Int) -> Double { Double(sample) / Double(Self.samplesPerSecond) }
    let samples = 0...Self.longestSeconds * Self.samplesPerSecond
    let lastMoving = samples.last { abs(1 - progress(at: seconds($0))) > Self.settledShare } ?? 0
    return seconds(lastMoving + 1)
  }
}
