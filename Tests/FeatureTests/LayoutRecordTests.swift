import Foundation
import Testing

@testable import Proofsheet

@MainActor struct LayoutRecordTests {
  /// Users have files like this in their repositories. Never change it.
  private let version1 = #"""
    proofsheet layout 1
    cell 320 × 64.5
    hstack #"bar"  200 × 64.5 at -0.25, 0
      text "Say \"hi\"\n"  80 × 42.5 at 60, 11  2 lines  truncated
      image  20 × 20 at 148, 22
    # made with Cairo 1.18.0

    """#

  @Test func version1Parses() throws {
    let record = try LayoutRecord(parsing: Data(version1.utf8))
    let frame = CGRect(x: 60, y: 11, width: 80, height: 42.5)
    #expect(
      record.entries[1]
        == .init(depth: 1, kind: "text", text: "Say \"hi\"\n", frame: frame, lineCount: 2, isTruncated: true))
    #expect(record.text == version1)
  }

  @Test func editorsMayChangeLineEndsAndEncodings() throws {
    let texts = [
      version1.replacing("\n", with: "\r\n"), "\u{FEFF}" + version1, version1.replacing("\n", with: " \n\n"),
    ]
    for data in texts.map({ Data($0.utf8) }) + [try #require(version1.data(using: .utf16))] {
      #expect(try LayoutRecord(parsing: data).text == version1)
    }
  }

  private func words(_ old: some View, _ new: some View) throws -> [String] {
    let records = try [AnyView(old), AnyView(new)].map { view in
      LayoutRecord(try Proof("") { view }.cells(Matrix(widths: [200], height: 200, typeSizes: [.large]))[0], tools: "")
    }
    let difference = LayoutDifference(from: records[0], to: records[1])
    return difference.substance + difference.geometry
  }

  @Test func differencesInWords() throws {
    #expect(try words(Text("Reset"), Text("Reset").offset(y: 4)) == ["'Reset' moved 4 pt down"])
    #expect(try words(Text("Reset"), Text("Reset").lineLimit(1).frame(width: 30)).first == "'Reset' is now truncated")
    #expect(
      try words(Text("Reset all"), Text("Reset all").frame(width: 55)).first == "'Reset all' now has 2 lines, not 1")
    #expect(try words(HStack { Pair() }, VStack { Pair() }).first == "row became column")
    #expect(try words(box("a"), box("a", 70)).first == "'a' is now 70 × 20, not 60 × 20")
    func column(_ titles: String...) -> some View { VStack { ForEach(titles, id: \.self) { Text($0) } } }
    #expect(try words(column("A", "B"), column("A", "X", "B")).first == "'X' is new")
    #expect(try words(column("A", "X", "B"), column("A", "B")).first == "'X' is gone")
  }

  @Test func aViewWithAnIdentifierIsNotTakenForItsNeighbour() throws {
    func column(_ ids: String...) -> some View { VStack(spacing: 0) { ForEach(ids, id: \.self) { box($0) } } }
    #expect(try words(column("a", "b", "c"), column("b", "c")).first == "'a' is gone")
  }
}
