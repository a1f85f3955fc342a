import Proofsheet
import ProofsheetSource

/// Deals jobs to worker processes, one for each core, and replaces those that crash, hang or grow without end.
///
/// A worker serves one library. Swift never forgets a conformance that it has loaded, so one file's could otherwise
/// change the pictures of the next. A watch lets a worker go on to other libraries where the plan rules that out.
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
    /// Whether it crashed or hung after it had both run work and met left-out code.
    var failedAfterWorkAndGap = false
    /// Whether it crashed, and did not merely hang, after it had met left-out code.
    var crashedAfterGap = false
    var wantedCode: Set<String> = []
  }

  private static let mostWorkers = 64
  /// Seconds between looks at the workers' memory.
  private static let watchInterval = 0.05
  /// Each copy of a library stays in a worker's memory, so one that has grown this large gets no more jobs.
  private static let retirementSize = Limits.memory / 4
  /// Between the rounds of a watch, one that has passed either of these is replaced, so that memory does not creep up.
  private static let mostKeptLibraries = 16
  private static let largestKeptSize = 192 << 20
  private static let bytesPerGigabyte = 1 << 30

  private let command: [String]
  private let cache: BuildCache
  private let timeLimit: (Job) -> Double
  private let sharesWorkers: Bool
  private var workers: [WorkerProcess]
  private var log = WorkerLog()
  private var round = 0

  /// The first worker starts at once, and gets ready while the sources compile.
  init(
    executable: String, arguments: [String], cache: BuildCache, sharesWorkers: Bool,
    timeLimit: @escaping (Job) -> Double
  ) throws {
    self.sharesWorkers = sharesWorkers
    self.cache = cache
    command = [executable, Worker.flag] + arguments
    self.timeLimit = timeLimit
    workers = [try WorkerProcess(command: command, cache: cache)]
  }

  /// An answer for each job. Once a job has failed, no other job of its preview is started.
  func run(_ jobs: [Job], progress: Progress) throws -> [Answer] {
    let neverStarted = Answer(outcome: .failed(message: nil, .fine))
    var answers = Array(repeating: neverStarted, count: jobs.count)
    var waiting = jobs.indices[...]
    var failedKeys = Set<String>()
    while !waiting.isEmpty || workers.contains(where: \.isBusy) {
      waiting = waiting.drop { failedKeys.contains(jobs[$0].key) }
      if let next = waiting.first, let worker = try idleWorker(for: jobs[next].build) {
        waiting = waiting.dropFirst()
        progress.update("Working on \(jobs[next].title) (\(next + 1) of \(jobs.count))")
        var job = jobs[next]
        job.round = round
        worker.start(job, index: next)
        continue
      }
      let ready = waitForWorkers()
      for worker in workers {
        guard let index = worker.jobIndex else { continue }
        guard var answer = listen(to: worker, ready: ready) ?? stopIfPastLimit(worker, job: jobs[index]) else {
          continue
        }
        if case .failed(_, let status) = answer.outcome {
          answer.failedAfterWorkAndGap =
            status == .crashed && worker.hasRunWork && worker.gaps.contains(where: \.isLeftOutCode)
          let isFirstFailure = failedKeys.insert(jobs[index].key).inserted
          if !isFirstFailure { answer.outcome = .failed(message: nil, status) }
        }
        answer.gaps = worker.gaps
        answer.wantedCode = worker.wantedCode
        answers[index] = answer
        worker.jobIndex = nil
        if worker.residentSize > Self.retirementSize { retire(worker) }
      }
    }
    return answers
  }

  /// Replaces the workers that cannot serve the next edit, so that their successors open their fonts before it comes.
  func prepareForNextRound() throws {
    round += 1
    log = WorkerLog()
    let count = max(1, workers.count)
    workers.removeAll { worker in
      let isSpent = worker.libraries.count >= Self.mostKeptLibraries || worker.residentSize > Self.largestKeptSize
      return isSpent || worker.isBusy || worker.isBoundToLibrary
    }
    while workers.count < count { workers.append(try WorkerProcess(command: command, cache: cache)) }
  }

  /// One that cannot serve the library makes way for a new one. Nil while all are busy.
  private func idleWorker(for build: ProjectBuilder.Build) throws -> WorkerProcess? {
    // One that died while it waited, as under a lack of memory, must not be blamed on a preview.
    workers.removeAll { !$0.isBusy && $0.residentSize == 0 }
    let idle = workers.filter { !$0.isBusy }
    let able = idle.filter { $0.canServe(build, sharing: sharesWorkers) }
    if let worker = able.first(where: { $0.libraries.contains(build.library) }) ?? able.first { return worker }
    if let used = idle.first { retire(used) }
    let capacity = min(ProcessInfo.processInfo.activeProcessorCount, Self.mostWorkers)
    guard workers.count < capacity else { return nil }
    let worker = try WorkerProcess(command: command, cache: cache)
    workers.append(worker)
    return worker
  }

  private func retire(_ worker: WorkerProcess) { workers.removeAll { $0 === worker } }

  /// The descriptors on which busy workers have written, after one interval at the most.
  private func waitForWorkers() -> [Int32] {
    let descriptors = workers.filter(\.isBusy).flatMap(\.descriptors)
    return descriptors.isEmpty ? [] : ChildProcess.readable(descriptors, within: Self.watchInterval)
  }

  /// The job's answer, if it has come.
  private func listen(to worker: WorkerProcess, ready: [Int32]) -> Answer? {
    guard worker.read(ready: ready) else { return retireCrashed(worker) }
    while let message = worker.nextMessage() {
      switch message {
      case .output(let data):
        log.show(printed: worker.printedLines)
        return Answer(outcome: .done(data))
      case .reply(.failure(let reason)): return Answer(outcome: .failed(message: "failed: \(reason)", .badInput))
      case .reply(.gap(let gap)): worker.gaps.append(gap)
      case .reply(.warning(let text)): log.show(warning: text)
      case .reply(.timing(let isTimed)): worker.isTimed = isTimed
      case .reply(.wants(let key)): worker.wantedCode.insert(key)
      case .reply(.working(let work)):
        worker.work = work
        worker.hasRunWork = true
      case .reply(.progress), .reply(.done): break
      }
    }
    return nil
  }

  private func stopIfPastLimit(_ worker: WorkerProcess, job: Job) -> Answer? {
    let problem: String
    if worker.residentSize > Limits.memory {
      let gigabytes = Limits.memory / Self.bytesPerGigabyte
      problem = "ran out of memory: it took more than \(gigabytes) GB. Look for data that grows without end."
    } else if worker.isTimed, worker.secondsOfSilence > timeLimit(job) {
      let seconds = timeLimit(job).label
      let starter = worker.work?.origin.map { "at \($0)" } ?? "by the preview"
      let culprit = worker.work == nil ? "one cell" : "work that was started \(starter)"
      problem = "ran out of time: \(culprit) took more than \(seconds) s. Look for an endless loop, or raise --timeout."
    } else {
      return nil
    }
    _ = worker.end()
    retire(worker)
    return Answer(outcome: .failed(message: problem, .crashed))
  }

  private func retireCrashed(_ worker: WorkerProcess) -> Answer {
    let waitStatus = worker.end()
    retire(worker)
    let lastGap = worker.gaps.last { $0.kind != .placeholder && $0.source != nil }?.placeAndMessage
    let crash = Crash(printedLines: worker.printedLines, waitStatus: waitStatus, lastGap: lastGap)
    var answer = Answer(outcome: .failed(message: crash.message, .crashed))
    answer.crashedAfterGap = worker.gaps.contains(where: \.isLeftOutCode)
    if answer.crashedAfterGap { answer.trapAfterGap = crash.trap }
    return answer
  }
}

extension Warning {
  fileprivate var isLeftOutCode: Bool { kind == .leftOutCode }

  var placeAndMessage: String { "\(source?.description ?? "an unknown place"): \(message)" }
}
