import Foundation
import Testing

@testable import Proofsheet

@MainActor func record(of view: some View) throws -> LayoutRecord {
  LayoutRecord(try Proof("") { view }.cells(Matrix(widths: [200], height: 200, typeSizes: [.large]))[0])
}

@MainActor struct LayoutDifferenceTests {
  /// The old side goes through its stored form.
  private func difference(_ old: some View, _ new: some View) throws -> CellDifference {
    let stored = try LayoutRecord(parsing: Data(record(of: old).text.utf8))
    return CellDifference(old: stored, new: try record(of: new), pixels: nil, scale: 1)
  }

  private func causes(_ old: some View, _ new: some View) throws -> [String] {
    let difference = try difference(old, new)
    return difference.exists ? difference.changes.causes.map(\.words) : []
  }

  private func column(_ titles: String...) -> some View { VStack { ForEach(titles, id: \.self) { Text($0) } } }

  @Test func contentAndArrangement() throws {
    #expect(try causes(HStack { Pair() }, VStack { Pair() }) == ["row became column"])
    #expect(try causes(column("A", "B"), column("A", "X", "B")) == ["'X' is new"])
    #expect(try causes(column("A", "X", "B"), column("A", "B")) == ["'X' is gone"])
    #expect(try causes(Image(systemName: "star"), Image(systemName: "bell")) == ["image star became bell"])
  }

  @Test func lengthsAndColoursHaveBothValues() throws {
    #expect(try causes(box("a").padding(.leading, 16), box("a").padding(.leading, 20)) == ["padding 16 became 20"])
    #expect(try causes(VStack { Pair() }, VStack(spacing: 2) { Pair() }) == ["spacing default became 2"])
    #expect(try causes(box("a"), box("a", 70)) == ["width 60 became 70"])
    #expect(try causes(Text("A"), Text("A").bold()) == ["font 17 pt became 17 pt weight 600"])
    #expect(try causes(Color.black, Color.white.opacity(0.5)) == ["colour #000000 became #ffffff at 50%"])
    let corners = try causes(RoundedRectangle(cornerRadius: 8), RoundedRectangle(cornerRadius: 12))
    #expect(corners == ["corner radius 8 became 12"])
  }

  @Test func effectsHaveBothValues() throws {
    #expect(try causes(box("a"), box("a").opacity(0.5)) == ["opacity 1 became 0.5"])
    let shadow = try causes(box("a"), box("a").shadow(color: .black.opacity(0.2), radius: 8, y: 2))
    #expect(shadow == ["shadow none became #000000 at 20%, radius 8, offset 0 2"])
    #expect(try causes(Color.black.opacity(0.5), Color.white.opacity(0.5)) == ["colour #000000 became #ffffff"])
  }

  @Test func aFontIsOneCauseAtAllTypeSizes() {
    func showing(_ cell: String, _ words: String) -> Cause.Showing {
      var change = Change(.length, words, at: SourceLine(file: "Card.swift", line: 3))
      change.noun = "font"
      return Cause.Showing(preview: "Card", cell: cell, changes: [change])
    }
    let causes = Cause.all(in: [showing("large", "font 17 became 22"), showing("xxLarge", "font 21 became 26")])
    #expect(causes.map { $0.headline() } == ["font 17 became 22 (other values in other cells) at Card.swift:3"])
    #expect(causes[0].extent() == "in 'Card' (large, xxLarge)")
  }

  @Test func cutTextComesBeforeWordingAndLengths() throws {
    func card(_ title: String, width: CGFloat) -> some View {
      VStack {
        Text(title)
        Text("Reset").lineLimit(1).frame(width: width)
      }
    }
    #expect(
      try causes(card("A", width: 80), card("B", width: 30)) == [
        "'Reset' is now truncated", "'A' became 'B'", "width 80 became 30",
      ])
  }

  @Test func aMoveIsToldOnlyWhereNothingExplainsIt() throws {
    #expect(try causes(Text("Reset"), Text("Reset").offset(y: 4)) == ["'Reset' moved 4 pt down"])
  }

  @Test func aControlsValueCountsWithoutAPicture() throws {
    let toggles = [true, false].map { Toggle("Gift", isOn: .constant($0)) }
    #expect(try causes(toggles[0], toggles[1]) == ["a control's value or look changed"])
  }

  @Test func aRefactorIsNoDifference() throws {
    let split = Text("A").padding(.horizontal, 16).padding(.vertical, 8).background(.yellow)
    let whole = Text("A").padding(EdgeInsets(top: 8, leading: 16, bottom: 8, trailing: 16))
    #expect(try causes(split, HStack { whole.background(Color.yellow).overlay(Color.clear) }) == [])
    #expect(try causes(split, whole.background(.yellow).foregroundStyle(.white)) == ["colour #000000 became #ffffff"])
  }

  @Test func aViewWithAnIdentifierIsNotTakenForItsNeighbour() throws {
    func column(_ ids: String...) -> some View { VStack(spacing: 0) { ForEach(ids, id: \.self) { box($0) } } }
    #expect(try causes(column("a", "b", "c"), column("b", "c")).first == "'a' is gone")
  }

  @Test func aFaintChangeIsMarkedFaintly() {
    let old = Bitmap(width: 3, height: 1, pixels: [0xFFFF_FFFF, 0xFFFF_FFFF, 0xFFFF_FFFF])
    let new = Bitmap(width: 3, height: 1, pixels: [0xFFFF_FFFF, 0xFFFB_FBFB, 0xFF00_0000])
    let marks = PixelDifference(reference: old, actual: new, perceptualPrecision: 1).markedCopy().pixels
    let greens = marks.map { RGBA(pixel: $0).green }
    #expect(marks[0] == 0xFFFF_FFFF)
    #expect((0.9..<0.96).contains(greens[1]))
    #expect(marks[2] == 0xFFE0_1030)
  }
}
