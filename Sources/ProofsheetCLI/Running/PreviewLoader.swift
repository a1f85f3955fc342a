import Proofsheet

/// Loads a copy of the compiled library for each preview. A static value is then made anew, so each preview that needs
/// it meets its gaps, whichever ran first.
@MainActor struct PreviewLoader {
  private var loaded: (key: String, library: UnsafeMutableRawPointer)?

  mutating func declaration(for job: Job) throws -> PreviewDeclaration {
    let library = try loaded.flatMap { $0.key == job.key ? $0.library : nil } ?? open(job.build.library)
    loaded = (job.key, library)
    PreviewDeclaration.latest = nil
    if let symbol = dlsym(library, job.site.symbol) { unsafeBitCast(symbol, to: (@convention(c) () -> Void).self)() }
    guard let declaration = PreviewDeclaration.latest else {
      throw ProofsheetError("Its declaration cannot be compiled here.")
    }
    return declaration
  }

  /// The loader knows a file that it has seen, so after the first time it gets a copy.
  private func open(_ original: String) throws -> UnsafeMutableRawPointer {
    let path = loaded == nil ? original : "\(original).\(UUID().uuidString)"
    if path != original { try FileManager.default.copyItem(atPath: original, toPath: path) }
    defer { if path != original { unlink(path) } }
    guard let library = dlopen(path, RTLD_NOW) else {
      let reason = dlerror().map { String(cString: $0).replacing(path + ": ", with: "") } ?? "no reason is known"
      throw ProofsheetError("The compiled previews cannot be loaded: \(reason).")
    }
    return library
  }
}
