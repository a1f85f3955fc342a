import Foundation
import ProofsheetSupport

/// Owns a child process and the pipes to it. Releasing it kills the child.
package final class ChildProcess {
  /// The descriptors on which the child finds its requests and writes its replies.
  package static let requestDescriptor: Int32 = 3
  package static let replyDescriptor: Int32 = 4

  /// Huge pages, and freed memory kept for reuse. Page faults are otherwise an eighth of the time of drawing pictures.
  private static let memorySettings = ["hugetlb=1", "mmap_threshold=33000000", "trim_threshold=134217728"]
    .map { "glibc.malloc.\($0)" }.joined(separator: ":")
  /// In seconds. As milliseconds it still fits the `Int32` that `poll` takes.
  private static let longestWait = 1_000_000.0
  private static let millisecondsPerSecond = 1_000.0
  /// In bytes: all that a pipe holds by default.
  private static let longestRead = 65_536

  /// Nil once the child has ended.
  private var id: pid_t?
  private let requests: Int32
  package let replies: Int32
  /// Standard output and standard error together.
  package let output: Int32

  package init(_ command: [String], environment: [String: String] = ProcessInfo.processInfo.environment) throws {
    let requestPipe = try PipeEnds()
    let replyPipe = try PipeEnds()
    let outputPipe = try PipeEnds()
    requests = requestPipe.write
    replies = replyPipe.read
    output = outputPipe.read
    defer { for childsEnd in [requestPipe.read, replyPipe.write, outputPipe.write] { close(childsEnd) } }

    let environment = environment.merging(["GLIBC_TUNABLES": Self.memorySettings]) { own, _ in own }
    let launch = Launch(command, environment: environment)
    launch.pass(outputPipe.write, as: STDOUT_FILENO)
    launch.pass(outputPipe.write, as: STDERR_FILENO)
    launch.pass(requestPipe.read, as: Self.requestDescriptor)
    launch.pass(replyPipe.write, as: Self.replyDescriptor)
    id = try RunningChildren.add(launch.start)
  }

  deinit {
    _ = end(killing: true)
    for descriptor in [requests, replies, output] { close(descriptor) }
  }

  /// Makes an interruption of this process end its children too.
  package static func endAllOnSignals() { RunningChildren.killAllOnSignals() }

  /// The bytes of memory that the child holds.
  package var residentSize: Int {
    guard let id, let sizes = try? String(contentsOfFile: "/proc/\(id)/statm", encoding: .utf8) else { return 0 }
    // The resident size comes second, in pages.
    guard let field = sizes.split(separator: " ").dropFirst().first, let pages = Int(field) else { return 0 }
    return pages * sysconf(Int32(_SC_PAGESIZE))
  }

  package func send(_ data: Data) { _ = data.write(toDescriptor: requests) }

  /// Waits for the child, and returns its wait status.
  package func end(killing: Bool) -> Int32 {
    guard let id else { return 0 }
    if killing { kill(id, SIGKILL) }
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    RunningChildren.remove(id)
    self.id = nil
    return status
  }

  /// Those of the descriptors that can be read, waiting for one up to `seconds`.
  package static func readable(_ descriptors: [Int32], within seconds: Double) -> [Int32] {
    var requests = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    let milliseconds = Int32(seconds.clamped(0, longestWait) * millisecondsPerSecond)
    guard poll(&requests, nfds_t(requests.count), milliseconds) > 0 else { return [] }
    return requests.filter { $0.revents != 0 }.map(\.fd)
  }

  /// Nil at the end of the stream.
  package static func read(_ descriptor: Int32) -> [UInt8]? {
    let bytes = [UInt8](unsafeUninitializedCapacity: longestRead) { buffer, count in
      repeat { count = Glibc.read(descriptor, buffer.baseAddress, longestRead) } while count < 0 && errno == EINTR
      count = max(0, count)
    }
    return bytes.isEmpty ? nil : bytes
  }

  /// Runs a command to its end. It throws if that takes more than `timeLimit` seconds.
  package static func run(_ command: [String], adding variables: [String: String] = [:], timeLimit: Double) throws -> (
    isSuccess: Bool, output: String
  ) {
    let environment = ProcessInfo.processInfo.environment.merging(variables) { _, added in added }
    let child = try ChildProcess(command, environment: environment)
    let deadline = Date() + timeLimit
    var output: [UInt8] = []
    while deadline > Date() {
      guard !readable([child.output], within: deadline.timeIntervalSinceNow).isEmpty else { continue }
      guard let bytes = read(child.output) else {
        return (isSuccess: child.end(killing: false) == 0, output: String(decoding: output, as: UTF8.self))
      }
      output += bytes
    }
    let program = FilePath.name(of: command[0])
    throw ProofsheetError("'\(program)' took more than \(timeLimit.label) seconds. Simplify the longest expression.")
  }
}
