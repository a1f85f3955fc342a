import Proofsheet
import ProofsheetSource

/// Deals jobs to worker processes, one for each core, and replaces those that crash or hang.
@MainActor final class WorkerPool {
  enum Outcome {
    case done(Data)
    /// Nil if another job of the same preview has been reported.
    case failed(message: String?, Status)
  }

  private final class Seat {
    let process: ChildProcess
    var replies = LineBuffer()
    var expectsOutput = false
    /// The end of what the job printed.
    var printed: [UInt8] = []
    var job: Int?
    var lastSign = Date()

    init(_ process: ChildProcess) { self.process = process }
  }

  private let command: [String]
  private let timeLimit: Double
  private var seats: [Seat] = []
  private var shownMessages = Set<String>()
  private var printedLineCount = 0

  /// The first worker starts at once, and gets ready while the sources compile.
  init(executable: String, arguments: [String], timeLimit: Double) throws {
    (command, self.timeLimit) = ([executable, Worker.flag] + arguments, timeLimit)
    seats = [try makeSeat()]
  }

  /// Users' code gets the same locale, time zone and order of sets and dictionaries on every machine.
  private func makeSeat() throws -> Seat {
    var environment = ProcessInfo.processInfo.environment.filter {
      !$0.key.hasPrefix("LC_") && !["LANGUAGE", "PIXMAN_DISABLE"].contains($0.key)
    }
    environment.merge([
      "LANG": "en_US.UTF-8", "TZ": "UTC", "SWIFT_DETERMINISTIC_HASHING": "1", "SWIFT_BACKTRACE": "enable=no",
      // `UserDefaults` would keep its values here, and one run would change the next.
      "XDG_CONFIG_HOME": "/dev/null",
    ]) { $1 }
    return Seat(try ChildProcess(command, environment: environment))
  }

  func run(_ jobs: [Job], verb: String) throws -> [Outcome] {
    var (outcomes, next, failedKeys) = ([Outcome?](repeating: nil, count: jobs.count), 0, Set<String>())
    // Listing is too quick to be worth another process.
    let wanted = jobs.first?.preview == nil ? 1 : min(jobs.count, ProcessInfo.processInfo.activeProcessorCount, 64)
    while next < jobs.count || seats.contains(where: { $0.job != nil }) {
      while next < jobs.count, failedKeys.contains(jobs[next].key) {
        (outcomes[next], next) = (.failed(message: nil, .fine), next + 1)
      }
      if next < jobs.count, seats.count < wanted { seats.append(try makeSeat()) }
      if next < jobs.count, let seat = seats.first(where: { $0.job == nil }) {
        if jobs[next].preview != nil { Console.progress("\(verb) \(jobs[next].title) (\(next + 1) of \(jobs.count))…") }
        (seat.job, seat.lastSign, seat.printed, next) = (next, Date(), [], next + 1)
        seat.process.send(LineBuffer.line(jobs[next - 1]))
        continue
      }
      let busy = seats.filter { $0.job != nil }
      let ready = ChildProcess.readable(
        busy.flatMap { [$0.process.replies, $0.process.output] }, within: busy.isEmpty ? 0 : 0.2)
      for seat in busy {
        guard let index = seat.job, var outcome = listen(to: seat, ready: ready) else { continue }
        if case .failed(_, let status) = outcome, !failedKeys.insert(jobs[index].key).inserted {
          outcome = .failed(message: nil, status)
        }
        (outcomes[index], seat.job) = (outcome, nil)
      }
    }
    Console.progress(nil)
    return outcomes.compactMap(\.self)
  }

  /// The job's outcome, if it has come.
  private func listen(to seat: Seat, ready: [Int32]) -> Outcome? {
    if ready.contains(seat.process.output) { collectPrinted(seat) }
    if ready.contains(seat.process.replies) {
      guard let bytes = ChildProcess.read(seat.process.replies) else { return crash(of: seat) }
      seat.replies.append(bytes)
      seat.lastSign = Date()
    }
    while let line = seat.replies.next() {
      if seat.expectsOutput {
        seat.expectsOutput = false
        showPrinted(seat)
        return .done(line)
      }
      switch try? JSONDecoder().decode(Reply.self, from: line) {
      case .done: seat.expectsOutput = true
      case .warning(let text): if shownMessages.insert(text).inserted { Console.message(text) }
      case .failure(let message): return .failed(message: "failed: \(message)", .badInput)
      case .progress, nil: break
      }
    }
    guard Date().timeIntervalSince(seat.lastSign) > timeLimit else { return nil }
    seats.removeAll { $0 === seat }
    return .failed(
      message:
        "ran out of time: one cell took more than \(timeLimit.label) s. Look for an endless loop, or raise --timeout.",
      .crashed)
  }

  private func collectPrinted(_ seat: Seat) {
    seat.printed = Array((seat.printed + (ChildProcess.read(seat.process.output) ?? [])).suffix(16_384))
  }

  /// A body runs once for each pass of each cell, so only the first few different lines are shown.
  private func showPrinted(_ seat: Seat) {
    for line in String(decoding: seat.printed, as: UTF8.self).split(separator: "\n")
    where printedLineCount < 20 && shownMessages.insert(String(line)).inserted {
      printedLineCount += 1
      Console.message(String(line.prefix(500)))
    }
  }

  private func crash(of seat: Seat) -> Outcome {
    let status = seat.process.end(killing: true)
    if !ChildProcess.readable([seat.process.output], within: 0).isEmpty { collectPrinted(seat) }
    seats.removeAll { $0 === seat }
    let lines = String(decoding: seat.printed, as: UTF8.self).split(separator: "\n")
    let signal = status & 0x7F
    let cause =
      lines.last { $0.contains("Fatal error") || $0.contains(" failed") }.map { String($0.prefix(500)) }
      ?? (signal == SIGSEGV
        ? "it ran out of stack or used bad memory. Look for endless recursion."
        : signal == 0 ? "it exited with status \(status >> 8)." : "\(String(cString: strsignal(signal))).")
    return .failed(message: "crashed: \(cause)", .crashed)
  }
}
