import Proofsheet
import ProofsheetSource

enum ListCommand: Command {
  static let name = "list"
  static let summary = "Lists the previews, without compiling"
  static let examples = ["list Views", "list . --exclude 'Vendor/**' --json"]
  static let options = [Option.json, .exclude, .root]

  static func run(_ arguments: Arguments) throws -> Status {
    let inputs = try InputSet(arguments)
    let builders = try inputs.builders(Compiler(installation: Installation(), cache: BuildCache()))
    let progress = Progress("Reading the project")
    var sites: [PreviewSite] = []
    var status = Status.fine
    for (file, source) in try inputs.previewed() {
      let builder = builders[file.arguments.text("--root")]
      let outcome = Status.catching {
        sites += try builder?.sites(in: source) ?? []
        return .fine
      }
      status = max(status, outcome)
    }
    progress.end()

    let named = zip(PreviewNames.numbered(sites.map(\.name)), sites.map(\.source))
    if inputs.arguments.has("--json") {
      let items = named.map { name, source in
        JSON.object(["name": JSON.string(name), "file": JSON.string(source.file), "line": "\(source.line)"])
      }
      Console.result(JSON.document("previews", items, gaps: []))
    } else {
      let rows = named.map { name, source in [name, source.description] }
      Console.result(rows.isEmpty ? "No previews." : Console.table(rows))
    }
    return status
  }
}
