import Proofsheet
import ProofsheetSource

/// Builds and draws one file after another until an edit shows in a picture, before a watch builds all the others.
///
/// A preview's name depends on those of all other files, so it goes by that of the last round.
@MainActor struct HeadStart<Kind: PreviewCommand> {
  /// Each is planned again in the round itself.
  private static var mostFilesTried: Int { 8 }

  let runner: JobRunner
  let memory: AnswerMemory

  /// The files that were saved are tried first. The round gets the answers from the memory, and reports their failures.
  func run() throws {
    let byFile = Dictionary(grouping: memory.lastPreviews) { $0[0].site.source.file }
    guard byFile.count > 1 else { return }
    let paths = byFile.keys.sorted()
    let saved = paths.filter { memory.savedFiles.contains(FilePath.absolute($0)) }
    for path in (saved + paths).uniqued().prefix(Self.mostFilesTried) {
      let due = rebuilt(byFile[path] ?? [], in: path).filter { memory.answers(to: $0) == nil }
      let tries = try runner.firstTries(of: due)
      for (jobs, answers) in zip(due, tries) { memory.add(answers, to: jobs) }
      if tries.joined().contains(where: Self.isNews) { return }
    }
  }

  private static func isNews(_ answer: WorkerPool.Answer) -> Bool {
    guard case .done(let data) = answer.outcome, let output: Kind.Output = try? LineBuffer.value(from: data) else {
      return true
    }
    return Kind.mayShowChange(output)
  }

  /// The jobs with a new build. None if the file has other previews by now.
  private func rebuilt(_ previews: [[Job]], in path: String) -> [[Job]] {
    let builder = runner.builder(of: previews[0][0])
    guard let built = try? builder?.build([SourceFile(reading: path)]).first?.built,
      built.allSatisfy(\.site.hasKnownName), built.map(\.site.name) == previews.map({ $0[0].site.name })
    else { return [] }
    return zip(previews, built).map { jobs, new in
      var job = jobs[0]
      job.site = new.site
      job.build = new.build
      return job.parts(jobs.count)
    }
  }
}
