import Proofsheet
import ProofsheetSource
import ProofsheetText

/// A worker as the main process sees it, and what is known of its job. Releasing it kills the process.
final class WorkerProcess {
  enum Message {
    case reply(Reply)
    /// The line that follows `Reply.done`.
    case output(Data)
  }

  private static let keptOutputBytes = 16_384

  /// Users' code gets the same locale, time zone and order of sets and dictionaries on every machine.
  private static func environment(home: String) -> [String: String] {
    var environment = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("LC_") }
    environment["LANGUAGE"] = nil
    environment["PIXMAN_DISABLE"] = nil
    environment["LANG"] = "en_US.UTF-8"
    environment["TZ"] = "UTC"
    environment["SWIFT_DETERMINISTIC_HASHING"] = "1"
    environment["SWIFT_BACKTRACE"] = "enable=no"
    environment["XCODE_RUNNING_FOR_PREVIEWS"] = "1"
    // The search path would follow the scratch home.
    environment["PROOFSHEET_FONT_PATH"] = FontCatalog.standardSearchPath.joined(separator: ":")
    // gdk-pixbuf tells a picture's format by the MIME database.
    if let bundled = Bundled.folder { environment["XDG_DATA_DIRS"] = bundled }
    ScratchHome.use(home, in: &environment)
    return environment
  }

  /// The index of its job, or nil while it is idle.
  var jobIndex: Int?
  /// Those that its job has met so far.
  var gaps: [Warning] = []
  /// False while it paints or encodes, when its silence is no sign of a loop in the user's code.
  var isTimed = true
  /// The keys of the code that its job has reached and its build lacks.
  var wantedCode: Set<String> = []
  /// The task, block or timer that is running, if one is.
  var work: Reply.Work?
  var hasRunWork = false

  private let process: ChildProcess
  private let home: WorkFolder
  /// The paths of those that it has loaded.
  private(set) var libraries: Set<String> = []
  /// Whether one of them could change what another does.
  private(set) var isBoundToLibrary = false
  private var replies = LineBuffer()
  private var expectsOutput = false
  /// The end of what the job printed.
  private var printed: [UInt8] = []
  private var lastSignOfLife = Date()

  init(command: [String], cache: BuildCache) throws {
    home = try WorkFolder(in: cache)
    process = try ChildProcess(command, environment: Self.environment(home: home.path))
  }

  var isBusy: Bool { jobIndex != nil }
  var descriptors: [Int32] { [process.replies, process.output] }
  var residentSize: Int { process.residentSize }
  var secondsOfSilence: Double { Date().timeIntervalSince(lastSignOfLife) }
  var printedLines: [Substring] { String(decoding: printed, as: UTF8.self).split(separator: "\n") }

  /// Only with `sharing` does it take a second library.
  func canServe(_ build: ProjectBuilder.Build, sharing: Bool) -> Bool {
    if libraries.isEmpty || libraries.contains(build.library) { return true }
    return sharing && !isBoundToLibrary && !build.mayAffectOtherLibraries
  }

  func start(_ job: Job, index: Int) {
    jobIndex = index
    libraries.insert(job.build.library)
    if job.build.mayAffectOtherLibraries { isBoundToLibrary = true }
    lastSignOfLife = Date()
    printed = []
    gaps = []
    isTimed = true
    wantedCode = []
    work = nil
    hasRunWork = false
    process.send(LineBuffer.line(job))
  }

  /// Takes in what has come on those of its descriptors that are ready. False if the process has ended.
  func read(ready: [Int32]) -> Bool {
    if ready.contains(process.output) { readPrinted() }
    guard ready.contains(process.replies) else { return true }
    guard let bytes = ChildProcess.read(process.replies) else { return false }
    replies.append(bytes)
    lastSignOfLife = Date()
    return true
  }

  /// Nil until more has been read. A line that is no reply is passed over.
  func nextMessage() -> Message? {
    while let line = replies.next() {
      if expectsOutput {
        expectsOutput = false
        return .output(line)
      }
      guard let reply = try? JSONDecoder().decode(Reply.self, from: line) else { continue }
      if case .done = reply { expectsOutput = true }
      return .reply(reply)
    }
    return nil
  }

  /// Kills the process, takes in the last that it printed, and returns its wait status.
  func end() -> Int32 {
    let status = process.end(killing: true)
    let hasMore = !ChildProcess.readable([process.output], within: 0).isEmpty
    if hasMore { readPrinted() }
    return status
  }

  private func readPrinted() {
    printed += ChildProcess.read(process.output) ?? []
    printed = Array(printed.suffix(Self.keptOutputBytes))
  }
}
