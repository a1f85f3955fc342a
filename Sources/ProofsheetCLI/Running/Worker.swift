import Proofsheet
import ProofsheetResources
import ProofsheetSource

/// The child process in which users' code runs. What that code prints goes to the parent as text, never into a reply.
@MainActor enum Worker {
  nonisolated static let flag = "--worker"
  private static let mostWarnings = 100
  /// How often a job that is making headway says so.
  private static let signInterval = Duration.milliseconds(100)

  static func serve(_ kind: any PreviewCommand.Type, arguments: Arguments) throws {
    endWithParent()
    // While the parent compiles, the fonts are opened.
    _ = try? arguments.matrix().fonts.service().shape(
      [TextSpan("a", typeface: Typeface(), size: 17)], language: "en", isRightToLeft: false)
    var requests = LineBuffer()
    var loader = PreviewLoader()
    while let bytes = ChildProcess.read(ChildProcess.requestDescriptor) {
      requests.append(bytes)
      while let line = requests.next() {
        let job = try JSONDecoder().decode(Job.self, from: line)
        do {
          send(Reply.done, try perform(job, of: kind, arguments: arguments.with(values: job.options), loader: &loader))
        } catch {
          send(Reply.failure("\(error)"))
        }
      }
    }
  }

  private static func perform(
    _ job: Job, of kind: any PreviewCommand.Type, arguments: Arguments, loader: inout PreviewLoader
  )
    throws -> any Encodable
  {
    let fonts = try arguments.matrix().fonts
    let resources = ProjectResources.shared(job.build.resources)
    // Code that runs while the previews are declared can have gaps too.
    let gaps = GapLog { send(Reply.gap($0)) }
    let app = RunningApp(resources: resources, text: try? fonts.service()) { warning in
      gaps.add(warning)
      if job.preview != nil { send(Reply.warning(warning.description)) }
    }
    let proofs = try loader.declaration(for: job, in: app).proofs(
      fallbackName: job.site.fallbackName, unrolling: job.build.hasPreviewHelpers, fonts: fonts, app: app)
    guard let wanted = job.preview else { return proofs.map(\.name) }
    guard wanted.index < proofs.count else {
      throw ProofsheetError("Its provider has another number of previews each time.")
    }

    var proof = proofs[wanted.index]
    proof.name = wanted.name
    proof.fileStem = wanted.fileStem
    proof.source = job.site.source
    proof.resources = resources
    proof.fontFiles = job.build.fontFiles
    proof.gaps = gaps
    var warnings = Set<String>()
    proof.onWarning = { if warnings.count < mostWarnings, warnings.insert($0).inserted { send(Reply.warning($0)) } }
    var lastSign = ContinuousClock.now
    proof.onProgress = {
      guard ContinuousClock.now - lastSign > signInterval else { return }
      lastSign = .now
      send(Reply.progress)
    }
    return try kind.init(arguments).encodableOutput(of: proof, job: job.part)
  }

  nonisolated private static func send(_ messages: any Encodable...) {
    fflush(nil)
    _ = messages.reduce(Data()) { $0 + LineBuffer.line($1) }.write(toDescriptor: ChildProcess.replyDescriptor)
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

extension PreviewCommand {
  @MainActor fileprivate func encodableOutput(of proof: Proof, job: Int) throws -> any Encodable {
    try perform(proof, job: job)
  }
}
