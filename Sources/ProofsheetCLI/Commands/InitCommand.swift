import Proofsheet
import ProofsheetSource

enum InitCommand: Command {
  static let name = "init"
  static let summary = "Writes a \(SettingsFile.name) that suits the project"
  static let examples = ["init", "init MyApp", "init --skill .agents/skills"]
  static let options = [
    Option("--skill", "DIR", help: "Writes instructions for a coding agent into its folder of skills, and no settings")
  ]

  static func run(_ arguments: Arguments) throws -> Status {
    let folder = FilePath.normal(arguments.inputs.first ?? ".")
    guard arguments.inputs.count <= 1, Inputs.isFolder(folder) else {
      throw ProofsheetError("'init' takes the project's folder, or nothing for this one.")
    }
    if let skills = arguments.text("--skill") { return try writeSkill(to: FilePath.normal(skills, from: folder)) }
    let path = FilePath.normal(SettingsFile.name, from: folder)
    try refuseToReplace(path)
    let settings = SuggestedSettings(forProjectIn: folder)
    try AtomicFile.write(Data(settings.text.utf8), to: path)
    let files = Spelling.count(settings.fileCount, "file")
    Console.result("Wrote \(path) for \(files) with previews, \(settings.screenCount) of them drawn on devices.")
    Console.result("Next: proofsheet render \(folder)")
    return .fine
  }

  @MainActor private static func writeSkill(to skills: String) throws -> Status {
    let path = FilePath.normal(AgentSkill.path, from: skills)
    try refuseToReplace(path)
    let folder = try OutputFolder(FilePath.folder(of: path))
    Console.result("Wrote \(try folder.write(Data(AgentSkill.text.utf8), named: FilePath.name(of: path)).path).")
    return .fine
  }

  private static func refuseToReplace(_ path: String) throws {
    guard FileManager.default.fileExists(atPath: path) else { return }
    throw ProofsheetError("'\(path)' is there already, and is left as it is. Edit it, or delete it first.")
  }
}
