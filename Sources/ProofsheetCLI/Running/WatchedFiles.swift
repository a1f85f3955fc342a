import Proofsheet
import ProofsheetSource

/// The inputs, their settings, and the sources and resources of their projects and packages.
@MainActor struct WatchedFiles {
  /// By absolute path, a text that changes when the file is saved.
  typealias Versions = [String: String]

  /// A log that the command's own messages go to must not start another round, so only known kinds count.
  private static let extensions: Set<String> = [
    "swift", "pbxproj", "xcconfig", "plist", "json", "xml", "csv", "md", "strings", "stringsdict", "xcstrings", "png",
    "jpg", "jpeg", "gif", "webp", "svg", "pdf", "ttf", "otf", "ttc",
  ]
  private static let outputExtensions: Set<String> = ["png", "svg", "pdf"]

  private let inputs: [String]
  private let output: String
  private var folders: Set<String> = []
  private var singleFiles: Set<String> = []

  init(inputs: [String], output: String) {
    self.inputs = inputs
    self.output = FilePath.absolute(output)
  }

  /// An input is missing for a moment in some editors' saves.
  var areInputsPresent: Bool { inputs.allSatisfy(FileManager.default.fileExists) }

  func versions() -> Versions {
    let named = ((try? Inputs.paths(inputs)) ?? []) + inputs.compactMap { SettingsFile.path(nearestTo: $0) }
    return versions(of: named + singleFiles + folders.flatMap(files(below:)))
  }

  /// Adds what the inputs' previews could come to need. Returns the versions of the files that were not watched before.
  mutating func follow(needsOf inputs: InputSet, builders: [String?: ProjectBuilder]) -> Versions {
    var neededFolders = Set(inputs.files.flatMap { $0.arguments.texts("--fonts") })
    var neededFiles = Set(inputs.files.compactMap { SettingsFile.path(nearestTo: $0.path) })
    for (file, source) in (try? inputs.previewed()) ?? [] {
      guard let builder = builders[file.arguments.text("--root")] else { continue }
      neededFolders.insert(builder.root(of: source))
      guard let needs = try? builder.needs(of: source) else { continue }
      neededFolders.formUnion(needs.folders)
      neededFiles.formUnion(needs.sources.map(\.path))
    }
    let added = neededFiles.subtracting(singleFiles) + neededFolders.subtracting(folders).flatMap(files(below:))
    // What a broken file needs is not known, so nothing is ever dropped.
    folders.formUnion(neededFolders)
    singleFiles.formUnion(neededFiles)
    return versions(of: added)
  }

  private func files(below folder: String) -> [String] {
    FolderListing.entries(below: FilePath.absolute(folder)).filter { path in
      let kind = (path as NSString).pathExtension.lowercased()
      let isOutput = Self.outputExtensions.contains(kind) && isInOutput(path)
      return Self.extensions.contains(kind) && !isOutput
    }
  }

  /// The output folder may be the project's own. A gallery's files lie one folder down.
  private func isInOutput(_ path: String) -> Bool {
    [output, "\(output)/\(GalleryFolder.filesFolder)"].contains(FilePath.folder(of: path))
  }

  private func versions(of paths: [String]) -> Versions {
    var versions = Versions()
    for path in paths {
      versions[FilePath.absolute(path)] = FileStatus(of: path)?.versionAndIdentity
    }
    return versions
  }
}
