import Foundation
import Testing

struct SetUpTests {
  @Test func doctorFindsNothingWrongHere() async throws {
    let outcome = try await Workspace().run("doctor")
    #expect(outcome.status == 0)
    #expect(outcome.outputLines.allSatisfy { $0.hasPrefix("ok  ") })
  }

  @Test func doctorSaysHowToMendAMissingFont() async throws {
    let outcome = try await Workspace().run("doctor", environment: ["PROOFSHEET_FONT_PATH": "/nowhere"])
    #expect(outcome.status == 1)
    #expect(outcome.output.contains("The font Inter is not installed. Install the Debian package fonts-inter"))
  }

  @Test(arguments: ["bash", "zsh", "fish"]) func completionsListCommandsAndOptions(shell: String) async throws {
    let script = try await Workspace().run("completions \(shell)").output
    #expect(script.contains("render layout breakpoints") && script.contains("minimum-target"))
  }
}
