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

  private let compare = "snapshot Views.swift --widths 100,140 --type-sizes large --scale 1 --prune"

  /// The references that are not byte for byte those of the release.
  private func rewritten(in workspace: Workspace) throws -> [String] {
    let names = workspace.names(in: "__Snapshots__/Views")
    #expect(names.count == 8)
    return try names.filter { name in
      let path = "__Snapshots__/Views/\(name)"
      return try workspace.read(path) != Data(contentsOf: Self.released.appending(path: path))
    }
  }

  /// The shapes still match. The widths of text have been corrected, which the comparison tells in the old figures.
  @Test func referencesAreReadWholeAndAreNotRewritten() async throws {
    let workspace = try workspace()
    let outcome = try await workspace.run(compare)
    #expect(outcome.status == 1)
    #expect(outcome.outputLines.last == "2 passed, 2 failed")
    #expect(outcome.output.hasPrefix("The reference was made by Proofsheet 0.1.0 and this is "))
    #expect(
      outcome.outputLines.filter { $0.hasPrefix("  - '") } == [
        #"  - 'A "quoted" title, \ and größer' is now 90 × 65, not 87 × 65"#,
        #"  - 'A "quoted" title, \ and größer' is now 136 × 43, not 134 × 43"#,
        "  - 'This line is cut off before its end' is now 136 × 21, not 135 × 21",
      ])
    #expect(try rewritten(in: workspace) == [])
  }

  @Test func theDocumentedUpgradeRenewsOnlyWhatDiffers() async throws {
    let workspace = try workspace()
    _ = try await workspace.run(compare + " --record failed")
    #expect(try await workspace.run(compare).output == "4 passed, 0 failed\n")
    #expect(try rewritten(in: workspace).allSatisfy { $0.hasPrefix("Words.") })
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
