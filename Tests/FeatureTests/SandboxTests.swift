import Foundation
import Testing

struct SandboxTests {
  private static let hasSandbox: Bool = {
    let trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    let process = try? Process.run(URL(filePath: "/usr/bin/env"), arguments: trial)
    process?.waitUntilExit()
    return process?.terminationStatus == 0
  }()

  private let project: Scratch
  private let elsewhere: Scratch
  private let card: String

  init() throws {
    project = try Scratch()
    elsewhere = try Scratch()
    let note = try elsewhere.write("private", to: "note.txt")
    card = try project.write(
      """
      import SwiftUI
      func writes(_ path: String) -> Bool { (try? Data().write(to: URL(filePath: path))) != nil }
      let devices = (try? String(decoding: FileHandle(forReadingAtPath: "/proc/net/dev")!.readToEnd()!, as: UTF8.self))!
      #Preview("One") {
        Text(verbatim: "project \\(writes("\(project["planted"])"))")
        Text(verbatim: "note \\(FileManager.default.fileExists(atPath: "\(note)"))")
        Text(verbatim: "ethernet \\(devices.contains("eth") || devices.contains("enp"))")
      }
      """, to: "Card.swift")
  }

  private func render(_ options: String...) async throws -> Program {
    let small = ["--cells", "--format", "svg", "--widths", "300", "--type-sizes", "large"]
    return try await Program.run(["render", card, "--sandbox"] + small + options)
  }

  @Test(.enabled(if: hasSandbox)) func aPreviewReachesOnlyItsOutput() async throws {
    let result = try await render("--out", project["out"])
    #expect(result.status == 0, "\(result.errors)")
    let picture = try project.text("out/One.w300-large.svg")
    for fact in ["project false", "note false", "ethernet false"] { #expect(picture.contains(fact)) }
    #expect(!FileManager.default.fileExists(atPath: project["planted"]))
  }

  @Test func anOutputAmongTheSourceIsRefused() async throws {
    let result = try await render("--out", project.path)
    #expect(result.status == 2)
    #expect(
      result.errors == "error: --sandbox keeps source read-only, and there is some in '\(project.path)'. "
        + "Give the output a folder of its own.\n")
  }

  @Test func theProjectCannotChooseAnOutputElsewhere() async throws {
    try FileManager.default.createSymbolicLink(atPath: project["link"], withDestinationPath: elsewhere.path)
    for (out, real) in [(elsewhere.path, elsewhere.path), ("link/new", elsewhere["new"]), (".git", project[".git"])] {
      try project.write(#"{"out": "\#(out)"}"#, to: ".proofsheet.json")
      #expect(
        try await render().errors == "error: A setting or a link of the project sends output to '\(real)', "
          + "which --sandbox does not allow. Name the output on the command line.\n")
    }
  }

  @Test func withoutBubblewrapNothingRuns() async throws {
    let result = try await Program.run(
      ["render", card, "--sandbox", "--out", project["out"]], environment: ["PATH": elsewhere.path])
    #expect(result.status == 2)
    #expect(result.errors == "error: --sandbox needs bubblewrap, so nothing was run. Install the package bubblewrap.\n")
    #expect(!FileManager.default.fileExists(atPath: project["planted"]))
  }
}
