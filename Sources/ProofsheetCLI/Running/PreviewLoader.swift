import Proofsheet

/// Loads copies of one job's library. In each, static values are made anew, so no cell sees what another did to them.
@MainActor final class PreviewLoader: StaticsResetting {
  /// The system's loader knows a file that it has seen, so after the first time it gets a copy.
  private static var originals: [String: PreviewImage] = [:]

  private let job: Job
  private var image: PreviewImage
  private(set) var loadCount = 0

  /// Code without static values needs no copies.
  init(_ job: Job) throws {
    self.job = job
    if let original = Self.originals[job.build.library] {
      image = job.build.hasStatics ? try PreviewImage(copying: job.build.library) : original
    } else {
      image = try PreviewImage(path: job.build.library)
      Self.originals[job.build.library] = image
    }
    ScratchHome.empty()
    UserDefaults.areScratch = job.build.mayStoreValues
  }

  var mayHoldState: Bool { job.build.hasStatics || job.build.mayStoreValues }

  func reset() throws {
    if job.build.mayStoreValues { ScratchHome.empty() }
    guard job.build.hasStatics else { return }
    image = try PreviewImage(copying: job.build.library)
    loadCount += 1
  }

  /// Nil if the preview's declaration was left out.
  func declare() -> PreviewDeclaration? { RunningApp.preview { image.call(job.site.symbol) } }
}
