import Proofsheet
import ProofsheetSource

/// What a run builds and draws with. A watch keeps it for as long as only the texts of sources change.
@MainActor struct Workshop {
  let cache: BuildCache
  let pool: WorkerPool
  /// One for each project folder that the options name. Nil stands for the nearest project.
  let builders: [String?: ProjectBuilder]
  private let compiler: Compiler

  init(_ inputs: InputSet, isForWatch: Bool = false) throws {
    let arguments = inputs.arguments
    cache = try BuildCache()
    compiler = Compiler(installation: try Installation(), cache: cache)
    pool = try WorkerPool(
      executable: compiler.installation.executable, arguments: arguments.words, cache: cache, sharesWorkers: isForWatch
    ) { job in
      (try? arguments.with(values: job.options).timeLimit()) ?? Arguments.defaultTimeLimit
    }
    builders = try inputs.builders(compiler)
  }

  /// False once Proofsheet or the toolchain has been installed again.
  var isCurrent: Bool { compiler.isCurrent }

  func forgetSources() {
    for builder in builders.values { builder.forgetSources() }
  }
}
