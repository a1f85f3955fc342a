import Proofsheet
import ProofsheetSource

/// Runs jobs, and gives a preview another try when a blank value that stands for left-out code has made it crash.
@MainActor struct JobRunner {
  private static let mostRetries = 4

  let pool: WorkerPool
  let builders: [String?: ProjectBuilder]
  let progress: Progress

  /// Takes and answers the jobs of each preview.
  func run(_ previews: [[Job]]) throws -> [[WorkerPool.Answer]] {
    var answers = try pool.run(Array(previews.joined()), progress: progress)[...]
    return try previews.map { jobs in
      defer { answers = answers.dropFirst(jobs.count) }
      return try retrying(jobs, after: Array(answers.prefix(jobs.count)))
    }
  }

  private func retrying(_ jobs: [Job], after first: [WorkerPool.Answer]) throws -> [WorkerPool.Answer] {
    var answers = first
    var traps: [SourceLine] = []
    while let trap = answers.compactMap(\.trapAfterGap).first, !traps.contains(trap), traps.count < Self.mostRetries {
      traps.append(trap)
      let builder = builders[jobs[0].options["--root"]?.last]
      guard let build = try? builder?.build(jobs[0].site, guarding: traps) else { break }
      let retried = jobs.map {
        Job(build: build, site: $0.site, options: $0.options, preview: $0.preview, part: $0.part)
      }
      answers = try pool.run(retried, progress: progress)
    }
    return answers
  }
}
