import Proofsheet

/// The answers of a watch's last round, so that a preview which an edit does not reach is not drawn again.
///
/// Equal jobs with equal libraries draw the same, while no resource changes.
@MainActor final class AnswerMemory {
  private var answers: [Data: [WorkerPool.Answer]] = [:]
  /// Whether the last round took so long to draw that drafts are worth their flicker.
  var wantsDrafts = true
  /// The absolute paths of the files that have changed since the last round.
  var savedFiles: Set<String> = []
  /// The jobs of each preview of the last round.
  private(set) var lastPreviews: [[Job]] = []

  func answers(to jobs: [Job]) -> [WorkerPool.Answer]? { Self.key(of: jobs).flatMap { answers[$0] } }

  func add(_ new: [WorkerPool.Answer], to jobs: [Job]) {
    if let key = Self.key(of: jobs) { answers[key] = new }
  }

  /// Older rounds are dropped, since later ones have written over their files.
  func keepOnly(_ round: [(jobs: [Job], answers: [WorkerPool.Answer])]) {
    forget()
    lastPreviews = round.map(\.jobs)
    for preview in round where preview.answers.allSatisfy(\.isFinal) { add(preview.answers, to: preview.jobs) }
  }

  func forget() {
    answers = [:]
    lastPreviews = []
  }

  private static func key(of jobs: [Job]) -> Data? {
    // A library's path changes with any edit in its project, and its bytes only with the code that is in it.
    guard let path = jobs.first?.build.library, let library = FileManager.default.contents(atPath: path) else {
      return nil
    }
    var jobs = jobs
    let hash = StableHash(library).hex
    for index in jobs.indices { jobs[index].build.library = hash }
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return try? encoder.encode(jobs)
  }
}

extension WorkerPool.Answer {
  /// Whether the job's own library sufficed. A later try has code that the job does not name.
  fileprivate var isFinal: Bool {
    if case .done = outcome { wantedCode.isEmpty } else { false }
  }
}
