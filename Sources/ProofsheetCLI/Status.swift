import Proofsheet
import ProofsheetSource

/// The exit status. A greater one outranks a lesser.
enum Status: Int32, Comparable, Codable {
  case fine, faults, badInput, crashed

  static func < (a: Status, b: Status) -> Bool { a.rawValue < b.rawValue }

  /// Prints what `body` throws, and counts it as bad input.
  @MainActor static func catching(_ body: () throws -> Status) -> Status {
    do {
      return try body()
    } catch {
      Console.message(error is CompileFailure ? "\(error)" : "error: \(error)".printable)
      return .badInput
    }
  }
}
