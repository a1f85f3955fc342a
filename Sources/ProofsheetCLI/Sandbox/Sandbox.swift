import Proofsheet
import ProofsheetSource
import ProofsheetText

/// Runs a whole command again under bubblewrap, since a manifest is code too.
///
/// Inside, there is no network, no other process and no home folder, and the cache is a new one: a shared cache would
/// let one project plant a library for the next.
@MainActor struct Sandbox {
  private static let program = "bwrap"
  private static let scratch = "/scratch"
  private static let systemPaths = [
    "/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/etc/passwd",
  ]
  /// Any other may hold a secret.
  private static let passedVariables = ["PATH", "TERM", "NO_COLOR", "GITHUB_WORKSPACE", "SNAPSHOT_TESTING_RECORD"]
  /// In seconds.
  private static let trialTimeLimit = 30.0

  private let paths: SandboxPaths
  private let installation: Installation
  private let words: [String]

  init(_ command: any Command.Type, arguments: Arguments) throws {
    paths = try SandboxPaths(of: command, inputs: InputSet(arguments))
    installation = try Installation()
    words = arguments.words.filter { $0 != Option.sandbox.name }
  }

  func run() throws -> Status {
    let bubblewrap = try Self.find()
    let missing = paths.writable.filter { !Inputs.isFolder($0) }
    // Only a folder that exists can be lent. One that stays empty goes again.
    defer { for folder in missing { rmdir(folder) } }
    for folder in paths.writable { _ = try OutputFolder(folder) }

    let trial = try ChildProcess.run(
      [bubblewrap] + options + [installation.executable, "--version"], timeLimit: Self.trialTimeLimit)
    guard trial.isSuccess else {
      let reason = trial.output.trimmingCharacters(in: .whitespacesAndNewlines)
      throw ProofsheetError(
        "--sandbox cannot be had here, so nothing was run: \(reason)\n"
          + "bubblewrap needs user namespaces, which a container or a security profile may forbid.")
    }
    let process = try Process.run(URL(filePath: bubblewrap), arguments: options + [installation.executable] + words)
    process.waitUntilExit()
    return Status(rawValue: process.terminationStatus) ?? .crashed
  }

  private static func find() throws -> String {
    let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
    // A relative folder could be the project's own.
    let candidates = folders.filter { $0.hasPrefix("/") }.map { "\($0)/\(program)" }
    guard let found = candidates.first(where: FileManager.default.isExecutableFile) else {
      throw ProofsheetError("--sandbox needs bubblewrap, so nothing was run. Install the package bubblewrap.")
    }
    return found
  }

  /// A later mount covers an earlier one.
  private var options: [String] {
    let here = FileManager.default.currentDirectoryPath
    let own = [FilePath.folder(of: installation.executable), installation.toolchain] + FontCatalog.standardSearchPath
    let isolation = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session", "--clearenv"]
    let fresh = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--tmpfs", Self.scratch, "--dir", here]
    let read = (Self.systemPaths + own + paths.readable).flatMap { ["--ro-bind-try", $0, $0] }
    let written = paths.writable.flatMap { ["--bind", $0, $0] }
    let environment = variables.flatMap { ["--setenv", $0.key, $0.value] }
    return isolation + fresh + read + written + environment + ["--remount-ro", "/", "--chdir", here, "--"]
  }

  private var variables: [String: String] {
    var variables = ProcessInfo.processInfo.environment.filter { Self.passedVariables.contains($0.key) }
    variables["HOME"] = Self.scratch
    variables["TMPDIR"] = Self.scratch
    variables["PROOFSHEET_FONT_PATH"] = FontCatalog.standardSearchPath.joined(separator: ":")
    variables["SNAPSHOT_ARTIFACTS"] = SnapshotStore.artifactFolder
    return variables
  }
}
