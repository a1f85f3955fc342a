import Proofsheet
import ProofsheetSource

/// Runs jobs, and gives a preview another try when it has reached code that its build lacks, or when a blank value that
/// stands for left-out code has made it crash.
@MainActor struct JobRunner {
  private static let mostTraps = 4
  /// Each step can lead to an action and then to a screen.
  private static let mostAdditions = 40

  let pool: WorkerPool
  let builders: [String?: ProjectBuilder]
  let progress: Progress

  /// Has a draft drawn of each preview that is due. What goes wrong is left for the real job to report.
  func drawDrafts(of previews: [[Job]], remembering memory: AnswerMemory) throws {
    var drafts = previews.filter { memory.answers(to: $0) == nil }.map { $0[0] }
    for index in drafts.indices { drafts[index].isDraft = true }
    _ = try pool.run(drafts, progress: progress)
  }

  /// Takes and answers the jobs of each preview.
  func run(_ previews: [[Job]], remembering memory: AnswerMemory? = nil) throws -> [[WorkerPool.Answer]] {
    let known = previews.map { memory?.answers(to: $0) }
    var fresh = try firstTries(of: zip(previews, known).filter { $1 == nil }.map(\.0))[...]
    let tries = zip(previews, known).map { jobs, known in (jobs: jobs, answers: known ?? fresh.removeFirst()) }
    memory?.keepOnly(tries)
    return try tries.map { try retrying($0.jobs, after: $0.answers) }
  }

  /// The answers to each preview's jobs, with the builds that they name.
  func firstTries(of previews: [[Job]]) throws -> [[WorkerPool.Answer]] {
    var unread = try pool.run(Array(previews.joined()), progress: progress)[...]
    return previews.map { jobs in
      defer { unread = unread.dropFirst(jobs.count) }
      return Array(unread.prefix(jobs.count))
    }
  }

  func builder(of job: Job) -> ProjectBuilder? { builders[job.options["--root"]?.last] }

  private func retrying(_ jobs: [Job], after first: [WorkerPool.Answer]) throws -> [WorkerPool.Answer] {
    var jobs = jobs
    var answers = first
    var amendments = Amendments()
    while let change = remedy(for: answers, of: jobs[0], amendments: &amendments) {
      for index in jobs.indices { change(&jobs[index]) }
      answers = try pool.run(jobs, progress: progress)
    }
    return answers
  }

  /// What to change in the jobs for the next try. Nil if nothing is wrong, or nothing is left to try.
  private func remedy(for answers: [WorkerPool.Answer], of job: Job, amendments: inout Amendments) -> (
    (inout Job) -> Void
  )? {
    var amended = amendments
    amended.wantedCode.formUnion(answers.flatMap(\.wantedCode))
    if answers.contains(where: { !$0.wantedCode.isEmpty }) {
      let isWorthTrying = amended != amendments && amended.wantedCode.count <= Self.mostAdditions
      guard isWorthTrying, let build = build(job, with: amended) else { return { $0.isLastBuild = true } }
      amendments = amended
      return { $0.build = build }
    }
    if let trap = answers.compactMap(\.trapAfterGap).first, !amended.traps.contains(trap),
      amended.traps.count < Self.mostTraps
    {
      amended.traps.append(trap)
      if let build = build(job, with: amended) {
        amendments = amended
        return { $0.build = build }
      }
    }
    if !job.holdsWork, answers.contains(where: \.failedAfterWorkAndGap) { return { $0.holdsWork = true } }
    if !job.holdsActions, answers.contains(where: \.crashedAfterGap) { return { $0.holdsActions = true } }
    return nil
  }

  private func build(_ job: Job, with amendments: Amendments) -> ProjectBuilder.Build? {
    progress.update("Building more of \(job.title)")
    return try? builder(of: job)?.build(job.site, with: amendments)
  }
}
