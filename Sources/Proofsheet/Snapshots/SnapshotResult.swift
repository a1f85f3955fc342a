import SwiftUI

/// What came of comparing one cell with its reference.
package struct SnapshotResult: Codable, Sendable {
  /// The reference's path without its extension.
  package var base: String
  /// Nil for a match.
  package var failure: String?
  /// The reference, actual and difference picture.
  package var figure: String?

  package init(base: String, failure: String? = nil) {
    self.base = base
    self.failure = failure
  }

  package var name: String { (base as NSString).lastPathComponent }
}
