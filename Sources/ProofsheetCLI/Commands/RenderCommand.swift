import Proofsheet

struct RenderCommand: PreviewCommand {
  static let name = "render"
  static let summary = "Draws a sheet of each preview, or figures for documents"
  static let examples = [
    "render Card.swift", "render Views --widths 320,744 --type-sizes all --appearances light,dark",
    "render Card.swift --format html --watch",
    "render Card.swift --cells --widths 402 --type-sizes large --annotate spacing --docc",
  ]
  static let options = [
    .out, Option("--format", "LIST", help: "png, svg, pdf, html (default: png,svg)"),
    Option("--cells", help: "One bare picture for each cell, in place of a sheet"),
    Option("--arrangements", help: "Each arrangement side by side with its widths, in place of a sheet"),
    Option("--flip", help: "The two cells around each breakpoint and why it flips, in place of a sheet"),
    Option("--no-guides", help: "Leaves out the map, the gauges and the marks beside faulty cells"),
    Option("--annotate", "LIST", help: Annotation.allCases.map(\.rawValue).joined(separator: ", ")),
    Option(
      "--explain", "VIEW", help: "Shows the offered and the taken size of the view with this identifier, text or type"),
    Option("--crop", "VIEW", help: "Crops each cell to the view with this identifier, text or type"),
    Option("--device-outline", help: "Draws a bezel around each cell, and a device's status bar and cut-out"),
    Option("--background", "COLOR", help: "transparent, white, black, or a hex colour such as #F2F2F7"),
    Option("--margin", "POINTS", help: "Room around the picture"),
    Option("--max-size", "PIXELS", help: "Lowers the scale of a PNG until no side is longer"),
    Option("--theme", "THEME", help: "light or dark, for the paper, and for the cells unless --appearances is given"),
    Option("--docc", help: "Writes name@2x.png and name~dark@2x.png"),
    Option("--scroll-content", help: "Draws all of each scroll view's content, with the viewport's edge marked"),
    .watch,
    Option("--verify", help: "Writes nothing, and gives status 1 if the files on disk are out of date"), .shard,
  ]

  private static let exclusivePairs = [
    ["--cells", "--arrangements"], ["--cells", "--flip"], ["--arrangements", "--flip"], ["--watch", "--verify"],
  ]

  private let arguments: Arguments
  private var matrix: Matrix
  private let options: RenderOptions
  private let folder: OutputFolder

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    matrix = try arguments.matrix()
    for pair in Self.exclusivePairs where pair.allSatisfy(arguments.has) {
      throw ProofsheetError("\(Spelling.list(pair)) do not go together. Choose one.")
    }
    options = try arguments.renderOptions()
    if !arguments.has("--appearances") {
      matrix.appearances = options.usesDocCNames ? [.light, .dark] : [options.theme]
    }
    folder = try arguments.outputFolder()
  }

  static func run(_ arguments: Arguments) throws -> Status {
    let inputs = try InputSet(arguments)
    guard inputs.arguments.has("--watch") else { return try PreviewRun<Self>.perform(inputs) }
    try Watcher<Self>(inputs).run()
  }

  var hasDraft: Bool { options.draft != nil }

  static func mayShowChange(_ output: Rendering) -> Bool {
    output.files.isEmpty || output.files.contains(where: \.wasStale)
  }

  func drawDraft(of proof: Proof) throws {
    if let draft = options.draft { _ = try proof.render(matrix, options: draft, to: folder) }
  }

  func perform(_ proof: Proof, job: Int) throws -> Rendering { try proof.render(matrix, options: options, to: folder) }

  func report(_ results: Results<Rendering>) throws -> Status {
    let renderings = results.outputs
    var files = renderings.flatMap(\.files)
    // While watching, a page that would lose a preview to a crash keeps its last good state.
    let isWatching = arguments.has("--watch")
    if !isWatching || results.failures.isEmpty {
      files += try Rendering.writeDocuments(
        of: renderings, stem: documentStem(), to: folder, watchesForChanges: isWatching)
    }
    if arguments.has("--verify") { return reportStaleness(of: files) }
    for file in files { Console.result(file.path) }
    return .fine
  }

  /// The name of the documents that hold all previews: that of the one asked for, or else that of the first input.
  private func documentStem() throws -> String {
    let firstInput = URL(filePath: arguments.inputs[0]).standardizedFileURL
    let name = arguments.text("--preview") ?? firstInput.deletingPathExtension().lastPathComponent
    let stem = FileName.stem(for: name)
    let shard = try arguments.shard()
    return shard.count > 1 ? "\(stem).shard\(shard.number)" : stem
  }

  @MainActor private func reportStaleness(of files: [OutputFolder.Entry]) -> Status {
    let stale = files.filter(\.wasStale)
    guard !stale.isEmpty else {
      Console.result("\(Spelling.count(files.count, "file")) up to date.")
      return .fine
    }
    for file in stale { Console.result("Out of date: \(file.path)") }
    Console.result("Run the command without --verify to renew \(stale.count == 1 ? "it" : "them").")
    return .faults
  }
}
