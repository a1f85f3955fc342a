import Proofsheet

struct LayoutCommand: PreviewCommand {
  static let name = "layout"
  static let summary = "Prints the frames of each cell"
  static let examples = ["layout Card.swift --widths 320 --type-sizes AX3", "layout Card.swift --json"]
  static let options = [
    .json, Option("--outline", help: "Only what you wrote, with source lines and the reading order"),
  ]

  private let matrix: Matrix
  private let printsJSON: Bool
  private let isOutline: Bool

  init(_ arguments: Arguments) throws {
    matrix = try arguments.matrix()
    printsJSON = arguments.has("--json")
    isOutline = arguments.has("--outline")
  }

  func perform(_ proof: Proof, job: Int) throws -> [String] {
    var proof = proof
    proof.runOptions.keepsAccessibility = isOutline
    let studio = try Studio(proof, matrix.on(deviceOf: proof))
    return try studio.variants().map { variant in
      let cell = try studio.cell(variant)
      if isOutline { return printsJSON ? Outline(cell).json : Outline(cell).text }
      return printsJSON ? cell.json() : cell.outline
    }
  }

  func report(_ results: Results<[String]>) -> Status {
    let cells = Array(results.outputs.joined())
    Console.result(printsJSON ? JSON.document("cells", cells, gaps: results.gaps) : cells.joined(separator: "\n\n"))
    return .fine
  }
}
