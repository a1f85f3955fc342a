import Foundation
import ProofsheetSupport

/// The two descriptors of a pipe, which no child inherits unless it is given one. Whoever takes an end closes it.
struct PipeEnds {
  /// Above the descriptors that a child is given, so that handing over one end never overwrites another.
  private static let lowestDescriptor: Int32 = 10

  let read: Int32
  let write: Int32

  init() throws {
    // For a moment the ends can be inherited, so no child may start meanwhile.
    let ends = try RunningChildren.whileNoneStarts {
      var ends: [Int32] = [0, 0]
      guard pipe(&ends) == 0 else { throw ProofsheetError("Cannot make a pipe: \(String(cString: strerror(errno))).") }
      defer { for end in ends { close(end) } }
      return ends.map { fcntl($0, F_DUPFD_CLOEXEC, Self.lowestDescriptor) }
    }
    read = ends[0]
    write = ends[1]
  }
}
