import ProofsheetTesting
import XCTest

final class SnapshotXCTests: XCTestCase {
  func testAStoredReferenceMatches() async throws {
    try await MainActor.run {
      let folder = try Scratch()
      let matrix = Matrix(widths: [100], typeSizes: [.large])
      try FileManager.default.createDirectory(atPath: folder["SnapshotXCTests"], withIntermediateDirectories: true)
      try folder.write(
        "proofsheet layout 1\ncell 100 × 20\nframe #\"a\"  60 × 20 at 20, 0\n  color  60 × 20 at 20, 0\n",
        to: "SnapshotXCTests/testAStoredReferenceMatches.w100-large.layout.txt")
      assertSnapshots(
        of: box("a"), matrix: matrix, options: SnapshotOptions(record: .never, storage: .text), directory: folder.path)
    }
  }
}
