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
    var unread = try pool.run(Array(previews.joined()), progress: progress)[...]
    return try previews.map { jobs in
      let answers = Array(unread.prefix(jobs.count))
      unread = unread.dropFirst(jobs.count)
      return try retrying(jobs, after: answers)
    }
  }

  /// Builds the preview again with a guard at each line where it has crashed, until it crashes at no new one.
  private func retrying(_ jobs: [Job], after first: [WorkerPool.Answer]) throws -> [WorkerPool.Answer] {
    var jobs = jobs
    var answers = first
    var traps: [SourceLine] = []
    while traps.count < Self.mostRetries {
      guard let trap = answers.compactMap(\.trapAfterGap).first, !traps.contains(trap) else { break }
      traps.append(trap)
      let builder = builders[jobs[0].options["--root"]?.last]
      guard let build = try? builder?.build(jobs[0].site, guarding: traps) else { break }
      for index in jobs.indices { jobs[index].build = build }
      answers = try pool.run(jobs, progress: progress)
    }
    return answers
  }
}
