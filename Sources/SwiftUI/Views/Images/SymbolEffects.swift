/// One type stands for all effects and their variants, since none is played.
/// - Support: inert
public struct SymbolEffect: Hashable, Sendable {
  /// Whether a symbol stays changed for as long as the effect is active, so that a still picture would show it.
  fileprivate var isLasting = false

  public static let automatic = Self()
  public static let appear = Self()
  public static let disappear = Self(isLasting: true)
  public static let bounce = Self()
  public static let pulse = Self()
  public static let scale = Self(isLasting: true)
  public static let variableColor = Self()
  public static let replace = Self()
  public static let wiggle = Self()
  public static let breathe = Self()
  public static let rotate = Self()
  public static let drawOn = Self()
  public static let drawOff = Self(isLasting: true)

  public var up: Self { self }
  public var down: Self { self }
  public var left: Self { self }
  public var right: Self { self }
  public var forward: Self { self }
  public var backward: Self { self }
  public var clockwise: Self { self }
  public var counterClockwise: Self { self }
  public var byLayer: Self { self }
  public var wholeSymbol: Self { self }
  public var downUp: Self { self }
  public var upUp: Self { self }
  public var offUp: Self { self }
  public var iterative: Self { self }
  public var cumulative: Self { self }
  public var reversing: Self { self }
  public var nonReversing: Self { self }
  public var hideInactiveLayers: Self { self }
  public var dimInactiveLayers: Self { self }
  public var plain: Self { self }
  public var pulse: Self { self }
  public func magic(fallback: Self) -> Self { self }
}

/// - Support: inert
public struct SymbolEffectOptions: Hashable, Sendable {
  public struct RepeatBehavior: Sendable {
    public static let continuous = Self()
    public static let periodic = Self()
    public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> Self { Self() }
  }

  public static let `default` = Self()
  public static let repeating = Self()
  public static let nonRepeating = Self()
  public static func speed(_ speed: Double) -> Self { Self() }
  public static func `repeat`(_ count: Int?) -> Self { Self() }
  public static func `repeat`(_ behavior: RepeatBehavior) -> Self { Self() }

  public var repeating: Self { self }
  public var nonRepeating: Self { self }
  public func speed(_ speed: Double) -> Self { self }
  public func `repeat`(_ count: Int?) -> Self { self }
  public func `repeat`(_ behavior: RepeatBehavior) -> Self { self }
}

/// - Support: inert
extension View {
  public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true)
    -> some View
  {
    changingContext {
      if isActive, effect.isLasting { $0.warn("A symbol is drawn without its active effect.", kind: .placeholder) }
    }
  }

  public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, value: some Equatable)
    -> some View
  { self }
  public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View { self }
}
