import Proofsheet
import ProofsheetSource

/// What a command in the sandbox may read and write, as absolute paths.
///
/// The project is not trusted, so its settings and its links widen neither list beyond the project.
@MainActor struct SandboxPaths {
  private static let drawingCommands = [
    RenderCommand.name, GalleryCommand.name, AnimateCommand.name, CompareCommand.name,
  ]
  private static let readOptions = ["--root", "--fonts", "--system-font", "--baseline"]
  private static let folderOptions = ["--out", "--snapshots"]
  private static let fileOptions = ["--junit", "--write-baseline"]

  let readable: [String]
  let writable: [String]

  init(of command: any Command.Type, inputs: InputSet) throws {
    let given = inputs.given
    let projects = given.inputs.map(Self.project(of:))
    let remoteFiles = given.texts("--remote").compactMap { $0.split(separator: "=").last.map(String.init) }
    let settings = ([inputs.settings] + inputs.files.map(\.settings)).compactMap { $0?.path }
    let named = Self.readOptions.flatMap(given.texts) + remoteFiles
    readable = (projects + settings + named).map { FilePath.absolute($0) }.uniqued()

    let isSnapshot = command.name == SnapshotCommand.name
    let chosen = Self.outputs(named: given) + (isSnapshot ? [FilePath.absolute(SnapshotStore.artifactFolder)] : [])
    let all = (chosen + (try Self.outputs(of: command, inputs: inputs))).uniqued()
    writable = given.has("--verify") ? [] : all
    for folder in writable {
      try Self.refuseSources(in: folder)
      if !chosen.contains(folder) { try Self.refuse(folder, outside: projects + ["."]) }
    }
  }

  /// The whole repository, since its packages may lie beside the project.
  private static func project(of input: String) -> String {
    let path = FilePath.absolute(input)
    let start = Inputs.isFolder(path) ? path : FilePath.folder(of: path)
    let roots = FilePath.lineage(of: start).filter(FolderListing.isProjectRoot)
    return roots.first { FileManager.default.fileExists(atPath: $0 + "/.git") } ?? roots.first ?? start
  }

  /// A file is replaced in one step, which takes its folder.
  private static func outputs(named arguments: Arguments) -> [String] {
    let files = fileOptions.compactMap(arguments.text).map { FilePath.folder(of: FilePath.absolute($0)) }
    return folderOptions.compactMap(arguments.text).map { FilePath.absolute($0) } + files
  }

  private static func outputs(of command: any Command.Type, inputs: InputSet) throws -> [String] {
    let everyArguments = [inputs.arguments] + inputs.files.map(\.arguments)
    var folders = everyArguments.flatMap(outputs(named:))
    if drawingCommands.contains(command.name), everyArguments.contains(where: { !$0.has("--out") }) {
      folders.append(Arguments.defaultOutput)
    }
    if command.name == SnapshotCommand.name {
      let besideFiles = try inputs.previewed().map(\.file).filter { !$0.arguments.has("--snapshots") }
      folders += besideFiles.map { FilePath.folder(of: FilePath.absolute($0.path)) + "/__Snapshots__" }
    }
    return folders.map { FilePath.absolute($0) }
  }

  private static func refuseSources(in folder: String) throws {
    guard FolderListing.entries(below: folder).contains(where: { $0.hasSuffix(".swift") }) else { return }
    throw ProofsheetError(
      "--sandbox keeps source read-only, and there is some in '\(folder)'. Give the output a folder of its own.")
  }

  /// A hidden folder, such as git's, holds what runs later.
  private static func refuse(_ folder: String, outside homes: [String]) throws {
    // Links are followed only in a path that exists.
    let existing = FilePath.lineage(of: folder).first(where: FileManager.default.fileExists) ?? "/"
    let real = FilePath.absolute(FilePath.relative(folder, from: existing), from: FilePath.real(existing))
    let isAtHome = homes.map { FilePath.real($0) }.contains { home in
      let steps = FilePath.relative(real, from: home).split(separator: "/")
      return FilePath.isInside(real, home) && !steps.contains { $0.hasPrefix(".") }
    }
    guard !isAtHome else { return }
    throw ProofsheetError(
      "A setting or a link of the project sends output to '\(real)', which --sandbox does not allow. "
        + "Name the output on the command line.")
  }
}
