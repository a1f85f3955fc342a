import Proofsheet
import Testing

/// Sets the record mode for the assertions inside.
public func withSnapshotTesting<Result>(record: RecordMode, operation: () throws -> Result) rethrows -> Result {
  try SnapshotsTrait.$record.withValue(record, operation: operation)
}

/// Sets the record mode for a test or a suite: `@Suite(.snapshots(record: .failed))`.
public struct SnapshotsTrait: SuiteTrait, TestTrait, TestScoping {
  @TaskLocal static var record: RecordMode?

  let mode: RecordMode

  public func provideScope(for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void)
    async throws
  {
    try await Self.$record.withValue(mode, operation: function)
  }
}

extension Trait where Self == SnapshotsTrait {
  public static func snapshots(record: RecordMode) -> Self { SnapshotsTrait(mode: record) }
}
