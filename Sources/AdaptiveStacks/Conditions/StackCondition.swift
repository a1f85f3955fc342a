import SwiftUI

/// When a stack is a column, or a view is hidden. Conditions combine with `&&`, `||` and `!`.
public struct StackCondition {
  /// What a condition can ask about. A length is infinite where there is no limit, and until it is measured.
  struct Situation: Equatable {
    var sizeClass: UserInterfaceSizeClass?
    var verticalSizeClass: UserInterfaceSizeClass?
    var typeSize: DynamicTypeSize
    var measures = Measures()
  }

  struct Measures: Equatable {
    var offer = CGSize(width: CGFloat.infinity, height: .infinity)
    var idealRowWidth: CGFloat = 0
  }

  /// The axes on which the offered length must be measured.
  private(set) var axes: Axis.Set = []
  private(set) var needsRowWidth = false
  private(set) var problems: [String] = []
  let holds: (Situation) -> Bool
}

extension StackCondition {
  /// A condition of your own on the horizontal size class and the type size.
  public init(_ holds: @escaping (UserInterfaceSizeClass?, DynamicTypeSize) -> Bool) {
    self.init(axes: []) { holds($0.sizeClass, $0.typeSize) }
  }

  public static var compact: Self { Self { sizeClass, _ in sizeClass == .compact } }
  public static var regular: Self { Self { sizeClass, _ in sizeClass == .regular } }
  public static var accessible: Self { typeSize(atLeast: .accessibility1) }
  public static var compactAccessible: Self { compact && accessible }
  public static var regularAccessible: Self { regular && accessible }
  public static var compactHeight: Self { Self(axes: []) { $0.verticalSizeClass == .compact } }
  public static var regularHeight: Self { Self(axes: []) { $0.verticalSizeClass == .regular } }

  public static func typeSize(atLeast least: DynamicTypeSize) -> Self { Self { _, size in size >= least } }
  public static func width(below threshold: CGFloat) -> Self { length(.horizontal, threshold) { $0.width < threshold } }
  public static func width(atMost threshold: CGFloat) -> Self {
    length(.horizontal, threshold) { $0.width <= threshold }
  }
  public static func height(below threshold: CGFloat) -> Self { length(.vertical, threshold) { $0.height < threshold } }

  /// A row that is wider than its offer by no more than this fits.
  private static let roundingError: CGFloat = 0.001

  /// The row's ideal width is more than is offered. A hidden copy of the row is laid out to find it.
  public static var rowDoesNotFit: Self {
    Self(axes: .horizontal, needsRowWidth: true) { $0.measures.idealRowWidth > $0.measures.offer.width + roundingError }
  }

  public static func && (a: Self, b: Self) -> Self { a.joined(with: b) { a.holds($0) && b.holds($0) } }
  public static func || (a: Self, b: Self) -> Self { a.joined(with: b) { a.holds($0) || b.holds($0) } }
  public static prefix func ! (a: Self) -> Self {
    Self(axes: a.axes, needsRowWidth: a.needsRowWidth, problems: a.problems) { !a.holds($0) }
  }

  private func joined(with other: Self, _ holds: @escaping (Situation) -> Bool) -> Self {
    Self(
      axes: axes.union(other.axes), needsRowWidth: needsRowWidth || other.needsRowWidth,
      problems: problems + other.problems, holds: holds)
  }

  private static func length(_ axis: Axis.Set, _ threshold: CGFloat, _ holds: @escaping (CGSize) -> Bool) -> Self {
    guard threshold.isFinite, threshold >= 0 else {
      return Self(problems: ["The threshold \(threshold) is not a length of 0 or more, so its condition never holds."])
      { _ in false }
    }
    return Self(axes: axis) { holds($0.measures.offer) }
  }
}
