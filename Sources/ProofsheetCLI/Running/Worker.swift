import AdaptiveStacks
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
    openFonts(of: arguments)
    var requests = LineBuffer()
    var last: Job?
    while let bytes = ChildProcess.read(ChildProcess.requestDescriptor) {
      requests.append(bytes)
      while let line = requests.next() {
        let job = try JSONDecoder().decode(Job.self, from: line)
        if job.round != last?.round || job.build.library != last?.build.library { forgetProject() }
        last = job
        do {
          let output = try perform(job, of: kind, arguments: arguments.applying(to: job))
          // The output may hold whole pages, which are slow to encode.
          send(Reply.timing(false))
          send(Reply.done, output)
        } catch {
          send(Reply.failure("\(error)"))
        }
      }
    }
  }

  /// A worker that a watch keeps must find the files, and give the warnings, that a new one would.
  private static func forgetProject() {
    ProjectResources.forgetShared()
    Misuse.forget()
  }

  /// Shaping one letter opens the fonts, while the parent is still compiling. A fault shows again in the first job.
  private static func openFonts(of arguments: Arguments) {
    let letter = TextSpan("a", typeface: Typeface(), size: 1)
    _ = try? arguments.matrix().fonts.service().shape([letter], language: "en", isRightToLeft: false)
  }

  private static func perform(_ job: Job, of kind: any PreviewCommand.Type, arguments: Arguments) throws
    -> any Encodable
  {
    let matrix = try arguments.matrix()
    let fonts = matrix.fonts
    var options = RunOptions()
    options.start = matrix.now ?? Date()
    let resources = ProjectResources.shared(job.build.resources)
    // Code that runs while the previews are declared can have gaps too.
    let gaps = GapLog { send(Reply.gap($0)) }
    let app = RunningApp(resources: resources, text: try? fonts.service(), options: options) { warning in
      gaps.add(warning)
      if job.preview != nil { send(Reply.warning(warning.description)) }
    }
    let loader = try PreviewLoader(job)
    let proofs = try DeclaredPreviews(in: app, fonts: fonts, declare: loader.declare).proofs(
      fallbackName: job.site.fallbackName, unrolling: job.build.hasPreviewHelpers,
      askingForDevice: job.build.mayChooseDevice)
    guard let wanted = job.preview else { return proofs.map(\.name) }
    guard wanted.index < proofs.count else {
      throw ProofsheetError("Its provider has another number of previews each time.")
    }

    var proof = proofs[wanted.index]
    proof.name = wanted.name
    proof.fileStem = wanted.fileStem
    proof.source = job.site.source
    proof.modifierLine = ModifierLines().line
    proof.resources = resources
    proof.fontFiles = job.build.fontFiles
    proof.gaps = gaps
    proof.statics = loader
    proof.steps = try job.site.steps.map(Matrix.Step.init(parsing:))
    proof.holdsWork = job.holdsWork
    proof.runOptions.mayHaveClasses = job.build.hasClasses
    proof.runOptions.holdsActions = job.holdsActions
    if !job.isLastBuild { proof.runOptions.requestCode = { send(Reply.wants(key: $0)) } }
    connect(&proof)
    let command = try kind.init(arguments)
    guard job.isDraft else { return try command.encodableOutput(of: proof, job: job.part) }
    try command.drawDraft(of: proof)
    return [String]()
  }

  /// Sends the parent each of a proof's warnings once, and signs of its progress.
  private static func connect(_ proof: inout Proof) {
    var sent = Set<String>()
    proof.onWarning = { warning in
      guard sent.count < mostWarnings, sent.insert(warning).inserted else { return }
      send(Reply.warning(warning))
    }
    var lastSign = ContinuousClock.now
    proof.onProgress = {
      guard ContinuousClock.now - lastSign > signInterval else { return }
      lastSign = .now
      send(Reply.progress)
    }
    proof.onTiming = { send(Reply.timing($0)) }
    proof.runOptions.onWork = { isRunning, origin in send(Reply.working(isRunning ? Reply.Work(origin: origin) : nil)) }
  }

  nonisolated private static func send(_ messages: any Encodable...) {
    // What users' code has printed must reach the parent before the reply does.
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
