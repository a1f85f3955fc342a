import Proofsheet
import ProofsheetSource

/// The settings that `init` writes: the newest look, other people's code excluded, and whole screens drawn on devices.
struct SuggestedSettings {
  /// A source with previews.
  private struct File {
    /// From the project's folder.
    var path: String
    var isScreen: Bool
  }

  /// Folders of other people's code, and of apps for other devices.
  private static let foreignFolders = [
    "vendor", "vendored", "thirdparty", "external", "macos", "watchos", "tvos", "visionos",
  ]
  private static let foreignEndings = ["watchapp", "watchkitextension"]
  /// A file that has one of these draws a whole screen.
  private static let screenMarks = [
    "NavigationStack", "NavigationView", "NavigationSplitView", "TabView", ".navigationTitle(",
  ]
  private static let devices = ["iphone-se", "iphone-17", "ipad-mini"]

  private var ownFiles: [File] = []
  private var excludedFolders: [String] = []

  var fileCount: Int { ownFiles.count }
  var screenCount: Int { ownFiles.count(where: \.isScreen) }

  init(forProjectIn folder: String) {
    let root = FilePath.absolute(folder)
    for entry in FolderListing.entries(below: folder) where Inputs.isSource(entry) {
      guard let source = try? SourceFile(reading: entry), source.mayHavePreviews else { continue }
      let path = String(FilePath.absolute(source.path).trimmingPrefix(root).trimmingPrefix("/"))
      if let foreign = Self.outermostFolder(above: path, where: Self.isForeign) {
        excludedFolders.append(foreign)
      } else {
        ownFiles.append(File(path: path, isScreen: Self.screenMarks.contains(where: source.text.contains)))
      }
    }
  }

  var text: String {
    """
    {
      "os": [\(OSVersion.iOS26.major)],
      "exclude": \(Self.list(excludedFolders.uniqued().map { $0 + "/**" })),
      "overrides": \(overrides)
    }

    """
  }

  private var overrides: String {
    guard screenCount > 0 else { return "[]" }
    let files = screenPatterns.map { "        " + JSON.string($0) }
    return """
      [
          {
            "files": [
      \(files.joined(separator: ",\n"))
            ],
            "devices": \(Self.list(Self.devices))
          }
        ]
      """
  }

  /// A folder whose previews are all screens is named as a whole.
  private var screenPatterns: [String] {
    let patterns = ownFiles.filter(\.isScreen).map { screen in
      let folder = Self.outermostFolder(above: screen.path, where: holdsOnlyScreens)
      return folder.map { $0 + "/**" } ?? screen.path
    }
    return patterns.uniqued().sorted()
  }

  private func holdsOnlyScreens(_ folder: String) -> Bool {
    ownFiles.allSatisfy { $0.isScreen || !$0.path.hasPrefix(folder + "/") }
  }

  private static func isForeign(_ folder: String) -> Bool {
    let name = Spelling.folded(FilePath.name(of: folder))
    return foreignFolders.contains(name) || foreignEndings.contains(where: name.hasSuffix)
  }

  /// Never the project's own folder.
  private static func outermostFolder(above path: String, where isWanted: (String) -> Bool) -> String? {
    let folders = FilePath.lineage(of: FilePath.folder(of: path)).filter { $0 != "." }
    return folders.last(where: isWanted)
  }

  private static func list(_ items: [String]) -> String { JSON.array(items.map { JSON.string($0) }) }
}
