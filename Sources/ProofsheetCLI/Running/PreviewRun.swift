import Proofsheet
import ProofsheetSource

/// One run of a command: compile the inputs, list their previews, do the jobs, and report.
///
/// A preview that fails or a file that does not build stops nothing else. The status is the gravest that anything gave.
@MainActor struct PreviewRun<Kind: PreviewCommand> {
  /// More files than this get only a line each.
  private static var mostFilesInFull: Int { 3 }
  private static var longestWaitWithoutDraft: Duration { .milliseconds(600) }

  private let inputs: InputSet
  private let commands: CommandSet<Kind>
  private var results: Results<Kind.Output>
  private var status = Status.fine

  static func perform(_ inputs: InputSet, in workshop: Workshop? = nil, remembering memory: AnswerMemory? = nil) throws
    -> Status
  {
    var run = try Self(inputs)
    try run.perform(in: workshop ?? Workshop(inputs), needsPreviews: true, remembering: memory)
    return run.status
  }

  /// For a run that is only a part of a command's work, and so may well have no preview.
  static func results(of inputs: InputSet) throws -> (results: Results<Kind.Output>, status: Status) {
    var run = try Self(inputs)
    try run.perform(in: Workshop(inputs), needsPreviews: false)
    return (run.results, run.status)
  }

  private init(_ inputs: InputSet) throws {
    self.inputs = inputs
    commands = try CommandSet(inputs)
    results = Results(inputs: inputs.files.map(\.path))
  }

  private mutating func perform(in workshop: Workshop, needsPreviews: Bool, remembering memory: AnswerMemory? = nil)
    throws
  {
    let shard = try inputs.arguments.shard()
    defer { if workshop.cache.hasGrown { workshop.cache.prune() } }
    // Fonts that cannot be opened are reported here once, and not by each job.
    _ = try inputs.arguments.matrix().fonts.service()

    let progress = Progress("Reading the project")
    defer { progress.end() }
    let runner = JobRunner(pool: workshop.pool, builders: workshop.builders, progress: progress)
    if let memory { try HeadStart<Kind>(runner: runner, memory: memory).run() }
    let catalog = try PreviewCatalog(inputs, runner: runner, numbersPerFile: commands.main.numbersNamesPerFile)
    defer { report(catalog.unbuilt) }
    results.modules = catalog.modules
    results.narrowedFileCount = inputs.narrowedFileCount
    for file in catalog.unbuilt { note(file) }
    for (job, outcome) in catalog.unlisted { note(outcome, of: job) }
    if needsPreviews {
      if catalog.entries.isEmpty, status == .fine { throw noPreviews }
      try catalog.checkWantedNames()
    }

    let previews = shard.share(of: catalog.selected)
    let isFiltered = previews.count < catalog.entries.count || inputs.arguments.has("--preview")
    if isFiltered { results.isComplete = false }
    let jobs = previews.map(commands.jobs(of:))
    if let memory, memory.wantsDrafts, commands.main.hasDraft { try runner.drawDrafts(of: jobs, remembering: memory) }
    let start = ContinuousClock.now
    let answers = try runner.run(jobs, remembering: memory)
    memory?.wantsDrafts = start.duration(to: .now) > Self.longestWaitWithoutDraft
    progress.end()

    suggestNewerSystem(for: previews)
    for (preview, answers) in zip(previews, answers) { try collect(answers, of: preview) }
    raiseStatus(to: try commands.main.report(results))
    reportRefusedGaps()
  }

  /// A device never changes the look, so that naming one changes no stored picture. But it may never have had this look.
  private func suggestNewerSystem(for previews: [Job]) {
    let unchosen = previews.filter { $0.defaultOS == .iOS18 && $0.options["--os"] == nil }
    let devices = unchosen.lazy.flatMap { (try? inputs.arguments.applying(to: $0).matrix().devices) ?? [] }
    guard let device = devices.first(where: \.needsIOS26) else { return }
    Console.message(
      "note: \(device.name) came out with iOS 26, and is drawn in the look of iOS 18. Add --os 26 for its own.")
  }

  private mutating func raiseStatus(to least: Status) { status = max(status, least) }

  private mutating func collect(_ answers: [WorkerPool.Answer], of preview: Job) throws {
    let warnings = answers.flatMap(\.gaps)
    let gaps = warnings.map { Gap($0, preview: preview.title, at: preview.site.source) }.uniqued()
    results.gaps += gaps
    let isStrict = preview.options[Option.strict.name] != nil
    if isStrict { results.refusedGaps += gaps.filter(commands.main.refuses) }

    var outputs: [Kind.Output] = []
    for answer in answers {
      if case .done(let data) = answer.outcome { outputs.append(try LineBuffer.value(from: data)) }
      note(answer.outcome, of: preview)
    }
    if outputs.count == answers.count { results.previews.append((name: preview.title, outputs: outputs)) }
  }

  private mutating func note(_ outcome: WorkerPool.Outcome, of job: Job) {
    guard case .failed(let message, let failure) = outcome else { return }
    raiseStatus(to: failure)
    results.isComplete = false
    guard let message else { return }
    let text = "The preview '\(job.title)' \(message)".printable
    Console.message("\(job.site.source.description.printable): error: \(text)")
    results.failures.append(.init(name: job.title, message: text, previews: [(job.title, job.site.source)]))
  }

  private mutating func note(_ file: ProjectBuilder.Unbuilt) {
    raiseStatus(to: .badInput)
    results.isComplete = false
    let text = "'\(file.path.printable)' could not be built:\n\(file.details)"
    let whole = (name: FilePath.name(of: file.path), source: SourceLine(file: file.path, line: 1))
    let previews = file.sites.isEmpty ? [whole] : file.sites.map { (name: $0.name, source: $0.source) }
    results.failures.append(.init(name: file.path, message: text, previews: previews, isOfFile: true))
  }

  private mutating func reportRefusedGaps() {
    let count = results.refusedGaps.count
    guard count > 0 else { return }
    Console.message("error: --strict allows no gap, and there \(count == 1 ? "is" : "are") \(count).")
    raiseStatus(to: .faults)
  }

  /// A few files get their errors in full, and in a run of several, every one gets a line in a table.
  private func report(_ unbuilt: [ProjectBuilder.Unbuilt]) {
    guard !unbuilt.isEmpty else { return }
    let fileCount = Set(unbuilt.map(\.path)).count
    if fileCount <= Self.mostFilesInFull { Console.message(unbuilt.map(\.details).uniqued().joined(separator: "\n")) }
    guard inputs.files.count > 1 else { return }
    let rows = unbuilt.map { [$0.path, $0.reason] }.uniqued()
    Console.message("The previews of \(Spelling.count(fileCount, "file")) could not be built:")
    Console.message(Console.table(rows, indent: "  "))
  }

  private var noPreviews: ProofsheetError {
    let names = Spelling.list(inputs.arguments.inputs.map { "'\($0)'" })
    let filesThatMentionOne = (try? inputs.previewed()) ?? []
    let advice =
      filesThatMentionOne.isEmpty ? "Add one: #Preview { MyView() }" : "Check that an #if does not hide it from iOS."
    return ProofsheetError("There is no preview in \(names). \(advice)")
  }
}
