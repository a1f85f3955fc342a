import SwiftUI

/// When references are written. Writing one always fails the test, so that it is looked at.
public enum RecordMode: String, CaseIterable, Sendable {
  case all, failed, missing, never

  /// From `SNAPSHOT_TESTING_RECORD`.
  package static func fromEnvironment() throws -> RecordMode {
    guard let text = ProcessInfo.processInfo.environment["SNAPSHOT_TESTING_RECORD"], !text.isEmpty else {
      return .missing
    }
    guard let mode = RecordMode(rawValue: text.lowercased()) else {
      throw ProofsheetError(
        "SNAPSHOT_TESTING_RECORD is '\(text)', which is not a record mode. Use all, failed, missing or never.")
    }
    return mode
  }

  func records(_ outcome: SnapshotComparison.Outcome) -> Bool {
    switch self {
    case .never: false
    case .missing: outcome == .missing
    case .failed: outcome != .matches
    case .all: true
    }
  }
}
