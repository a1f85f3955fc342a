import Foundation
import Testing

/// What version 0.1.0 offered and stored keeps working. Fixtures/README.md says what was recorded.
struct ReleaseTests {
  private static let released = URL(filePath: #filePath).appending(path: "../Fixtures/Released").standardized

  private func lines(of name: String) throws -> [String] {
    try String(contentsOf: Self.released.appending(path: name), encoding: .utf8).split(separator: "\n").map(String.init)
  }

  private func workspace() throws -> Workspace {
    let workspace = try Workspace(project: [:])
    for name in ["Views.swift", "__Snapshots__"] {
      try FileManager.default.copyItem(
        at: Self.released.appending(path: name), to: workspace.folder.appending(path: name))
    }
    return workspace
  }

  @Test func referencesStillMatchAndAreNotRewritten() async throws {
    let workspace = try workspace()
    let outcome = try await workspace.run("snapshot Views.swift --widths 100,140 --type-sizes large --scale 1 --prune")
    #expect(outcome.status == 0)
    #expect(outcome.output == "4 passed, 0 failed\n")
    let names = workspace.names(in: "__Snapshots__/Views")
    #expect(names.count == 8)
    for path in names.map({ "__Snapshots__/Views/\($0)" }) {
      #expect(try workspace.read(path) == Data(contentsOf: Self.released.appending(path: path)))
    }
  }

  @Test func everyOptionIsStillOffered() async throws {
    let options = Dictionary(grouping: try lines(of: "options.txt")) { String($0.prefix { $0 != " " }) }
    for (command, lines) in options {
      let help = try await Workspace().run("\(command) --help").output
      for line in lines { #expect(help.contains("\n \(line.dropFirst(command.count))  "), "\(line)") }
    }
  }

  @Test(arguments: [
    "layout Views.swift --devices iphone-17 --type-sizes large",
    "breakpoints Views.swift --widths 100...140 --type-sizes large",
    "check Views.swift --widths 100 --type-sizes large --appearances dark",
    "animate Views.swift --widths 140,100 --type-sizes large",
    "devices",
  ])
  func everyJSONKeyKeepsItsPlaceAndType(line: String) async throws {
    let command = String(line.prefix { $0 != " " })
    let released = try lines(of: "json-keys.txt").filter { $0.hasPrefix(command + ".") }
    let answer: Shape = try await workspace().run(line + " --json").decode()
    #expect(!released.isEmpty)
    #expect(Set(released).subtracting(answer.keys.map { command + $0 }) == [])
  }
}

/// The paths and types of the values in a JSON document, such as ".cells[].width number".
private struct Shape: Decodable {
  var keys: [String]

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let members = try? value.decode([String: Shape].self) {
      keys = members.flatMap { name, member in member.keys.map { ".\(name)\($0)" } }
    } else if let items = try? value.decode([Shape].self) {
      keys = items.flatMap(\.keys).map { "[]" + $0 }
    } else if (try? value.decode(Bool.self)) != nil {
      keys = [" boolean"]
    } else {
      keys = [(try? value.decode(Double.self)) == nil ? " string" : " number"]
    }
  }
}
