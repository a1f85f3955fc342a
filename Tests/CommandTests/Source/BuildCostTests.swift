import Foundation
import Testing

@testable import ProofsheetSource

/// The cost of a build, in runs of the compiler.
struct BuildCostTests {
  /// Each layer is a file that needs the one below it, and the lowest needs a module that is missing.
  private func project(layers: Int) throws -> Workspace {
    var files = [
      ".git/HEAD": "", "Card.swift": "#Preview { Text(Layer\(layers)().title) }",
      "Layer0.swift": "import Radio\nclass Layer0 { let link = Transmitter(); var title: String { link.name } }",
    ]
    for number in 1...layers {
      files["Layer\(number).swift"] =
        "class Layer\(number) { let below = Layer\(number - 1)(); var title: String { below.link.name + below.title }; var link: Transmitter { below.link } }"
    }
    return try Workspace(files)
  }

  private func runs(building workspace: Workspace) throws -> Int {
    let compiler = try Compiler(installation: Installation(), cache: Planned.compiler.get().cache)
    let path = workspace.folder.path + "/Card.swift"
    let outcome = try ProjectBuilder(compiler: compiler, root: nil, inputs: [path]).build([SourceFile(reading: path)])
    #expect(outcome[0].unbuilt.map(\.details) == [])
    return compiler.runCount
  }

  @Test func passesDoNotGrowWithTheProjectAndAnEditCostsOne() throws {
    let small = try runs(building: project(layers: 2))
    let workspace = try project(layers: 20)
    // A pass over everything takes a run on each core.
    #expect(try runs(building: workspace) <= small + 2 * ProcessInfo.processInfo.activeProcessorCount)
    #expect(try runs(building: workspace) == 0)
    try workspace.write(Data("#Preview {\n  Text(Layer20().title).bold()\n}".utf8), to: "Card.swift")
    #expect(try runs(building: workspace) == 1)
  }
}
