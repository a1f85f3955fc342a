import Foundation
import ProofsheetTesting
import Testing

/// The text of a sheet, read from its SVG's text layer in the order in which it is drawn.
@MainActor struct SheetText {
  /// Runs that follow each other on one baseline make one line, with " | " between those that do not touch.
  let whole: String

  /// Without the devices and the type sizes along a map's edges, which are much the same on every sheet.
  var text: String { whole.replacing(/(\d+\n.*\n)+iPhone \| iPad\nXS\n(.*\n){10}AX5/, with: "(axes)") }

  init(
    of view: some View, _ matrix: Matrix, layout: PreviewLayout = .device, options: RenderOptions = RenderOptions()
  ) throws {
    let folder = URL.temporaryDirectory.appending(path: "proofsheet-captions-\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    var proof = Proof("Card", layout: layout) { return view }
    proof.onWarning = { _ in }
    var options = options
    options.formats = [.svg]
    try proof.render(matrix, options: options, to: folder.path)
    let files = try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
    let file = try #require(files.first { $0.pathExtension == "svg" })

    var lines: [String] = []
    var previous: Run?
    for run in try String(contentsOf: file, encoding: .utf8).split(separator: "\n").compactMap(Run.init) {
      if let previous, previous.baseline == run.baseline {
        let touches = abs(run.start - previous.end) < 1
        lines[lines.count - 1] += touches ? run.text : " | " + run.text
      } else {
        lines.append(run.text)
      }
      previous = run
    }
    // A line number would tie the expected text to the place of its test.
    whole = lines.joined(separator: "\n").replacing(/\.swift:\d+/, with: ".swift:LINE").replacing(
      /line \d+/, with: "line N")
  }
}

/// One `<text>` element.
private struct Run {
  let start: Double
  let end: Double
  let baseline: Double
  let text: String

  init?(_ line: Substring) {
    guard line.hasPrefix("<text ") else { return nil }
    let pattern = /<text x="(?<x>[^"]+)" y="(?<y>[^"]+)".* textLength="(?<length>[^"]+)"[^>]*>(?<text>.*)<\/text>/
    guard let match = line.firstMatch(of: pattern.matchingSemantics(.unicodeScalar)) else { return nil }
    guard let x = Double(match.x), let y = Double(match.y), let length = Double(match.length) else { return nil }
    start = x
    end = x + length
    baseline = y
    let entities = ["&lt;": "<", "&gt;": ">", "&#39;": "'", "&quot;": "\""]
    text = entities.reduce(String(match.text)) { $0.replacing($1.key, with: $1.value) }
  }
}
