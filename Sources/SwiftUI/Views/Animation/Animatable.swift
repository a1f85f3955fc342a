/// A value that an animation can blend.
/// - Support: exact
public protocol Animatable {
  associatedtype AnimatableData: VectorArithmetic = EmptyAnimatableData

  var animatableData: AnimatableData { get set }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
  public var animatableData: EmptyAnimatableData {
    get { EmptyAnimatableData() }
    set {}
  }
}

/// - Support: exact
public protocol VectorArithmetic: AdditiveArithmetic {
  var magnitudeSquared: Double { get }
  mutating func scale(by factor: Double)
}

extension VectorArithmetic where Self: BinaryFloatingPoint {
  public var magnitudeSquared: Double { Double(self * self) }
  public mutating func scale(by factor: Double) { self *= Self(factor) }
}

extension Double: VectorArithmetic {}
extension Float: VectorArithmetic {}
extension CGFloat: VectorArithmetic {}

/// - Support: inert
public struct EmptyAnimatableData: VectorArithmetic, Sendable {
  public static let zero = Self()
  public var magnitudeSquared: Double { 0 }

  public init() {}
  public mutating func scale(by factor: Double) {}
  public static func + (a: Self, b: Self) -> Self { a }
  public static func - (a: Self, b: Self) -> Self { a }
}

/// - Support: exact
public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public static var zero: Self { Self(.zero, .zero) }
  public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }

  public mutating func scale(by factor: Double) {
    first.scale(by: factor)
    second.scale(by: factor)
  }

  public static func + (a: Self, b: Self) -> Self { Self(a.first + b.first, a.second + b.second) }
  public static func - (a: Self, b: Self) -> Self { Self(a.first - b.first, a.second - b.second) }
}

extension AnimatablePair: Sendable where First: Sendable, Second: Sendable {}
