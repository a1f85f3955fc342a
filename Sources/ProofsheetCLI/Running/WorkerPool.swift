import Proofsheet
import ProofsheetSource

/// Deals jobs to worker processes, one for each core, and replaces those that crash, hang or grow without end.
///
/// A worker serves one library. Swift never forgets a conformance that it has loaded, so one file's could otherwise change
/// the pictures of the next.
@MainActor final class WorkerPool {
  enum Outcome {
    case done(Data)
    /// Nil if another job of the same preview has been reported.
    case failed(message: String?, Status)
  }

  struct Answer {
    var outcome: Outcome
    var gaps: [Warning] = []
    /// Where the user's code crashed, if left-out code came before. The file goes by its module and its name.
    var trapAfterGap: SourceLine?
  }

  /// A worker, and what is known of its job.
  private final class Slot {
    let process: ChildProcess
    var library: String?
    var replies = LineBuffer()
    var expectsOutput = false
    /// The end of what the job printed.
    var printed: [UInt8] = []
    var gaps: [Warning] = []
    var trapAfterGap: SourceLine?
    var job: Int?
    var lastSign = Date()

    init(_ process: ChildProcess) { self.process = process }
  }

  private static let mostWorkers = 64
  /// Seconds between looks at the workers' memory.
  private static let watchInterval = 0.05
  private static let keptOutputBytes = 16_384
  private static let mostPrintedLines = 20
  private static let longestLine = 500

  private let command: [String]
  private let timeLimit: (Job) -> Double
  private var slots: [Slot] = []
  private var shownMessages = Set<String>()
  private var printedLineCount = 0

  /// The first worker starts at once, and gets ready while the sources compile.
  init(executable: String, arguments: [String], timeLimit: @escaping (Job) -> Double) throws {
    command = [executable, Worker.flag] + arguments
    self.timeLimit = timeLimit
    slots = [try makeSlot()]
  }

  /// Users' code gets the same locale, time zone and order of sets and dictionaries on every machine.
  private func makeSlot() throws -> Slot {
    var environment = ProcessInfo.processInfo.environment.filter {
      !$0.key.hasPrefix("LC_") && !["LANGUAGE", "PIXMAN_DISABLE"].contains($0.key)
    }
    environment.merge([
      "LANG": "en_US.UTF-8", "TZ": "UTC", "SWIFT_DETERMINISTIC_HASHING": "1", "SWIFT_BACKTRACE": "enable=no",
      // `UserDefaults` would keep its values here, and one run would change the next.
      "XDG_CONFIG_HOME": "/dev/null",
    ]) { $1 }
    return Slot(try ChildProcess(command, environment: environment))
  }

  /// An answer for each job.
  func run(_ jobs: [Job], progress: Progress) throws -> [Answer] {
    var answers = Array(repeating: Answer(outcome: .failed(message: nil, .fine)), count: jobs.count)
    var waiting = jobs.indices[...]
    var failedKeys = Set<String>()
    while !waiting.isEmpty || slots.contains(where: { $0.job != nil }) {
      waiting = waiting.drop { failedKeys.contains(jobs[$0].key) }
      if let next = waiting.first, let slot = try freeSlot(for: jobs[next].build.library) {
        waiting = waiting.dropFirst()
        progress.update("Working on \(jobs[next].title) (\(next + 1) of \(jobs.count))")
        start(jobs[next], number: next, in: slot)
        continue
      }
      let busy = slots.filter { $0.job != nil }
      let streams = busy.flatMap { [$0.process.replies, $0.process.output] }
      let ready = ChildProcess.readable(streams, within: busy.isEmpty ? 0 : Self.watchInterval)
      for slot in busy {
        guard let index = slot.job,
          var outcome = listen(to: slot, ready: ready) ?? stopIfPastLimit(slot, job: jobs[index])
        else { continue }
        if case .failed(_, let status) = outcome, !failedKeys.insert(jobs[index].key).inserted {
          outcome = .failed(message: nil, status)
        }
        answers[index] = Answer(outcome: outcome, gaps: slot.gaps, trapAfterGap: slot.trapAfterGap)
        slot.job = nil
      }
    }
    return answers
  }

  /// Nil while all are busy.
  private func freeSlot(for library: String) throws -> Slot? {
    let idle = slots.filter { $0.job == nil }
    if let slot = idle.first(where: { $0.library ?? library == library }) { return slot }
    if let used = idle.first { retire(used) }
    guard slots.count < min(ProcessInfo.processInfo.activeProcessorCount, Self.mostWorkers) else { return nil }
    slots.append(try makeSlot())
    return slots.last
  }

  private func retire(_ slot: Slot) { slots.removeAll { $0 === slot } }

  private func start(_ job: Job, number: Int, in slot: Slot) {
    slot.job = number
    slot.library = job.build.library
    slot.lastSign = Date()
    slot.printed = []
    slot.gaps = []
    slot.process.send(LineBuffer.line(job))
  }

  /// The job's outcome, if it has come.
  private func listen(to slot: Slot, ready: [Int32]) -> Outcome? {
    if ready.contains(slot.process.output) { collectPrinted(slot) }
    if ready.contains(slot.process.replies) {
      guard let bytes = ChildProcess.read(slot.process.replies) else { return crash(of: slot) }
      slot.replies.append(bytes)
      slot.lastSign = Date()
    }
    while let line = slot.replies.next() {
      if slot.expectsOutput {
        slot.expectsOutput = false
        showPrinted(slot)
        return .done(line)
      }
      switch try? JSONDecoder().decode(Reply.self, from: line) {
      case .done: slot.expectsOutput = true
      case .gap(let gap): slot.gaps.append(gap)
      case .warning(let text): if shownMessages.insert(text).inserted { Console.message(text.printable) }
      case .failure(let message): return .failed(message: "failed: \(message)", .badInput)
      case .progress, nil: break
      }
    }
    return nil
  }

  private func stopIfPastLimit(_ slot: Slot, job: Job) -> Outcome? {
    let problem: String
    if slot.process.residentSize > Limits.memory {
      problem = "ran out of memory: it took more than \(Limits.memory >> 30) GB. Look for data that grows without end."
    } else if Date().timeIntervalSince(slot.lastSign) > timeLimit(job) {
      problem =
        "ran out of time: one cell took more than \(timeLimit(job).label) s. Look for an endless loop, or raise --timeout."
    } else {
      return nil
    }
    _ = slot.process.end(killing: true)
    retire(slot)
    return .failed(message: problem, .crashed)
  }

  private func collectPrinted(_ slot: Slot) {
    slot.printed = Array((slot.printed + (ChildProcess.read(slot.process.output) ?? [])).suffix(Self.keptOutputBytes))
  }

  /// A body runs once for each pass of each cell, so only the first few different lines are shown.
  private func showPrinted(_ slot: Slot) {
    for line in String(decoding: slot.printed, as: UTF8.self).split(separator: "\n")
    where printedLineCount < Self.mostPrintedLines && shownMessages.insert(String(line)).inserted {
      printedLineCount += 1
      Console.message(String(line.prefix(Self.longestLine)))
    }
  }

  private func crash(of slot: Slot) -> Outcome {
    let status = slot.process.end(killing: true)
    if !ChildProcess.readable([slot.process.output], within: 0).isEmpty { collectPrinted(slot) }
    retire(slot)
    let lines = String(decoding: slot.printed, as: UTF8.self).split(separator: "\n")
    let lastGap = slot.gaps.last { $0.kind != .placeholder && $0.source != nil }?.placeAndMessage
    if lines.contains(BlankValue.lastWords[...]) {
      return .failed(
        message: "needs code that is left out. The last gap was at \(lastGap ?? "an unknown place.")", .crashed)
    }
    let fatal = lines.last { $0.contains("Fatal error") || $0.contains(" failed") }
    if slot.gaps.contains(where: \.isLeftOutCode), let place = fatal?.firstMatch(of: /(\w+\/.+?\.swift):(\d+):/) {
      slot.trapAfterGap = SourceLine(file: String(place.1), line: Int(place.2) ?? 0)
    }
    let cause = fatal.map { String($0.prefix(Self.longestLine)) } ?? Self.cause(ofWaitStatus: status)
    return .failed(
      message: "crashed: \(cause)" + (lastGap.map { " (That may follow from the gap at \($0))" } ?? ""), .crashed)
  }

  private static func cause(ofWaitStatus status: Int32) -> String {
    switch status & 0x7F {
    case 0: "it exited with status \(status >> 8)."
    case SIGSEGV: "it ran out of stack or used bad memory. Look for endless recursion."
    case let signal: "\(String(cString: strsignal(signal)))."
    }
  }
}

extension Warning {
  fileprivate var isLeftOutCode: Bool { kind == .leftOutCode }

  var placeAndMessage: String { "\(source?.description ?? "an unknown place"): \(message)" }
}
