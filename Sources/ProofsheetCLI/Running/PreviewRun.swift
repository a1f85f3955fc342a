import Proofsheet
import ProofsheetSource

/// One run of a command: compile the inputs, list their previews, do the jobs, and report.
@MainActor struct PreviewRun {
  private let arguments: Arguments

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    guard !arguments.inputs.isEmpty else {
      throw ProofsheetError(
        "No input was given. Name a .swift file or a folder: proofsheet \(arguments.words[0]) Card.swift")
    }
  }

  func perform<Kind: PreviewCommand>(_ kind: Kind.Type) throws -> Status {
    let paths = try Inputs.paths(arguments.inputs)
    let (command, timeLimit) = (try Kind(arguments), try arguments.number("--timeout", in: 0.1...86_400) ?? 20)
    let shard = try arguments.shard()
    let compiler = Compiler(installation: try Installation(), cache: try BuildCache())
    let pool = try WorkerPool(
      executable: compiler.installation.executable, arguments: arguments.words, timeLimit: timeLimit)
    _ = try arguments.matrix().fonts.service()

    let builder = try ProjectBuilder(compiler: compiler, root: arguments.text("--root"))
    Console.progress("Compiling \(paths.count == 1 ? paths[0] : "\(paths.count) files")…")
    let (builds, unbuilt) = try builder.build(paths)
    guard !builds.isEmpty || !unbuilt.isEmpty else { throw noPreviews }
    defer { report(unbuilt) }
    for warning in builds.flatMap(\.warnings).uniqued() { Console.message(warning) }

    var (status, results) = (
      unbuilt.isEmpty ? Status.fine : .badInput, Results<Kind.Output>(isComplete: unbuilt.isEmpty)
    )
    func decode<Value: Decodable>(_ outcome: WorkerPool.Outcome, of job: Job) throws -> Value? {
      switch outcome {
      case .done(let data): return try LineBuffer.value(from: data) as Value
      case .failed(let message, let failure):
        if let message {
          Console.message("\(job.declaration.site.source): error: The preview '\(job.title)' \(message)")
        }
        if let message { results.failures.append((job.title, message)) }
        (status, results.isComplete) = (max(status, failure), false)
        return nil
      }
    }
    let listings = builds.flatMap { build in
      build.sites.map {
        Job(declaration: Declaration(library: build.library, site: $0, root: build.root, fontFiles: build.fontFiles))
      }
    }
    let names: [[String]] = try zip(pool.run(listings, verb: "Listing"), listings).map { try decode($0, of: $1) ?? [] }
    let all = Self.previews(of: listings, names: names, perFile: command.numbersNamesPerFile)
    guard !all.isEmpty || status != .fine else { throw noPreviews }
    let previews = try select(from: all).enumerated().filter { $0.offset % shard.count == shard.index }.map(\.element)
    results.isComplete = results.isComplete && previews.count == all.count

    let count = command.jobsPerPreview
    let jobs = previews.flatMap { preview in
      (0..<count).map { Job(declaration: preview.declaration, preview: preview.preview, part: $0) }
    }
    let outputs: [Kind.Output?] = try zip(pool.run(jobs, verb: "Working on"), jobs).map(decode)
    for (index, preview) in previews.enumerated() {
      let own = outputs[index * count..<(index + 1) * count].compactMap(\.self)
      if own.count == count { results.previews.append((preview.title, own)) }
    }
    return max(status, try command.report(results))
  }

  /// A few files get their errors in full, and every one gets a line in a table.
  private func report(_ unbuilt: [ProjectBuilder.Unbuilt]) {
    guard !unbuilt.isEmpty else { return }
    if unbuilt.count <= 3 { Console.message(unbuilt.map(\.details).uniqued().joined(separator: "\n")) }
    Console.message(
      "The previews of \(Spelling.count(unbuilt.count, "file")) could not be built:\n"
        + Console.table(unbuilt.map { [$0.path, $0.reason] }, indent: "  "))
  }

  private var noPreviews: ProofsheetError {
    ProofsheetError(
      "There is no preview in \(Spelling.list(arguments.inputs.map { "'\($0)'" })). Add one: #Preview { MyView() }")
  }

  /// Previews that share a name, or a file name, are numbered from the second on.
  private static func previews(of listings: [Job], names: [[String]], perFile: Bool) -> [(
    job: Job, declaredName: String
  )] {
    var (takenNames, takenStems) = (Set<String>(), Set<String>())
    let declared = Set(names.joined())
    var file: String?
    return zip(listings, names).flatMap { listing, names in
      if perFile, file != listing.declaration.site.source.file {
        (takenNames, takenStems, file) = ([], [], listing.declaration.site.source.file)
      }
      return names.enumerated().map { index, given in
        var (name, number) = (given, 1)
        while name != given && declared.contains(name) || !takenNames.insert(name).inserted {
          (name, number) = ("\(given) \(number + 1)", number + 1)
        }
        var (stem, copy) = (FileName.stem(for: name), 1)
        while !takenStems.insert(stem.lowercased()).inserted {
          (stem, copy) = ("\(FileName.stem(for: name))-\(copy + 1)", copy + 1)
        }
        return (
          Job(declaration: listing.declaration, preview: Job.Preview(index: index, name: name, fileStem: stem)), given
        )
      }
    }
  }

  private func select(from all: [(job: Job, declaredName: String)]) throws -> [Job] {
    let wanted = arguments.texts("--preview")
    for name in wanted where !all.isEmpty && !all.contains(where: { name == $0.job.title || name == $0.declaredName }) {
      let titles = all.map(\.job.title)
      let listing =
        "The previews are \(Spelling.list(titles.prefix(12).map { "'\($0)'" } + (titles.count > 12 ? ["more"] : [])))."
      throw ProofsheetError(
        "There is no preview named '\(name)'. \(Spelling.hint(for: name, in: titles, otherwise: listing))")
    }
    return all.filter { wanted.isEmpty || wanted.contains($0.job.title) || wanted.contains($0.declaredName) }.map(\.job)
  }
}
