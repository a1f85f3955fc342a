import Proofsheet
import ProofsheetSource

/// The previews of a run's inputs: it builds them, learns their names, and picks those that are asked for.
@MainActor struct PreviewCatalog {
  struct Entry {
    var job: Job
    /// The names by which `--preview` finds it: its own, that before numbering, and that under which `list` has it.
    var names: [String]
  }

  /// A preview whose name is known, but not yet numbered.
  private struct Found {
    /// Nil if it cannot be run. It keeps its name all the same, so that no twin takes it.
    var job: Job?
    var source: SourceLine
    /// Its place among its provider's previews.
    var index = 0
    var name: String
  }

  private typealias Input = (file: InputSet.File, source: SourceFile)

  private static let mostNamesListed = 12

  private(set) var entries: [Entry] = []
  private(set) var unbuilt: [ProjectBuilder.Unbuilt] = []
  /// The providers that could not say what previews they have.
  private(set) var unlisted: [(job: Job, outcome: WorkerPool.Outcome)] = []
  /// By a file's path, the name of its target, if it is in one.
  private(set) var modules: [String: String] = [:]
  private let wanted: [String]

  init(_ inputs: InputSet, runner: JobRunner, numbersPerFile: Bool) throws {
    wanted = inputs.arguments.texts("--preview")
    let all = try inputs.previewed()
    let sites = all.map { file, source -> [PreviewSite] in
      guard !wanted.isEmpty else { return [] }
      return (try? runner.builders[file.arguments.text("--root")]?.sites(in: source)) ?? []
    }
    let listedNames = Self.listedNames(of: Array(sites.joined()))
    // If every wanted name is known without building, files that cannot matter are not built.
    var previewed = all
    if !wanted.isEmpty, Set(wanted).isSubset(of: listedNames.values) {
      previewed = zip(all, sites).filter { _, sites in mayMatter(sites) }.map { input, _ in input }
    }

    let outcomes = try Self.build(previewed, with: runner.builders, progress: runner.progress)
    for (file, source) in previewed {
      modules[file.path] = runner.builders[file.arguments.text("--root")]?.moduleName(of: source)
    }
    unbuilt = outcomes.flatMap(\.unbuilt).filter { mayMatter($0.sites) }
    let declarations = zip(previewed, outcomes).flatMap { input, outcome in
      outcome.built.map { Job(build: $0.build, site: $0.site, options: input.file.arguments.values) }
    }
    let lost = zip(previewed, outcomes).flatMap { input, outcome in
      guard outcome.built.isEmpty, !outcome.unbuilt.isEmpty else { return outcome.unbuilt.flatMap(\.sites) }
      return runner.builders[input.file.arguments.text("--root")]?.presumedSites(in: input.source) ?? []
    }
    let found = try previews(of: declarations, runner: runner) + lost.map { Found(source: $0.source, name: $0.name) }
    let foundByFile = Dictionary(grouping: found, by: \.source.file)
    let inOrder = previewed.map { foundByFile[$0.file.path, default: []].sorted { $0.source < $1.source } }
    let groups = numbersPerFile ? inOrder : [Array(inOrder.joined())]
    entries = groups.flatMap { Self.entries(numbering: $0, listedNames: listedNames) }
  }

  /// The names that `list` gives, by symbol.
  private static func listedNames(of sites: [PreviewSite]) -> [String: String] {
    let names = PreviewNames.numbered(sites.map(\.name))
    return Dictionary(zip(sites.map(\.symbol), names)) { _, last in last }
  }

  private static func entries(numbering previews: [Found], listedNames: [String: String]) -> [Entry] {
    let names = PreviewNames.numbered(previews.map(\.name))
    let stems = PreviewNames.fileStems(names)
    return previews.enumerated().compactMap { place, preview in
      guard let job = preview.job else { return nil }
      var entry = Entry(job: job, names: [names[place], preview.name])
      entry.job.preview = Job.Preview(index: preview.index, name: names[place], fileStem: stems[place])
      if job.site.unrolls, let listed = listedNames[job.site.symbol] { entry.names.append(listed) }
      return entry
    }
  }

  /// A file whose previews are not known may have any.
  private func mayMatter(_ sites: [PreviewSite]) -> Bool { sites.isEmpty || sites.contains(where: mayMatter) }

  /// Whether a preview may be wanted, or may change the number or the file name of one that is.
  private func mayMatter(_ site: PreviewSite) -> Bool {
    wanted.isEmpty || !site.hasKnownName
      || wanted.contains { Spelling.folded($0).hasPrefix(Spelling.folded(site.name)) }
  }

  private static func build(
    _ previewed: [Input], with builders: [String?: ProjectBuilder],
    progress: Progress
  ) throws -> [ProjectBuilder.Outcome] {
    var outcomes = Array(repeating: ProjectBuilder.Outcome.empty, count: previewed.count)
    for (root, builder) in builders {
      let indices = previewed.indices.filter { previewed[$0].file.arguments.text("--root") == root }
      let sources = indices.map { previewed[$0].source }
      let built = try builder.build(sources) { index in
        let count = sources.count > 1 ? " (\(index + 1) of \(sources.count))" : ""
        progress.update("Building \(sources[index].path)\(count)")
      }
      for (index, outcome) in zip(indices, built) { outcomes[index] = outcome }
    }
    return outcomes
  }

  /// A provider or a preview with arguments must be run to learn its previews.
  private mutating func previews(of declarations: [Job], runner: JobRunner) throws -> [Found] {
    let questions = declarations.filter { !$0.site.hasKnownName }.map { [$0] }
    var answers = ArraySlice(try runner.run(questions).joined())
    return try declarations.flatMap { job -> [Found] in
      guard !job.site.hasKnownName, let answer = answers.popFirst() else {
        return [Found(job: job, source: job.site.source, name: job.site.name)]
      }
      guard case .done(let data) = answer.outcome else {
        unlisted.append((job, answer.outcome))
        return [Found(source: job.site.source, name: job.site.name)]
      }
      let names: [String] = try LineBuffer.value(from: data)
      if names.isEmpty, let gap = answer.gaps.last {
        unlisted.append(
          (job, .failed(message: "has no views, perhaps because of the gap at \(gap.placeAndMessage)", .badInput)))
      }
      return names.enumerated().map { Found(job: job, source: job.site.source, index: $0, name: $1) }
    }
  }

  /// Throws if a name that is asked for is no preview's.
  func checkWantedNames() throws {
    let mayBeHidden = !unbuilt.isEmpty || !unlisted.isEmpty
    for name in wanted where !mayBeHidden && !entries.contains(where: { $0.names.contains(name) }) {
      let titles = entries.map(\.job.title)
      var shown = titles.prefix(Self.mostNamesListed).map { "'\($0)'" }
      if titles.count > Self.mostNamesListed { shown.append("more") }
      let hint = Spelling.hint(for: name, in: titles, otherwise: "The previews are \(Spelling.list(shown)).")
      throw ProofsheetError("There is no preview named '\(name)'. \(hint)")
    }
  }

  var selected: [Job] { entries.filter { wanted.isEmpty || $0.names.contains(where: wanted.contains) }.map(\.job) }
}
