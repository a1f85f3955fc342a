import Proofsheet
import ProofsheetSource

enum InitCommand: Command {
  static let name = "init"
  static let summary = "Writes a \(SettingsFile.name) that suits the project"
  static let examples = ["init", "init MyApp"]
  static let options: [Option] = []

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

  static func run(_ arguments: Arguments) throws -> Status {
    let folder = FilePath.normal(arguments.inputs.first ?? ".")
    guard arguments.inputs.count <= 1, Inputs.isFolder(folder) else {
      throw ProofsheetError("'init' takes the project's folder, or nothing for this one.")
    }
    let path = FilePath.normal(SettingsFile.name, from: folder)
    guard !FileManager.default.fileExists(atPath: path) else {
      throw ProofsheetError("'\(path)' is there already, and is left as it is. Edit it, or delete it first.")
    }
    let sources = FolderListing.entries(below: folder).filter(Inputs.isSource).compactMap {
      try? SourceFile(reading: $0)
    }
    let previewed = sources.filter(\.mayHavePreviews).map { file in
      let relative = FilePath.absolute(file.path).trimmingPrefix(FilePath.absolute(folder)).trimmingPrefix("/")
      return (path: String(relative), isScreen: screenMarks.contains(where: file.text.contains))
    }
    let own = previewed.filter { foreignFolder(of: $0.path) == nil }
    let excluded = previewed.compactMap { foreignFolder(of: $0.path) }.uniqued().map { $0 + "/**" }
    let screens = own.filter(\.isScreen).map { screen in
      let folders = FilePath.lineage(of: FilePath.folder(of: screen.path)).filter { folder in
        folder != "." && own.allSatisfy { $0.isScreen || !$0.path.hasPrefix(folder + "/") }
      }
      return folders.last.map { $0 + "/**" } ?? screen.path
    }
    try AtomicFile.write(Data(text(excluding: excluded, screens: screens.uniqued().sorted()).utf8), to: path)
    Console.result(
      "Wrote \(path) for \(Spelling.count(own.count, "file")) with previews, \(own.count(where: \.isScreen)) of them drawn on devices.\n"
        + "Next: proofsheet render \(folder)")
    return .fine
  }

  private static func foreignFolder(of path: String) -> String? {
    FilePath.lineage(of: FilePath.folder(of: path)).filter { folder in
      let name = Spelling.folded(FilePath.name(of: folder))
      return foreignFolders.contains(name) || foreignEndings.contains(where: name.hasSuffix)
    }.last
  }

  private static func text(excluding excluded: [String], screens: [String]) -> String {
    func list(_ items: [String]) -> String { JSON.array(items.map { JSON.string($0) }) }
    let files = screens.map { "\n        " + JSON.string($0) }.joined(separator: ",")
    let override = "\n    {\n      \"files\": [\(files)\n      ],\n      \"devices\": \(list(devices))\n    }\n  "
    return "{\n  \"exclude\": \(list(excluded)),\n  \"overrides\": [\(screens.isEmpty ? "" : override)]\n}\n"
  }
}
