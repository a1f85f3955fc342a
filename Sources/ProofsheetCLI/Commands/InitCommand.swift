import Proofsheet
import ProofsheetSource

enum InitCommand: Command {
  static let name = "init"
  static let summary = "Writes a \(SettingsFile.name) that suits the project"
  static let examples = ["init", "init MyApp"]
  static let options: [Option] = []

  static func run(_ arguments: Arguments) throws -> Status {
    let folder = FilePath.normal(arguments.inputs.first ?? ".")
    guard arguments.inputs.count <= 1, Inputs.isFolder(folder) else {
      throw ProofsheetError("'init' takes the project's folder, or nothing for this one.")
    }
    let path = FilePath.normal(SettingsFile.name, from: folder)
    guard !FileManager.default.fileExists(atPath: path) else {
      throw ProofsheetError("'\(path)' is there already, and is left as it is. Edit it, or delete it first.")
    }
    let settings = SuggestedSettings(forProjectIn: folder)
    try AtomicFile.write(Data(settings.text.utf8), to: path)
    let files = Spelling.count(settings.fileCount, "file")
    Console.result("Wrote \(path) for \(files) with previews, \(settings.screenCount) of them drawn on devices.")
    Console.result("Next: proofsheet render \(folder)")
    return .fine
  }
}
