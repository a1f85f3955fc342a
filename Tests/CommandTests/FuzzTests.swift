import Foundation
import Testing

@testable import Proofsheet
@testable import ProofsheetRender
@testable import ProofsheetSource

/// Seeded mutations of valid input, for each reader that is our own. A reader may refuse, but must not trap or hang.
struct FuzzTests {
  private func mutations(of seed: String, count: Int = 400) -> [String] {
    var random = SeededNumbers(seed.utf8.count)
    func next(_ bound: Int) -> Int { random.next(below: bound) }
    let inserts = [
      "\"", "\\", "\n", "\0", "%", "$", "#", "{", "}", "<", ".", "-", "9999999999999999999999", "nan", "é", "\u{301}",
      "👍", "~~", "*", "@",
    ]
    return (0..<count).map { _ in
      var scalars = Array(seed.unicodeScalars)
      for _ in 0...next(4) {
        let start = next(scalars.count)
        scalars.replaceSubrange(
          start..<min(scalars.count, start + next(6)),
          with: next(3) == 0 ? [] : Array(inserts[next(inserts.count)].unicodeScalars))
      }
      return String(String.UnicodeScalarView(scalars))
    }
  }

  @Test func aStoredLayoutIsRefusedOrSurvivesARoundTrip() throws {
    let seed =
      "proofsheet layout 1\ncell 320 × 52.5\nvstack #\"a\"  10 × 20 at 0, -1.5\n  text \"b\\n\"  7 × 2 at 1, 1  2 lines  truncated\n"
    let original = try LayoutRecord(parsing: Data(seed.utf8))
    let records = mutations(of: seed).compactMap { try? LayoutRecord(parsing: Data($0.utf8)) }
    #expect(!records.isEmpty)
    for record in records {
      _ = LayoutDifference(from: record, to: original)
      #expect(try LayoutRecord(parsing: Data(record.text.utf8)).text == record.text)
    }
  }

  @Test func rewritingFindsNoMorePreviewsThanThereAre() {
    let seed =
      "#if os(iOS)\n@main struct A: PreviewProvider {}\n#endif\n#Preview(\"é\") { @Previewable @State var a = #selector(b)\n return B() }"
    for text in mutations(of: seed) {
      let file = ParsedFile(SourceFile(path: "A.swift", text: text), build: PhoneBuild())
      #expect(PreviewSite.all(in: file, path: "A.swift").count <= 2)
      #expect(NameScan(text).types.count <= 2)
    }
  }

  @Test func svgTidyingNeverGrowsWithoutBound() {
    let seed =
      "<svg width=\"1\"><g id=\"a\" clip-path=\"url(#a)\" transform=\"matrix(0.5,0)\"><use href=\"#a\" x=\"10.500000\"/><image href=\"data:x\"/></g></svg>"
    for text in mutations(of: seed) {
      #expect(SVGBody(cairoOutput: Data(text.utf8)).markup(idPrefix: "").count <= text.utf8.count + 8)
    }
  }

  @Test func waiversNameOnlyLinesOfTheFile() {
    for text in mutations(
      of: "Text(a)\n  .frame(height: 1) // proofsheet:ignore overflow, clipped\n// proofsheet:ignore-file\n")
    {
      #expect(
        SourceText(path: "A.swift", text: text).waivers.byLine.keys.allSatisfy(
          (0...text.unicodeScalars.count { $0 == "\n" } + 1).contains))
    }
  }

  @Test func deviceNamesGiveAKnownSizeOrAnError() {
    for text in mutations(of: "iPad Pro 12.9 landscape 1/2") {
      if let device = try? Device(text) { #expect(Device.all.contains { $0.size == device.size }) }
    }
  }

  @MainActor @Test func formatsAndMarkdownAlwaysGiveAText() throws {
    for text in mutations(of: "**a** ~~b~~ [c](d) %2$@ %.1f %% `e`", count: 150) {
      var key = LocalizedStringKey.StringInterpolation(literalCapacity: 0, interpolationCount: 1)
      key.appendLiteral(text)
      key.appendInterpolation(1)
      let cell = try Proof("fuzz") { [key] in Text(LocalizedStringKey(stringInterpolation: key)) }.quiet.cells(
        Matrix(widths: [60], typeSizes: [.large]))[0]
      #expect(cell.views.map(\.kind) == ["text"])
    }
  }
}

extension Proof {
  fileprivate var quiet: Proof {
    var proof = self
    proof.onWarning = { _ in }
    return proof
  }
}
