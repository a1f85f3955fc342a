import Proofsheet

struct GalleryCommand: PreviewCommand {
  static let name = "gallery"
  static let summary = "Writes a static site of all previews, to send to a designer"
  static let examples = ["gallery . --out site", "gallery Views --os 26 --locales en,de --out site"]
  static let options = [
    Option("--out", "DIR", help: "The folder for index.html and its files (default: output)"),
    Option("--title", "TEXT", help: "The site's heading (default: the first input's name)"),
    Option("--os", "LIST", help: "The looks of iOS (default: 18,26)"),
    Option("--appearances", "LIST", help: "The appearances (default: light,dark)"),
    Option("--every-width", help: "Tries each width even for a large view that reads its own, which is slow"), .watch,
  ]

  private let arguments: Arguments
  private let editions: [Matrix]
  private let folder: GalleryFolder

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    var matrix = try arguments.matrix()
    if !arguments.has("--os") { matrix.systems = [.iOS18, .iOS26] }
    if !arguments.has("--appearances") { matrix.appearances = [.light, .dark] }
    editions = matrix.editions
    folder = try GalleryFolder(arguments.outputFolder())
  }

  static func run(_ arguments: Arguments) throws -> Status {
    let inputs = try InputSet(arguments)
    // Each worker writes where its own file's settings say, and the index must find it all.
    let folder = inputs.arguments.text("--out")
    if let stray = inputs.files.first(where: { $0.arguments.text("--out") != folder }) {
      throw ProofsheetError("The settings give '\(stray.path)' a folder of its own, and a gallery has one. Give --out.")
    }
    guard inputs.arguments.has("--watch") else { return try PreviewRun<Self>.perform(inputs) }
    try Watcher<Self>(inputs).run()
  }

  var jobsPerPreview: Int { editions.count }

  func perform(_ proof: Proof, job: Int) throws -> GalleryEdition {
    let coverage: WidthCoverage = arguments.has("--every-width") ? .everyWidth : .everyWidthIfQuick
    return try GalleryEdition(of: proof, in: editions[job], coverage: coverage, writingTo: folder)
  }

  func report(_ results: Results<GalleryEdition>) throws -> Status {
    // A site of nothing but errors must not replace a good one.
    guard !results.previews.isEmpty else {
      Console.message("No preview could be drawn, so no gallery was written.")
      return .fine
    }
    let gaps = Dictionary(grouping: results.gaps, by: \.preview)
    let drawn = results.previews.map { name, editions in
      GalleryEntry(name: name, source: editions[0].source, content: .drawn(editions, gaps: gaps[name] ?? []))
    }
    let failed = results.failures.flatMap { failure in
      failure.previews.map { GalleryEntry(name: $0.name, source: $0.source, content: .failed(failure.message)) }
    }
    let entries = drawn + failed
    let page = GalleryPage(
      title: title, entries: entries, ids: PreviewNames.fileStems(entries.map(\.name)), modules: results.modules)
    Console.result(try folder.publish(page, reloadsItself: arguments.has("--watch")))
    return .fine
  }

  private var title: String {
    arguments.text("--title")
      ?? URL(filePath: FilePath.absolute(arguments.inputs[0])).deletingPathExtension().lastPathComponent
  }
}
