import Proofsheet
import ProofsheetResources
import ProofsheetSource

/// The child process in which users' code runs. What that code prints goes to the parent as text, never into a reply.
@MainActor enum Worker {
  nonisolated static let flag = "--worker"

  static func serve(_ command: some PreviewCommand, matrix: Matrix) throws {
    endWithParent()
    // While the parent compiles, the fonts are opened.
    _ = try? matrix.fonts.service().shape(
      [TextSpan("a", typeface: Typeface(), size: 17)], language: "en", isRightToLeft: false)
    var (requests, lastProgress) = (LineBuffer(), ContinuousClock.now)
    while let bytes = ChildProcess.read(ChildProcess.requestDescriptor) {
      requests.append(bytes)
      while let line = requests.next() {
        let job = try JSONDecoder().decode(Job.self, from: line)
        do {
          let (root, file) = (job.declaration.root, job.declaration.site.source.file)
          AppResources.begin(
            ProjectResources.shared(root: root, near: file), environment: EnvironmentValues(),
            text: try? matrix.fonts.service()
          ) {
            send(Reply.warning($0))
          }
          let proofs =
            try load(job.declaration)?.proofs(fallbackName: job.declaration.site.fallbackName, fonts: matrix.fonts)
            ?? []
          guard let wanted = job.preview else {
            send(Reply.done, proofs.map(\.name))
            continue
          }
          guard wanted.index < proofs.count else {
            throw ProofsheetError("Its provider has another number of previews each time.")
          }
          var (proof, warnings) = (proofs[wanted.index], Set<String>())
          (proof.name, proof.fileStem, proof.source) = (wanted.name, wanted.fileStem, job.declaration.site.source)
          proof.useResources(in: root, near: file)
          proof.fontFiles = job.declaration.fontFiles
          proof.onWarning = { if warnings.count < 100, warnings.insert($0).inserted { send(Reply.warning($0)) } }
          proof.onProgress = {
            guard ContinuousClock.now - lastProgress > .milliseconds(100) else { return }
            lastProgress = .now
            send(Reply.progress)
          }
          send(Reply.done, try command.perform(proof, job: job.part))
        } catch {
          send(Reply.failure("\(error)"))
        }
      }
    }
  }

  private static func send(_ messages: any Encodable...) {
    fflush(nil)
    _ = messages.reduce(Data()) { $0 + LineBuffer.line($1) }.write(toDescriptor: ChildProcess.replyDescriptor)
  }

  /// Nil for a preview in an inactive `#if` arm.
  private static func load(_ declaration: Declaration) throws -> PreviewDeclaration? {
    guard let library = dlopen(declaration.library, RTLD_NOW) else {
      throw ProofsheetError(
        "The compiled previews cannot be loaded: \(dlerror().map { String(cString: $0) } ?? "no reason is known").")
    }
    guard let symbol = dlsym(library, declaration.site.symbol) else { return nil }
    unsafeBitCast(symbol, to: (@convention(c) () -> Void).self)()
    return PreviewDeclaration.latest
  }

  /// Even a preview that loops for ever must not outlive a parent that was killed.
  private static func endWithParent() {
    Thread.detachNewThread {
      var hangUp = pollfd(fd: ChildProcess.requestDescriptor, events: 0, revents: 0)
      while poll(&hangUp, 1, -1) < 0 {}
      _exit(0)
    }
  }
}
