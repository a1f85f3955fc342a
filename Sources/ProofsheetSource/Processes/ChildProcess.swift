import Foundation
import ProofsheetSupport
import Synchronization

/// Owns a child process and the pipes to it. Releasing it kills the child.
package final class ChildProcess {
  /// The descriptors on which the child finds its requests and writes its replies.
  package static let requestDescriptor: Int32 = 3
  package static let replyDescriptor: Int32 = 4

  /// Huge pages, and freed memory kept for reuse. Page faults are otherwise an eighth of the time of drawing pictures.
  private static let memorySettings = ["hugetlb=1", "mmap_threshold=33000000", "trim_threshold=134217728"]
    .map { "glibc.malloc.\($0)" }.joined(separator: ":")

  /// Slots that a signal handler can read.
  nonisolated(unsafe) private static let running = UnsafeMutableBufferPointer(
    start: calloc(1_024, 4)?.assumingMemoryBound(to: pid_t.self), count: 1_024)
  private static let slotLock = Mutex(())

  private var id: pid_t = 0
  private let requests: Int32
  package let replies: Int32
  /// Standard output and standard error together.
  package let output: Int32

  package init(_ command: [String], environment: [String: String] = ProcessInfo.processInfo.environment) throws {
    let pipes = try (0..<3).map { _ in try Self.makePipe() }
    requests = pipes[0].write
    replies = pipes[1].read
    output = pipes[2].read
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0)
    for (from, to) in [
      (pipes[2].write, 1), (pipes[2].write, 2), (pipes[0].read, Self.requestDescriptor),
      (pipes[1].write, Self.replyDescriptor),
    ] {
      posix_spawn_file_actions_adddup2(&actions, from, to)
    }
    let environment = environment.merging(["GLIBC_TUNABLES": Self.memorySettings]) { own, _ in own }
    let arguments = command.map { strdup($0) }
    let variables = environment.map { strdup("\($0)=\($1)") }
    let status = Self.slotLock.withLock { _ in
      let status = posix_spawn(&id, command[0], &actions, nil, arguments + [nil], variables + [nil])
      if status == 0, let slot = Self.running.firstIndex(of: 0) { Self.running[slot] = id }
      return status
    }
    for pointer in arguments + variables { free(pointer) }
    posix_spawn_file_actions_destroy(&actions)
    for descriptor in [pipes[0].read, pipes[1].write, pipes[2].write] { close(descriptor) }
    if status != 0 { throw ProofsheetError("Cannot start '\(command[0])': \(String(cString: strerror(status))).") }
  }

  deinit {
    _ = end(killing: true)
    for descriptor in [requests, replies, output] { close(descriptor) }
  }

  /// The ends lie above the descriptors that a child is given, and no other child inherits them.
  private static func makePipe() throws -> (read: Int32, write: Int32) {
    try slotLock.withLock { _ in
      var ends: [Int32] = [0, 0]
      guard pipe(&ends) == 0 else { throw ProofsheetError("Cannot make a pipe: \(String(cString: strerror(errno))).") }
      defer { for end in ends { close(end) } }
      return (fcntl(ends[0], F_DUPFD_CLOEXEC, 10), fcntl(ends[1], F_DUPFD_CLOEXEC, 10))
    }
  }

  /// Makes an interruption of this process end its children too.
  package static func endAllOnSignals() {
    _ = running
    // A parent that starts this process from a dispatch queue hands down a mask that blocks every signal.
    var none = sigset_t()
    sigemptyset(&none)
    sigprocmask(SIG_SETMASK, &none, nil)
    signal(SIGPIPE, SIG_IGN)
    for number in [SIGINT, SIGTERM, SIGHUP] {
      signal(number) { number in
        for id in ChildProcess.running where id > 0 { kill(id, SIGKILL) }
        signal(number, SIG_DFL)
        raise(number)
      }
    }
  }

  /// The bytes of memory that the child holds.
  package var residentSize: Int {
    let pages = (try? String(contentsOfFile: "/proc/\(id)/statm", encoding: .utf8))?.split(separator: " ").dropFirst()
    return (pages?.first.flatMap { Int($0) } ?? 0) * sysconf(Int32(_SC_PAGESIZE))
  }

  package func send(_ data: Data) { _ = data.write(toDescriptor: requests) }

  /// Waits for the child, and returns its wait status.
  package func end(killing: Bool) -> Int32 {
    guard id > 0 else { return 0 }
    if killing { kill(id, SIGKILL) }
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    Self.slotLock.withLock { [id] _ in if let slot = Self.running.firstIndex(of: id) { Self.running[slot] = 0 } }
    id = 0
    return status
  }

  /// Those of the descriptors that can be read, waiting for one up to `seconds`.
  package static func readable(_ descriptors: [Int32], within seconds: Double) -> [Int32] {
    var requests = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    return poll(&requests, nfds_t(requests.count), Int32(seconds.clamped(0, 1e6) * 1_000)) > 0
      ? requests.filter { $0.revents != 0 }.map(\.fd) : []
  }

  /// Nil at the end of the stream.
  package static func read(_ descriptor: Int32) -> [UInt8]? {
    let bytes = [UInt8](unsafeUninitializedCapacity: 65_536) { buffer, count in
      repeat { count = Glibc.read(descriptor, buffer.baseAddress, 65_536) } while count < 0 && errno == EINTR
      count = max(0, count)
    }
    return bytes.isEmpty ? nil : bytes
  }

  package static func run(_ command: [String], adding variables: [String: String] = [:], timeLimit: Double) throws -> (
    isSuccess: Bool, output: String
  ) {
    let child = try ChildProcess(command, environment: ProcessInfo.processInfo.environment.merging(variables) { $1 })
    let deadline = Date() + timeLimit
    var output: [UInt8] = []
    while deadline > Date() {
      guard !readable([child.output], within: deadline.timeIntervalSinceNow).isEmpty else { continue }
      guard let bytes = read(child.output) else {
        return (child.end(killing: false) == 0, String(decoding: output, as: UTF8.self))
      }
      output += bytes
    }
    throw ProofsheetError(
      "'\((command[0] as NSString).lastPathComponent)' took more than \(timeLimit.label) seconds. Simplify the longest expression."
    )
  }
}
