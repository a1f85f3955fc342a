import Proofsheet

struct AnimateCommand: PreviewCommand {
  static let name = "animate"
  static let summary = "Animates the change between two widths, or a step"
  static let examples = [
    "animate Card.swift --widths 402,320", "animate Card.swift --widths 320,744 --sweep",
    "animate Card.swift --do 'tap Details'",
  ]
  static let options = [
    .out, .json,
    Option("--sweep", help: "Changes the width gradually, with a real layout and the guides in every frame"),
    Option("--reduce-motion", help: "Turns Reduce Motion on in the environment"),
  ]

  private static let nothingToFilm = ProofsheetError(
    "'animate' needs exactly two widths and no devices (--widths 402,320), or a step at one width (--do 'tap Add').")

  private let matrix: Matrix
  private let motion: Motion
  private let filmsWidths: Bool
  /// Nil for JSON, which writes no picture.
  private let folder: OutputFolder?

  init(_ arguments: Arguments) throws {
    matrix = try arguments.matrix()
    motion = arguments.has("--sweep") ? .sweep : .transition
    filmsWidths = matrix.widths.count == 2 && matrix.devices.isEmpty
    // A preview may bring its own steps, which only its file tells.
    let mayFilmStep = matrix.widths.count + matrix.devices.count <= 1 && motion != .sweep
    guard filmsWidths || mayFilmStep else { throw Self.nothingToFilm }
    folder = arguments.has("--json") ? nil : try arguments.outputFolder()
  }

  /// The paths of the files that it wrote, or the cells as JSON.
  func perform(_ proof: Proof, job: Int) throws -> [String] {
    guard filmsWidths || !(proof.steps + matrix.steps).isEmpty else { throw Self.nothingToFilm }
    let films =
      try filmsWidths
      ? proof.films(from: matrix.widths[0], to: matrix.widths[1], motion: motion, matrix: matrix)
      : proof.filmsOfLastStep(matrix)
    guard let folder else { return try films.flatMap { try $0.json() } }
    return try films.flatMap { try $0.write(to: folder) }
  }

  func report(_ results: Results<[String]>) -> Status {
    let lines = Array(results.outputs.joined())
    Console.result(folder == nil ? JSON.document("cells", lines, gaps: results.gaps) : lines.joined(separator: "\n"))
    return .fine
  }
}
