import Foundation
import Testing

struct ArgumentTests {
  @Test(arguments: [
    ("", "No command was given. Try 'proofsheet render Card.swift', or see 'proofsheet --help'."),
    ("rendr Card.swift", "'rendr' is not a command. Did you mean 'render'?"),
    ("Card.swift", "'Card.swift' is not a command. Did you mean 'proofsheet render Card.swift'?"),
    ("render", "No input was given. Name a .swift file or a folder: proofsheet render Card.swift"),
  ])
  func badCommand(line: String, message: String) async throws { try await Workspace().run(line).expectRefusal(message) }

  @Test(arguments: [
    ("--width 320", "'render' has no option --width. Did you mean '--widths'?"),
    ("--widths", "--widths needs a value: --widths LIST."),
    ("--cells=yes", "--cells takes no value."),
    ("--widths wide", "--widths takes a number, not 'wide'."),
    ("--height nan", "--height takes a number, not 'nan'."),
    ("--widths ,", "--widths needs at least one value."),
    ("--widths 0", "The width 0 is out of range. Give a number of points from 1 to 100000."),
    ("--widths 700...320", "The range of widths '700...320' is empty. Did you mean '320...700'?"),
    ("--scale 99", "The scale 99 is out of range. Give a number from 0.25 to 16."),
    ("--max-size 0", "--max-size takes a whole number of pixels from 1 up, such as 1600, not '0'."),
    ("--max-size 1.5", "--max-size takes a whole number of pixels from 1 up, such as 1600, not '1.5'."),
    ("--timeout 0", "--timeout 0 is out of range. Give a number from 0.1 to 86400."),
    ("--type-sizes lrage", "'lrage' is not a type size. Did you mean 'large'?"),
    ("--appearances drak", "'drak' is not a value of --appearances. Did you mean 'dark'?"),
    ("--size-class huge", "'huge' is not a value of --size-class. Use compact or regular."),
    ("--format pgn", "'pgn' is not a value of --format. Did you mean 'png'?"),
    ("--devices ipad-mnii", "'ipad-mnii' is not a device. Did you mean 'ipad-mini'?"),
    ("--locales german", "'german' is not a locale. Use an identifier such as de or pt-BR, or pseudo."),
    ("--fonts nowhere", "There is no font in 'nowhere'. Give a folder of .ttf, .otf or .ttc files."),
    ("--preview Crad", "There is no preview named 'Crad'. Did you mean 'Card'?"),
    ("--preview Something", "There is no preview named 'Something'. The previews are 'Card'."),
  ])
  func badOption(options: String, message: String) async throws {
    let workspace = try Workspace(card: "#Preview { Color.red }")
    try await workspace.run("render Card.swift \(options)").expectRefusal(message)
    #expect(workspace.names(in: "output").isEmpty)
  }

  @Test func valuesMayBeWrittenLoosely() async throws {
    let outcome = try await Workspace(card: "#Preview { Color.red }")
      .run("layout --widths 320pt, 400...401 --type-sizes=AX3,xxl Card.swift --json")
    outcome.expect(status: 0)
    #expect(try outcome.cells().map(\.width) == [320, 400, 401, 320, 400, 401])
    #expect(try Set(outcome.cells().map(\.typeSize)) == ["accessibility3", "xxLarge"])
  }

  @Test func helpHasExamplesAndTheVersionANumber() async throws {
    let help = try await Workspace().run("render --help")
    let version = try await Workspace().run("--version")
    help.expect(status: 0)
    #expect(help.output.contains("proofsheet render Card.swift") && help.output.contains("--type-sizes LIST"))
    version.expect(status: 0)
    #expect(version.output.wholeMatch(of: /proofsheet \d+\.\d+\.\d+\n/) != nil)
  }
}
