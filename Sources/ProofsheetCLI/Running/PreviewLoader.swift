import Proofsheet

/// Loads a copy of the compiled library for each preview. A static value is then made anew, so each preview that needs
/// it meets its gaps, whichever ran first.
@MainActor struct PreviewLoader {
  private var loaded: (key: String, image: PreviewImage)?

  mutating func declaration(for job: Job, in app: RunningApp) throws -> PreviewDeclaration {
    let image = try image(for: job)
    guard let declaration = app.preview(declaredBy: { image.call(job.site.symbol) }) else {
      throw ProofsheetError("Its declaration cannot be compiled here.")
    }
    return declaration
  }

  private mutating func image(for job: Job) throws -> PreviewImage {
    if let loaded, loaded.key == job.key { return loaded.image }
    // The system's loader knows a file that it has seen, so after the first time it gets a copy.
    let path = job.build.library
    let image = try loaded == nil ? PreviewImage(path: path) : PreviewImage(copying: path)
    loaded = (job.key, image)
    return image
  }
}
