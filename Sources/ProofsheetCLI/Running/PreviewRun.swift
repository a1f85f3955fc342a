import Proofsheet
import ProofsheetSource

/// One run of a command: compile the inputs, list their previews, do the jobs, and report.
@MainActor struct PreviewRun<Kind: PreviewCommand> {
  private static var defaultTimeLimit: Double { 20 }
  /// More files than this get only a line each.
  private static var mostFilesInFull: Int { 3 }

  private let inputs: InputSet
  private let command: Kind
  /// The command as each set of options makes it.
  private var commands: [[String: [String]]: Kind] = [:]
  private var results: Results<Kind.Output>
  private var status = Status.fine

  static func perform(_ arguments: Arguments) throws -> Status {
    var run = try Self(arguments)
    return try run.perform()
  }

  private init(_ given: Arguments) throws {
    inputs = try InputSet(given)
    command = try Self.command(inputs.arguments, from: inputs.settings, given: given)
    commands[inputs.arguments.values] = command
    for file in inputs.files where commands[file.arguments.values] == nil {
      commands[file.arguments.values] = try Self.command(file.arguments, from: file.settings, given: given)
    }
    results = Results(inputs: inputs.files.map(\.path), excluded: inputs.excluded)
  }

  /// A bad value that the command line does not have is put down to the settings.
  private static func command(_ arguments: Arguments, from settings: SettingsFile?, given: Arguments) throws -> Kind {
    do {
      _ = try timeLimit(arguments)
      return try Kind(arguments)
    } catch let error as ProofsheetError {
      guard let settings, (try? given.matrix()) != nil, arguments.values != given.values else { throw error }
      _ = try timeLimit(given)
      throw (try? Kind(given)) == nil ? error : settings.problem(error.description)
    }
  }

  private static func timeLimit(_ arguments: Arguments) throws -> Double {
    try arguments.number("--timeout", in: 0.1...86_400) ?? defaultTimeLimit
  }

  private mutating func perform() throws -> Status {
    let shard = try inputs.arguments.shard()
    let cache = try BuildCache()
    defer { cache.prune() }
    let compiler = Compiler(installation: try Installation(), cache: cache)
    let arguments = inputs.arguments
    let pool = try WorkerPool(executable: compiler.installation.executable, arguments: arguments.words) {
      (try? Self.timeLimit(arguments.with(values: $0.options))) ?? Self.defaultTimeLimit
    }
    _ = try arguments.matrix().fonts.service()

    let progress = Progress("Reading the project")
    defer { progress.end() }
    let runner = JobRunner(pool: pool, builders: try inputs.builders(compiler), progress: progress)
    let catalog = try PreviewCatalog(inputs, runner: runner, numbersPerFile: command.numbersNamesPerFile)
    defer { report(catalog.unbuilt) }
    for file in catalog.unbuilt { note(file) }
    for (job, outcome) in catalog.unlisted { note(outcome, of: job) }
    guard !catalog.entries.isEmpty || status != .fine else { throw noPreviews }

    let previews = try catalog.selected().enumerated().filter { $0.offset % shard.count == shard.index }.map(\.element)
    if previews.count < catalog.entries.count || arguments.has("--preview") { results.isComplete = false }
    let jobs = previews.map { $0.parts(commands[$0.options]?.jobsPerPreview ?? 1) }
    let answers = try runner.run(jobs)
    progress.end()
    for (preview, answers) in zip(previews, answers) { try collect(answers, of: preview) }
    status = max(status, try command.report(results))
    guard !results.refusedGaps.isEmpty else { return status }
    Console.message(
      "error: --strict allows no gap, and there \(results.refusedGaps.count == 1 ? "is 1" : "are \(results.refusedGaps.count)")."
    )
    return max(status, .faults)
  }

  private mutating func collect(_ answers: [WorkerPool.Answer], of preview: Job) throws {
    let gaps = answers.flatMap(\.gaps).map { Gap($0, preview: preview.title, at: preview.site.source) }.uniqued()
    results.gaps += gaps
    if preview.options[Option.strict.name] != nil { results.refusedGaps += gaps.filter(command.refuses) }
    var outputs: [Kind.Output] = []
    for answer in answers {
      if case .done(let data) = answer.outcome { outputs.append(try LineBuffer.value(from: data)) }
      note(answer.outcome, of: preview)
    }
    if outputs.count == answers.count { results.previews.append((preview.title, outputs)) }
  }

  private mutating func note(_ outcome: WorkerPool.Outcome, of job: Job) {
    guard case .failed(let message, let failure) = outcome else { return }
    status = max(status, failure)
    results.isComplete = false
    guard let message else { return }
    let text = "The preview '\(job.title)' \(message)".printable
    Console.message("\(job.site.source.description.printable): error: \(text)")
    results.failures.append((job.title, text))
  }

  private mutating func note(_ file: ProjectBuilder.Unbuilt) {
    status = max(status, .badInput)
    results.isComplete = false
    results.failures.append((file.path, "'\(file.path.printable)' could not be built:\n\(file.details)"))
  }

  /// A few files get their errors in full, and in a run of several, every one gets a line in a table.
  private func report(_ unbuilt: [ProjectBuilder.Unbuilt]) {
    let rows = unbuilt.map { [$0.path, $0.reason] }.uniqued()
    guard !rows.isEmpty else { return }
    let count = Set(unbuilt.map(\.path)).count
    if count <= Self.mostFilesInFull { Console.message(unbuilt.map(\.details).uniqued().joined(separator: "\n")) }
    guard inputs.files.count > 1 else { return }
    Console.message(
      "The previews of \(Spelling.count(count, "file")) could not be built:\n" + Console.table(rows, indent: "  "))
  }

  private var noPreviews: ProofsheetError {
    let names = Spelling.list(inputs.arguments.inputs.map { "'\($0)'" })
    let areInactive = (try? inputs.previewed().isEmpty) == false
    let advice = areInactive ? "Check that an #if does not hide it from iOS." : "Add one: #Preview { MyView() }"
    return ProofsheetError("There is no preview in \(names). \(advice)")
  }
}
