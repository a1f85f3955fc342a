import Proofsheet
import ProofsheetSource

struct CompareCommand: PreviewCommand {
  static let name = "compare"
  static let summary = "Draws a git revision and the working tree, and says what changed"
  static let examples = ["compare . --base main", "compare Views --base HEAD --widths 320,744 --out review"]
  static let options = [
    Option("--base", "REF", help: "The branch, tag or commit to compare the working tree with"), .out, .json,
  ]

  private static let summaryName = "summary.md"
  private static let reportName = "report.html"

  private let matrix: Matrix

  init(_ arguments: Arguments) throws { matrix = try arguments.matrix() }

  /// A preview keeps its name whichever other files are skipped.
  var numbersNamesPerFile: Bool { true }

  func perform(_ proof: Proof, job: Int) throws -> Portrait { try Portrait(of: proof, in: matrix) }

  /// One side has nothing to say alone.
  func report(_ results: Results<Portrait>) -> Status { .fine }

  static func run(_ given: Arguments) throws -> Status {
    var new = try InputSet(given)
    let arguments = new.arguments
    _ = try CommandSet<Self>(new)
    let tree = try baseTree(for: arguments)
    let folder = try arguments.outputFolder()
    var old = try InputSet(given, in: tree)

    var skipped = Set<String>()
    if !arguments.has("--preview") {
      let outputs = [summaryName, reportName].map { FilePath.absolute(folder.path(of: $0)) }
      let comparison = InputComparison(tree: tree) { outputs.contains(FilePath.absolute($0)) }
      skipped = try comparison.unchangedFiles(from: old, to: new)
    }
    old.skip { skipped.contains(tree.relativePath(of: $0)) }
    new.skip { skipped.contains(tree.relativePath(of: $0)) }

    let after = try PreviewRun<Self>.results(of: new)
    // The base's errors and warnings are past mending, and name files of the copy.
    let before = try Console.withoutMessages { try PreviewRun<Self>.results(of: old).results }
    if skipped.isEmpty, after.results.isEmpty, before.isEmpty { throw noPreviews(for: arguments) }

    let review = Review(
      from: side(of: before, in: tree), to: side(of: after.results, in: tree), base: tree.title,
      skippedFileCount: skipped.count, gaps: after.results.gaps)
    try publish(review, to: folder, asJSON: arguments.has("--json"))
    return max(after.status, review.hasChanges ? .faults : .fine)
  }

  private static func baseTree(for arguments: Arguments) throws -> BaseTree {
    guard let revision = arguments.text("--base") else {
      throw ProofsheetError("'compare' needs a revision to compare with. Add --base main, or --base HEAD.")
    }
    let repository = try Repository(containing: arguments.inputs[0])
    if let stranger = arguments.inputs.first(where: { repository.relativePath(of: $0) == nil }) {
      throw ProofsheetError("'\(stranger)' is outside the repository '\(repository.top)'. Compare it on its own.")
    }
    return try BaseTree(of: revision, in: repository)
  }

  private static func side(of results: Results<Portrait>, in tree: BaseTree) -> Review.Side {
    var side = Review.Side()
    for var portrait in results.outputs {
      portrait.file = tree.relativePath(of: portrait.file)
      side.portraits.append(portrait)
    }
    for failure in results.failures {
      side.problems.append(failure.message)
      side.failed += failure.previews.map {
        (file: tree.relativePath(of: $0.source.file), name: failure.isOfFile ? nil : $0.name)
      }
    }
    return side
  }

  @MainActor private static func publish(_ review: Review, to folder: OutputFolder, asJSON: Bool) throws {
    let files = [
      try folder.write(Data(review.markdown.utf8), named: summaryName),
      try folder.write(Data(review.html.utf8), named: reportName),
    ]
    for line in asJSON ? [review.json] : review.lines + files.map(\.path) { Console.result(line) }
  }

  private static func noPreviews(for arguments: Arguments) -> ProofsheetError {
    let names = arguments.texts("--preview").map { "'\($0)'" }
    let subject = names.isEmpty ? "a preview" : "a preview named \(Spelling.list(names, last: "or"))"
    return ProofsheetError("Neither side has \(subject). See 'proofsheet list'.")
  }
}
