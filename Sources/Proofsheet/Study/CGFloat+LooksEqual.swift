import SwiftUI

extension CGFloat {
  /// One pixel at 2x. Lengths that differ by less look the same.
  static let visibleDifference: CGFloat = 0.5

  func looksEqual(to other: CGFloat) -> Bool { Swift.abs(self - other) < Self.visibleDifference }

  func looksAtLeast(_ other: CGFloat) -> Bool { self >= other - Self.visibleDifference }
}
