import Foundation
import Testing

@testable import Proofsheet

@MainActor struct ViewFindingTests {
  private struct PriceTag<Content: View>: View {
    let content: Content
    var body: some View { content.padding(5) }
  }

  private func cell(@ViewBuilder _ view: @escaping @MainActor () -> some View) throws -> Cell {
    try Proof("Card", content: view).cells(Matrix(widths: [200], typeSizes: [.large]))[0]
  }

  @Test func aTypeHasTheFrameOfItsBodyWithoutOuterModifiers() throws {
    let cell = try cell { PriceTag(content: box("a")).padding(10) }
    // The box is 60 by 20, and is centred in 200.
    for name in ["PriceTag", "ViewFindingTests.PriceTag"] {
      #expect(try cell.frame(name) == CGRect(x: 65, y: 10, width: 70, height: 30))
    }
  }

  @Test func aBodyOfSeveralViewsCountsOnceForEachUse() throws {
    let cell = try cell { VStack(spacing: 10) { ForEach(0..<2) { _ in Pair() } } }
    #expect(try cell.frame("Pair") == CGRect(x: 70, y: 0, width: 60, height: 50))
  }

  @Test func aUseThatCanBeSeenComesFirstAndAnIdentifierBeforeAny() throws {
    let tags = VStack(spacing: 0) {
      PriceTag(content: box("a")).opacity(0)
      PriceTag(content: box("b"))
    }
    #expect(try cell { tags }.frame("PriceTag").minY == 30)
    #expect(try cell { PriceTag(content: box("PriceTag")) }.frame("PriceTag").width == 60)
  }

  @Test(arguments: [
    ("PriceTga", "Did you mean 'PriceTag'?"),
    ("Banner", "It has PriceTag and Pair. Name any other view with .accessibilityIdentifier(_:)."),
  ])
  func anUnknownNameGetsAHint(name: String, hint: String) throws {
    let cell = try cell { NavigationStack { List { PriceTag(content: Pair()) } } }
    let error = #expect(throws: ProofsheetError.self) { try cell.view(name) }
    #expect(
      error?.description == "'Card' has no view with the identifier, text or type '\(name)' at 200 pt, large. \(hint)")
  }
}
