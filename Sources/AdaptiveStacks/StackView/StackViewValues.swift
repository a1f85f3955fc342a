import SwiftUI

extension CGFloat {
  /// As a spacing in a `StackView`: the system's standard one.
  public static let spacingUseSystem = CGFloat(Float.leastNormalMagnitude)
  /// After a view, the stack's own spacing; as the stack's spacing, 0.
  public static let spacingUseDefault = CGFloat(Float.greatestFiniteMagnitude)
}

struct HuggingPriority: LayoutValueKey {
  /// UIKit's `defaultLow`.
  static let ofMostViews = 250.0
  static let ofSpacers = 0.0
  static let defaultValue: Double? = nil
}

struct CompressionResistance: LayoutValueKey {
  /// UIKit's `defaultHigh`.
  static let defaultValue = 750.0
}

struct SpacingAfter: LayoutValueKey {
  static let defaultValue: CGFloat? = nil
}

struct IsHiddenInStack: LayoutValueKey {
  static let defaultValue = false
}

/// What a stack's methods set for a view. It has its own key, so that it can always be applied without undoing the
/// view's modifiers; applying it in a branch would reset the view's state.
struct StackSettings: LayoutValueKey {
  static let defaultValue = Self()

  var spacingAfter: CGFloat?
  var isHidden = false
}

extension LayoutSubview {
  var huggingPriority: Double {
    if let chosen = self[HuggingPriority.self] { return chosen }
    // Only a spacer has this layout priority.
    return priority == -.infinity ? HuggingPriority.ofSpacers : HuggingPriority.ofMostViews
  }

  var spacingAfter: CGFloat? { self[StackSettings.self].spacingAfter ?? self[SpacingAfter.self] }
  var isHiddenInStack: Bool { self[StackSettings.self].isHidden || self[IsHiddenInStack.self] }
}

extension View {
  /// In a `StackView`, the view with the lowest takes all spare room. The default is 250, or 0 for a spacer.
  public func huggingPriority(_ priority: Double) -> some View {
    layoutValue(key: HuggingPriority.self, value: priority)
  }

  /// In a `StackView`, the view with the lowest shrinks first. The default is 750.
  public func compressionResistance(_ priority: Double) -> some View {
    layoutValue(key: CompressionResistance.self, value: priority)
  }

  /// Replaces a `StackView`'s spacing after this view.
  public func spacingAfter(_ spacing: CGFloat) -> some View {
    layoutValue(key: SpacingAfter.self, value: Misuse.checked(stackViewSpacing: spacing))
  }

  /// Hides the view as `isHidden` does in a UIStackView: it keeps its state, and has no length and no gap after it.
  public func hiddenInStack(_ isHidden: Bool = true) -> some View {
    opacity(isHidden ? 0 : 1).accessibilityHidden(isHidden).layoutValue(key: IsHiddenInStack.self, value: isHidden)
  }
}

extension Misuse {
  /// UIStackView lets views overlap by a negative spacing, so that is reported and kept.
  static func checked(stackViewSpacing spacing: CGFloat) -> CGFloat? {
    if spacing == .spacingUseDefault { return nil }
    guard spacing.isFinite, spacing < 0 else { return checked(spacing: spacing) }
    report(["The spacing \(spacing) is negative, so the stack's views overlap."])
    return spacing
  }
}
