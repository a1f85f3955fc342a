import Foundation
import Testing

struct AgentSkillTests {
  @Test func everyCommandInTheSkillRuns() async throws {
    let folder = try Scratch()
    let written = try await Program.run(["init", folder.path, "--skill", "skills"])
    #expect(written.output == "Wrote \(folder["skills/proofsheet/SKILL.md"]).\n")
    #expect(!FileManager.default.fileExists(atPath: folder[".proofsheet.json"]))

    let card = try folder.write("import SwiftUI\n#Preview { Text(\"Hello\") }", to: "Card.swift")
    let places = ["Card.swift": card, ".": folder.path]
    let commands = try folder.text("skills/proofsheet/SKILL.md").matches(of: /`proofsheet ([a-z][^`]*)`/)
    #expect(commands.count == 4)
    for command in commands {
      let words = command.1.split(separator: " ").map { places[String($0)] ?? String($0) }
      let out = words[0] == "render" ? ["--out", folder["out"]] : []
      #expect(try await Program.run(words + out).status == 0, "\(words)")
    }
  }

  @Test func anEditedSkillIsKept() async throws {
    let folder = try Scratch()
    _ = try await Program.run(["init", folder.path, "--skill", "."])
    let path = try folder.write("mine", to: "proofsheet/SKILL.md")
    let again = try await Program.run(["init", folder.path, "--skill", "."])
    #expect(again.errors == "error: '\(path)' is there already, and is left as it is. Edit it, or delete it first.\n")
    #expect(try folder.text("proofsheet/SKILL.md") == "mine")
  }
}
