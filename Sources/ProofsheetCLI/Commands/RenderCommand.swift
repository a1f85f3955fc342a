import Proofsheet

struct RenderCommand: PreviewCommand {
  static let name = "render"
  static let summary = "Draws a sheet of each preview"
  static let examples = [
    "render Card.swift", "render Views --widths 320,744 --type-sizes all --appearances light,dark",
  ]
  static let options = [
    .out, Option("--format", "LIST", help: "png, svg (default: png,svg)"),
    .shard, Option("--cells", help: "One bare picture for each cell, in place of a sheet"),
    Option("--no-guides", help: "Leaves out rulers, threshold guides and the marks on faulty cells"),
    Option("--scroll-content", help: "Draws all of each scroll view's content, with the viewport's edge marked"),
  ]

  private let matrix: Matrix
  private let folder: OutputFolder
  private var options = RenderOptions()

  init(_ arguments: Arguments) throws {
    matrix = try arguments.matrix()
    if arguments.has("--format") {
      options.formats = try arguments.choices("--format", from: Format.allCases.map { ($0.rawValue, $0) })
    }
    if arguments.has("--cells") { options.figure = .cells }
    options.showsGuides = !arguments.has("--no-guides")
    folder = try OutputFolder(arguments.text("--out") ?? "output")
  }

  func perform(_ proof: Proof, job: Int) throws -> [OutputFolder.Entry] {
    try proof.render(matrix, options: options, to: folder)
  }

  func report(_ results: Results<[OutputFolder.Entry]>) -> Status {
    for entry in results.outputs.joined() { Console.result(entry.path) }
    return .fine
  }
}
