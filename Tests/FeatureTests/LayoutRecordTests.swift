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
    #expect(record.entries[2].frame.origin == CGPoint(x: 148, y: 22))
    #expect([record.origin.release, record.origin.tools] == ["0.1.0", "Cairo 1.18.0"])
  }

  @Test func editorsMayChangeLineEndsAndEncodings() throws {
    let texts = [
      version1.replacing("\n", with: "\r\n"), "\u{FEFF}" + version1, version1.replacing("\n", with: " \n\n"),
    ]
    for data in texts.map({ Data($0.utf8) }) + [try #require(version1.data(using: .utf16))] {
      #expect(try LayoutRecord(parsing: data).text == LayoutRecord(parsing: Data(version1.utf8)).text)
    }
  }

  @Test func version2ListsWhatWasWrittenFromItsParent() throws {
    let stored = try record(of: Color.black.frame(width: 60, height: 20).padding(8))
    #expect(
      stored.layoutLines == [
        "cell 200 × 200", "padding  76 × 36 at 62, 82  insets 8 8 8 8", "  frame  60 × 20 at 8, 8  height 20  width 60",
        "    color  60 × 20 at 0, 0  color #000000",
      ])
    #expect(try record(of: Toggle("Gift", isOn: .constant(true))).entries.map(\.kind) == ["control", "text"])
  }

  /// Users have files like this in their repositories. Never change it.
  @Test func version2Parses() throws {
    let version2 = #"""
      proofsheet layout 2
      cell 320 × 64.5
      padding #"bar"  200 × 64.5 at -0.25, 4  insets 8 0 8 0
        text "Hi"  80 × 42.5 at 60, 8  2 lines  truncated  color #000000 at 60%  font 17 pt
      image  20 × 20 at 1, 2  name star
      # gap "'Map' is not drawn."
      # fault "“Hi” is clipped"
      # preview of "../../Card.swift"
      # made by Proofsheet 0.2.0 for iOS 26
      # made with Cairo 1.18.0

      """#
    let record = try LayoutRecord(parsing: Data(version2.utf8))
    #expect(
      record.entries.map(\.frame.origin) == [CGPoint(x: -0.25, y: 4), CGPoint(x: 59.75, y: 12), CGPoint(x: 1, y: 2)])
    #expect(record.entries[1].facts == ["color": "#000000 at 60%", "font": "17 pt"])
    #expect(record.text == version2)
    let edited = "\u{FEFF}" + version2.replacing("\n", with: " \r\n")
    #expect(try LayoutRecord(parsing: Data(edited.utf8)).text == version2)
  }

  @Test func oddNamesReadBack() throws {
    let stored = try record(of: Text("a").font(.custom("\u{301}My  \"Font\" \n", size: 9)))
    #expect(try LayoutRecord(parsing: Data(stored.text.utf8)).text == stored.text)
  }
}
