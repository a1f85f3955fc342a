import SwiftUI

extension CGFloat {
  /// One pixel at 2x. Lengths that differ by less look the same.
  static let visibleDifference: CGFloat = 0.5

  func looksEqual(to other: CGFloat) -> Bool { Swift.abs(self - other) < Self.visibleDifference }

  func looksAtLeast(_ other: CGFloat) -> Bool { self >= other - Self.visibleDifference }
}

extension CGRect {
  /// `contains` compares sums of fractions exactly, and so can deny a box that lies well inside.
  func looksToEnclose(_ other: CGRect) -> Bool {
    other.minX.looksAtLeast(minX) && other.minY.looksAtLeast(minY) && maxX.looksAtLeast(other.maxX)
      && maxY.looksAtLeast(other.maxY)
  }
}
