import Foundation
import Testing

struct SettingsTests {
  private func project(settings: String?) throws -> Workspace {
    var files = [
      "Parts/Badge.swift": "#Preview { Text(\"New\") }\n#Preview { Text(\"Old\") }",
      "Screens/Home.swift": "\n#Preview(\"Home\") { NavigationStack { Text(\"Home\") } }",
      "Vendor/Broken.swift": "#Preview { Text(oops) }",
    ]
    files[".proofsheet.json"] = settings
    return try Workspace(project: files)
  }

  private func cells(_ workspace: Workspace, _ line: String) async throws -> [String] {
    let outcome = try await workspace.run("layout \(line) --json")
    outcome.expect(status: 0)
    return try outcome.cells().map { "\($0.preview):\(Int($0.width))" }
  }

  @Test func overridesBeatDefaultsAndOptionsBeatBoth() async throws {
    let workspace = try project(
      settings: """
        \u{FEFF}{
          // "record" belongs to another command.
          "widths": [200], "type-sizes": "large", "record": "never", "exclude": ["Vendor"],\r
          "overrides": [{"files": ["Screens/**"], "devices": ["iphone-16"]}],
        }
        """)
    #expect(try await cells(workspace, ".") == ["Badge:200", "Badge 2:200", "Home:393"])
    #expect(try await cells(workspace, ". --widths 250 --exclude B*.swift") == ["Home:250"])
    try workspace.write(Data(#"{"widths": [90], "type-sizes": ["large"]}"#.utf8), to: "Screens/.proofsheet.json")
    #expect(try await cells(workspace, "Screens") == ["Home:90"])
  }

  @Test(arguments: [
    (#"{"widhts": [200]}"#, "There is no key 'widhts'. Did you mean 'widths'?"),
    (#"{"strict": "yes"}"#, #""strict" takes true or false."#),
    (#"{"widths": {"a": 1}}"#, #""widths" takes a text, a number or a list of them."#),
    (#"{"widths": ["wide"]}"#, "--widths takes a number, not 'wide'."),
    (#"{"overrides": [{"widths": [1]}]}"#, #"An override needs "files", a list of patterns."#),
    ("[]", #"It must hold one object, such as {"widths": [320, 402]}."#),
  ])
  func badSettingsAreNamed(settings: String, message: String) async throws {
    try await project(settings: settings).run("layout Parts").expectRefusal("In '.proofsheet.json': \(message)")
  }

  @Test func listCompilesNothing() async throws {
    let workspace = try project(settings: nil)
    #expect(
      try await workspace.run("list .").outputLines == [
        "Badge    Parts/Badge.swift:1", "Badge 2  Parts/Badge.swift:2", "Home     Screens/Home.swift:2",
        "Broken   Vendor/Broken.swift:1",
      ])
    #expect(
      try await workspace.run("list Screens --json").output
        == "{\"version\": 1, \"previews\": [\n  {\"name\": \"Home\", \"file\": \"Screens/Home.swift\", \"line\": 2}], \"gaps\": []}\n"
    )
  }

  @Test func initSuitsTheProjectAndReplacesNothing() async throws {
    let workspace = try project(settings: nil)
    #expect(
      try await workspace.run("init").output
        == "Wrote .proofsheet.json for 2 files with previews, 1 of them drawn on devices.\nNext: proofsheet render .\n")
    let found = try await cells(workspace, ". --type-sizes large --preview Home --preview Badge")
    #expect(found.filter { $0.hasPrefix("Home") } == ["Home:375", "Home:402", "Home:744"])
    #expect(found.contains("Badge:320"))
    try await workspace.run("init")
      .expectRefusal("'.proofsheet.json' is there already, and is left as it is. Edit it, or delete it first.")
  }
}
