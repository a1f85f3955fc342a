import Proofsheet
import ProofsheetSource

/// The previews of a run's inputs: it builds them, learns their names, and picks those that are asked for.
@MainActor struct PreviewCatalog {
  struct Entry {
    var job: Job
    /// The names by which `--preview` finds it: its own, that before numbering, and that under which `list` has it.
    var names: [String]
  }

  private static let mostNamesListed = 12

  private(set) var entries: [Entry] = []
  private(set) var unbuilt: [ProjectBuilder.Unbuilt] = []
  /// The providers that could not say what previews they have.
  private(set) var unlisted: [(job: Job, outcome: WorkerPool.Outcome)] = []
  private let wanted: [String]

  init(_ inputs: InputSet, runner: JobRunner, numbersPerFile: Bool) throws {
    wanted = inputs.arguments.texts("--preview")
    let builders = runner.builders
    var previewed = try inputs.previewed()
    let sites = previewed.map { file, source in
      wanted.isEmpty ? [] : (try? builders[file.arguments.text("--root")]?.sites(in: source)) ?? []
    }
    let listed = Dictionary(zip(sites.joined().map(\.symbol), PreviewNames.numbered(sites.joined().map(\.name)))) { $1 }
    if Set(wanted).isSubset(of: listed.values), !wanted.isEmpty {
      previewed = zip(previewed, sites).filter { $1.isEmpty || $1.contains(where: mayMatter) }.map(\.0)
    }

    let outcomes = try Self.build(previewed, with: builders, progress: runner.progress)
    unbuilt = outcomes.flatMap(\.unbuilt).filter { $0.sites.isEmpty || $0.sites.contains(where: mayMatter) }
    let declarations = zip(previewed, outcomes).flatMap { input, outcome in
      outcome.built.map { Job(build: $0.build, site: $0.site, options: input.file.arguments.values) }
    }
    let found = try names(of: declarations, runner: runner)
    let groups =
      numbersPerFile ? previewed.map { input in found.filter { $0.job.site.source.file == input.file.path } } : [found]
    for group in groups {
      let names = PreviewNames.numbered(group.map(\.name))
      for ((preview, name), stem) in zip(zip(group, names), PreviewNames.fileStems(names)) {
        var job = preview.job
        job.preview = Job.Preview(index: preview.index, name: name, fileStem: stem)
        let listedName = job.site.isProvider ? listed[job.site.symbol] : nil
        entries.append(Entry(job: job, names: [name, preview.name] + [listedName].compactMap(\.self)))
      }
    }
  }

  /// Whether a preview may be wanted, or may change the number or the file name of one that is.
  private func mayMatter(_ site: PreviewSite) -> Bool {
    wanted.isEmpty || !site.hasKnownName
      || wanted.contains { Spelling.folded($0).hasPrefix(Spelling.folded(site.name)) }
  }

  private static func build(
    _ previewed: [(file: InputSet.File, source: SourceFile)], with builders: [String?: ProjectBuilder],
    progress: Progress
  ) throws -> [ProjectBuilder.Outcome] {
    var outcomes = Array(repeating: ProjectBuilder.Outcome.empty, count: previewed.count)
    for (root, builder) in builders {
      let indices = previewed.indices.filter { previewed[$0].file.arguments.text("--root") == root }
      let sources = indices.map { previewed[$0].source }
      let built = try builder.build(sources) { index in
        progress.update(
          "Building \(sources[index].path)" + (sources.count > 1 ? " (\(index + 1) of \(sources.count))" : ""))
      }
      for (index, outcome) in zip(indices, built) { outcomes[index] = outcome }
    }
    return outcomes
  }

  /// A provider must be run to learn its previews.
  private mutating func names(of declarations: [Job], runner: JobRunner) throws -> [(
    job: Job, index: Int, name: String
  )] {
    var answers = Array(try runner.run(declarations.filter { !$0.site.hasKnownName }.map { [$0] }).joined())[...]
    return try declarations.flatMap { job -> [(job: Job, index: Int, name: String)] in
      guard !job.site.hasKnownName, let answer = answers.popFirst() else { return [(job, 0, job.site.name)] }
      guard case .done(let data) = answer.outcome else {
        unlisted.append((job, answer.outcome))
        return []
      }
      let names: [String] = try LineBuffer.value(from: data)
      if names.isEmpty, let gap = answer.gaps.last {
        unlisted.append(
          (job, .failed(message: "has no views, perhaps because of the gap at \(gap.placeAndMessage)", .badInput)))
      }
      return names.enumerated().map { (job, $0, $1) }
    }
  }

  func selected() throws -> [Job] {
    let mayBeHidden = !unbuilt.isEmpty || !unlisted.isEmpty
    for name in wanted where !mayBeHidden && !entries.contains(where: { $0.names.contains(name) }) {
      let titles = entries.map(\.job.title)
      let shown =
        titles.prefix(Self.mostNamesListed).map { "'\($0)'" } + (titles.count > Self.mostNamesListed ? ["more"] : [])
      let hint = Spelling.hint(for: name, in: titles, otherwise: "The previews are \(Spelling.list(shown)).")
      throw ProofsheetError("There is no preview named '\(name)'. \(hint)")
    }
    return entries.filter { wanted.isEmpty || $0.names.contains(where: wanted.contains) }.map(\.job)
  }
}
