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
    Option("--no-guides", help: "Leaves out rulers, threshold guides and the marks on faulty cells"),
    Option("--annotate", "LIST", help: Annotation.allCases.map(\.rawValue).joined(separator: ", ")),
    Option("--explain", "VIEW", help: "Shows the offered and the taken size of the view with this identifier or text"),
    Option("--crop", "VIEW", help: "Crops each cell to the view with this identifier or text"),
    Option("--device-outline", help: "Draws a plain bezel around each cell"),
    Option("--background", "COLOR", help: "transparent, white, black, or a hex colour such as #F2F2F7"),
    Option("--margin", "POINTS", help: "Room around the picture"),
    Option("--theme", "THEME", help: "light or dark, for the paper, and for the cells unless --appearances is given"),
    Option("--docc", help: "Writes name@2x.png and name~dark@2x.png"),
    Option("--scroll-content", help: "Draws all of each scroll view's content, with the viewport's edge marked"),
    Option("--watch", help: "Draws again whenever an input is saved"),
    Option("--verify", help: "Writes nothing, and gives status 1 if the files on disk are out of date"), .shard,
  ]

  private let arguments: Arguments
  private var matrix: Matrix
  private let folder: OutputFolder
  private var options = RenderOptions()

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    matrix = try arguments.matrix()
    for pair in [["--cells", "--arrangements"], ["--watch", "--verify"]] where pair.allSatisfy(arguments.has) {
      throw ProofsheetError("\(Spelling.list(pair)) do not go together. Choose one.")
    }
    if arguments.has("--format") {
      options.formats = try arguments.choices("--format", from: Format.allCases.map { ($0.rawValue, $0) })
    }
    options.figure = arguments.has("--cells") ? .cells : arguments.has("--arrangements") ? .arrangements : .sheet
    options.annotations = Set(try arguments.choices("--annotate", from: Annotation.allCases.map { ($0.rawValue, $0) }))
    options.showsGuides = !arguments.has("--no-guides")
    options.showsDeviceOutline = arguments.has("--device-outline")
    options.usesDocCNames = arguments.has("--docc")
    options.explainedView = arguments.text("--explain")
    options.croppedView = arguments.text("--crop")
    options.background = try arguments.text("--background").map(Self.color)
    options.margin = try arguments.number("--margin", in: 0...2_000).map { CGFloat($0) }
    options.theme = try arguments.choices("--theme", from: ["light": ColorScheme.light, "dark": .dark]).last ?? .light
    if !arguments.has("--appearances") {
      matrix.appearances = options.usesDocCNames ? [.light, .dark] : [options.theme]
    }
    folder = try OutputFolder(arguments.text("--out") ?? "output", verifying: arguments.has("--verify"))
  }

  static func run(_ arguments: Arguments) throws -> Status {
    let settled = try InputSet(arguments).arguments
    guard settled.has("--watch") else { return try PreviewRun<Self>.perform(arguments) }
    _ = try Self(settled)
    try Watcher(inputs: arguments.inputs).run { _ = Status.catching { try PreviewRun<Self>.perform(arguments) } }
  }

  func perform(_ proof: Proof, job: Int) throws -> Rendering { try proof.render(matrix, options: options, to: folder) }

  func report(_ results: Results<Rendering>) throws -> Status {
    let renderings = results.outputs
    let shard = try arguments.shard()
    var stem = FileName.stem(
      for: arguments.text("--preview")
        ?? URL(filePath: arguments.inputs[0]).standardizedFileURL.deletingPathExtension().lastPathComponent)
    if shard.count > 1 { stem += ".shard\(shard.index + 1)" }
    // While watching, a page that would lose a preview to a crash keeps its last good state.
    let isWatching = arguments.has("--watch")
    let documents =
      isWatching && !results.failures.isEmpty
      ? [] : try Rendering.writeDocuments(of: renderings, stem: stem, to: folder, watchesForChanges: isWatching)
    let files = renderings.flatMap(\.files) + documents
    guard arguments.has("--verify") else {
      for file in files { Console.result(file.path) }
      return .fine
    }
    let stale = files.filter(\.wasStale)
    for file in stale { Console.result("Out of date: \(file.path)") }
    Console.result(
      stale.isEmpty
        ? "\(Spelling.count(files.count, "file")) up to date."
        : "Run the command without --verify to renew \(stale.count == 1 ? "it" : "them").")
    return stale.isEmpty ? .fine : .faults
  }

  private static func color(_ text: String) throws -> Color {
    let named: [String: Color] = [
      "transparent": .clear, "clear": .clear, "none": .clear, "white": .white, "black": .black,
    ]
    if let color = named[text.lowercased()] { return color }
    var digits = String(text.trimmingPrefix("#"))
    if digits.count == 3 { digits = digits.map { "\($0)\($0)" }.joined() }
    guard [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit),
      let value = Int(digits.count == 6 ? digits + "FF" : digits, radix: 16)
    else {
      throw ProofsheetError(
        "'\(text)' is not a colour. Use transparent, white, black, or a hex colour such as '#F2F2F7'.")
    }
    return Color(RGBA(hex: value >> 8, alpha: Double(value & 255) / 255))
  }
}
