import SwiftUI

/// What came of comparing one cell with its reference.
package struct SnapshotResult: Codable, Sendable {
  /// The reference's path without its extension.
  package var base: String
  /// The same, unless one that may be another file's was read in its place.
  package var reference: String
  /// Nil for a match.
  package var failure: String?
  /// The reference, actual and difference picture.
  package var figure: String?
  var preview = ""
  var cell = ""
  /// Empty unless the cell differs from its reference.
  var causes: [Change] = []
  var caveats: [String] = []
  var isRecorded = false
  /// Set if there was no reference. An unused one with the same likeness is this one, under its old name.
  var likeness: StableHash?

  package init(base: String, failure: String? = nil) {
    self.base = base
    reference = base
    self.failure = failure
  }

  package var name: String { FilePath.name(of: base) }
}
