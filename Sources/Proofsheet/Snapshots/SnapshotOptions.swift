import SwiftUI

public struct SnapshotOptions: Sendable {
  public enum Storage: String, CaseIterable, Sendable {
    /// A PNG and the layout as text.
    case both
    case text
  }

  /// Nil leaves it to `SNAPSHOT_TESTING_RECORD`, whose default is `missing`.
  public var record: RecordMode?
  public var storage: Storage
  /// The share of pixels that must match.
  public var precision: Double
  /// How alike two pixels must look to match; 0.98 allows a difference that is hard to see.
  public var perceptualPrecision: Double

  public init(
    record: RecordMode? = nil, storage: Storage = .both, precision: Double = 1, perceptualPrecision: Double = 1
  ) {
    self.record = record
    self.storage = storage
    self.precision = precision
    self.perceptualPrecision = perceptualPrecision
  }

  var isExact: Bool { precision >= 1 && perceptualPrecision >= 1 }
}
