import AdaptiveStacks
import Foundation
import Testing

@testable import Proofsheet

/// The names of arrangements, in views of the kinds that apps have.
@MainActor struct NamingTests {
  private struct BySizeClass<Compact: View, Regular: View>: View {
    @ViewBuilder let compact: Compact
    @ViewBuilder let regular: Regular
    @Environment(\.horizontalSizeClass) private var sizeClass

    var body: some View {
      if sizeClass == .compact { compact } else { regular }
    }
  }

  private struct TwoGrids: View {
    @Environment(\.horizontalSizeClass) private var sizeClass

    var body: some View {
      Grid {
        if sizeClass == .compact { Pair() } else { GridRow { Pair() } }
      }
    }
  }

  private struct Badge: View {
    static let line = #line
    @Environment(\.horizontalSizeClass) private var sizeClass

    var body: some View {
      if sizeClass == .compact {
        Image(systemName: "star")
      } else {
        Image(systemName: "heart")
      }
    }
  }

  @Test func branchesThatAreAlikeGoByTheirLines() throws {
    let study = try Surveyor(Studio(Proof("Badge") { Badge() }, Matrix())).study()
    #expect(study.arrangements.map(\.words) == ["image of line \(Badge.line + 5)", "image of line \(Badge.line + 7)"])
  }

  private struct Item: Identifiable {
    let id = 1
    let name = "Name"
  }

  private func tags(_ count: Int) -> some View {
    WrappingRow(spacing: .zero) { ForEach(0..<count, id: \.self) { box("\($0)", 100 + CGFloat($0)) } }
  }

  private func layouts(ofSheetOf view: some View) throws -> Int {
    var proof = Proof("Card") { view }
    var count = 0
    proof.onProgress = { count += 1 }
    _ = try Surveyor(Studio(proof, Matrix())).study()
    return count
  }

  @Test func aFewWrappedViewsAreNamedByTheirRows() throws {
    // Seven boxes of 100 to 106 pt: three fit in 320, and all in 721.
    #expect(try Studied(tags(7)).names == ["3 rows", "2 rows", "row"])
  }

  @Test func manyWrappedViewsAreOneArrangementAndCostNoBisecting() throws {
    #expect(try Studied(tags(40)).names == ["one arrangement"])
    #expect(try layouts(ofSheetOf: tags(40)) == layouts(ofSheetOf: box("a")))
  }

  @Test func aWrappingLayoutInEachRowOfAListHasFewArrangements() throws {
    let rows = VStack { ForEach(4..<9) { tags($0) } }
    #expect(try Studied(rows).names == ["wrapped", "wrapped or row", "row"])
  }

  @Test func aGridIsNamedByItsColumnsWhereTheyChange() throws {
    #expect(try Studied(TwoGrids()).names == ["1 column", "2 columns"])
    let gridOrColumn = BySizeClass(compact: { VStack { Pair() } }, regular: { Grid { GridRow { Pair() } } })
    #expect(try Studied(gridOrColumn).names == ["column", "grid"])
  }

  @Test func aBranchIsNamedBeforeWhatSwitchesInsideIt() throws {
    let editor = BySizeClass(
      compact: { Form { LabeledContent("Dough", value: "Plain") } }, regular: { HStack { Pair() } })
    #expect(try Studied(editor).names == ["Form + “Dough” column", "Form + “Dough” row", "row"])
  }

  @Test func aTableIsNamedByItsColumns() throws {
    let table = Table([Item()]) {
      TableColumn("First", value: \.name)
      TableColumn("Second", value: \.name)
    }
    #expect(try Studied(table).names == ["1 column", "2 columns"])
  }

  @Test func theLegendNamesTheStackThatTheUserWrote() throws {
    let stack = VStack { AdaptiveStack(condition: .width(below: 400)) { Pair() } }
    #expect(try Studied(stack).study.legend.map(\.origin.typeName) == ["AdaptiveStack", "AdaptiveStack"])
  }
}
