import SwiftUI

extension CGRect {
  /// Foundation's `contains` compares a union with the box, and a rounding error can make that differ.
  func encloses(_ other: CGRect, slack: CGFloat = .slack) -> Bool {
    Axis.allCases.allSatisfy { start($0) - slack <= other.start($0) && other.end($0) <= end($0) + slack }
  }
}
