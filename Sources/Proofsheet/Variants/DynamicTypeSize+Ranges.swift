import SwiftUI

extension DynamicTypeSize {
  static let wholeRange = DynamicTypeSize.xSmall...DynamicTypeSize.accessibility5

  /// The point size of body text.
  var bodySize: CGFloat { Font.TextStyle.body.metrics(at: self).size }

  /// Of two sizes equally far from the default, the larger counts as nearer, since more people use it.
  func isNearerDefault(than other: DynamicTypeSize) -> Bool {
    let home = DynamicTypeSize.large.rawValue
    return (abs(rawValue - home), -rawValue) < (abs(other.rawValue - home), -other.rawValue)
  }

  /// This size, and its neighbours on both sides for as far as they pass a test.
  func run(while holds: (DynamicTypeSize) throws -> Bool) rethrows -> ClosedRange<DynamicTypeSize> {
    let smaller = try Self.allCases[..<rawValue].reversed().prefix(while: holds)
    let larger = try Self.allCases[(rawValue + 1)...].prefix(while: holds)
    return (smaller.last ?? self)...(larger.last ?? self)
  }
}
