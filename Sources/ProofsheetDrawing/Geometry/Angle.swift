import Foundation

/// An angle, clockwise on screen.
/// - Support: exact
public struct Angle: Hashable, Comparable, Codable, Sendable {
  public var radians: Double

  public var degrees: Double {
    get { radians * 180 / .pi }
    set { radians = newValue * .pi / 180 }
  }

  public init() { radians = 0 }
  public init(radians: Double) { self.radians = radians }
  public init(degrees: Double) { radians = degrees * .pi / 180 }

  public static let zero = Angle()
  public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
  public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

  public static func < (a: Angle, b: Angle) -> Bool { a.radians < b.radians }
  public static func + (a: Angle, b: Angle) -> Angle { .radians(a.radians + b.radians) }
  public static func - (a: Angle, b: Angle) -> Angle { .radians(a.radians - b.radians) }
  public static func * (a: Angle, factor: Double) -> Angle { .radians(a.radians * factor) }
  public static func / (a: Angle, divisor: Double) -> Angle { .radians(a.radians / divisor) }
  public static func += (a: inout Angle, b: Angle) { a = a + b }
  public static func -= (a: inout Angle, b: Angle) { a = a - b }
  public static prefix func - (a: Angle) -> Angle { .radians(-a.radians) }
}
