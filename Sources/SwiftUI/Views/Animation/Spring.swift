/// A damped spring. Its response is the period that it would have without damping.
/// - Support: exact
public struct Spring: Hashable, Sendable {
  /// The bounces that Apple documents for its presets.
  private static let snappyBounce = 0.15
  private static let bouncyBounce = 0.3
  /// Nearer than this to critical damping, the other solutions would divide by almost nothing.
  private static let criticalBand = 1e-4

  public let response: Double
  public let dampingRatio: Double

  public init(response: Double, dampingRatio: Double) {
    self.response = response
    self.dampingRatio = dampingRatio
  }
  public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
    self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce))
  }

  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    let period = 2 * .pi * (mass / stiffness).squareRoot()
    self.init(response: period, dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
  }

  public var duration: TimeInterval { response }
  public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  public var settlingDuration: TimeInterval { Animation.spring(self).duration }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: snappyBounce + extraBounce)
  }
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: bouncyBounce + extraBounce)
  }
  public static var smooth: Spring { smooth() }
  public static var snappy: Spring { snappy() }
  public static var bouncy: Spring { bouncy() }

  /// The share of the way that is left, some seconds after a start from rest.
  func displacement(after seconds: Double) -> Double {
    let phase = 2 * .pi * seconds / response
    let ratio = dampingRatio
    let root = abs(1 - ratio * ratio).squareRoot()
    let isCriticallyDamped = root < Self.criticalBand
    if isCriticallyDamped { return (1 + phase) * exp(-phase) }
    let isUnderdamped = ratio < 1
    if isUnderdamped {
      let swing = cos(root * phase) + ratio / root * sin(root * phase)
      return exp(-ratio * phase) * swing
    }
    let slowDecay = (ratio + root) * exp((root - ratio) * phase)
    let fastDecay = (ratio - root) * exp(-(ratio + root) * phase)
    return (slowDecay - fastDecay) / (2 * root)
  }
}
