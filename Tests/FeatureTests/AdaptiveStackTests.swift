import ProofsheetTesting
import Testing

@testable import AdaptiveStacks

@MainActor struct AdaptiveStackTests {
  /// "C" for a column and "R" for a row: compact and then regular, each at large, xxxLarge and accessibility1.
  private func pattern(_ view: some View) throws -> String {
    try [320, 700].flatMap { width in
      try [DynamicTypeSize.large, .xxxLarge, .accessibility1].map {
        try layout(of: view, width: width, typeSize: $0).isColumn() ? "C" : "R"
      }
    }.joined()
  }

  @Test func conditionsAndOperators() throws {
    let cases: [(StackCondition, String)] = [
      (.compact, "CCCRRR"), (.regular, "RRRCCC"), (.accessible, "RRCRRC"), (.compactAccessible, "RRCRRR"),
      (.regularAccessible, "RRRRRC"), (.typeSize(atLeast: .xxxLarge), "RCCRCC"), (!.accessible, "CCRCCR"),
      (.regular && !.accessible, "RRRCCR"), (.width(below: 500) || .accessible, "CCCRRC"),
      (!.width(below: 500), "RRRCCC"), (.regularHeight, "CCCCCC"), (.compactHeight, "RRRRRR"),
    ]
    for (condition, expected) in cases {
      #expect(try pattern(AdaptiveStack(condition: condition) { Pair() }) == expected)
    }
    #expect(try pattern(AdaptiveStack(condition: { $0 == .compact && $1 >= .xxxLarge }) { Pair() }) == "RCCRRR")
    let short = AdaptiveStack(condition: .compactHeight) { Pair() }.environment(\.verticalSizeClass, .compact)
    #expect(try pattern(short) == "CCCCCC")
  }

  @Test func presets() throws {
    #expect(try pattern(AdaptiveStack { Pair() }) == "CCCRRR")
    #expect(try pattern(CompactStack { Pair() }) == "CCCRRR")
    #expect(try pattern(AccessibleStack { Pair() }) == "RRCRRC")
    #expect(try pattern(AnyLayoutAdaptiveSwitch { Pair() }) == "CCCRRC")
    #expect(try pattern(AdaptiveView(threshold: 400) { Pair() }) == "CCCRRR")
  }

  @Test func thresholdEdges() throws {
    func columns(_ view: some View, _ widths: CGFloat...) throws -> [Bool] {
      try widths.map { try layout(of: view, width: $0).isColumn() }
    }
    #expect(try columns(AnyLayoutAdaptiveSwitch { Pair() }, 339.5, 340) == [true, false])
    #expect(try columns(AdaptiveView(threshold: 400) { Pair() }, 400, 400.5) == [true, false])
    // The offer counts, and not the window: 340 + 2 × 20.
    #expect(try columns(AnyLayoutAdaptiveSwitch { Pair() }.padding(20), 379, 380) == [true, false])
    // 60 + 10 + 60.
    #expect(try columns(AdaptiveStack(spacing: 10, condition: .rowDoesNotFit) { Pair() }, 129, 130) == [true, false])
    let low = AdaptiveStack(condition: .height(below: 200)) { Pair() }
    #expect(try [199, 200].map { try layout(of: low, width: 320, height: $0).isColumn() } == [true, false])
    let row = try layout(of: AnyLayoutAdaptiveSwitch { Pair() }, width: 400)
    #expect(try row.frame("b").minX - row.frame("a").maxX == 12)
  }

  @Test func alignmentAndSpacingPerAxis() throws {
    let stack = AdaptiveStack(
      horizontalAlignment: .leading, horizontalSpacing: 30, verticalAlignment: .bottom, verticalSpacing: 5
    ) {
      box("a")
      box("b", 100, 40)
    }
    let offsets = try [320, 700].flatMap { width in
      let cell = try layout(of: stack, width: width)
      let a = try cell.frame("a")
      let b = try cell.frame("b")
      return [b.minX - a.minX, b.minY - a.minY]
    }
    #expect(offsets == [0, 25, 90, -20])
  }

  @Test func twoStacksDecideSeparately() throws {
    let screen = VStack {
      AdaptiveView(threshold: 300) { Pair() }
      AdaptiveView(threshold: 300) {
        box("c")
        box("d")
      }.padding(.horizontal, 60)
    }
    let cell = try layout(of: screen, width: 400)
    #expect(try [cell.isColumn(), cell.isColumn("c", "d")] == [false, true])
  }

  @Test func columnOrders() throws {
    func order(_ order: ColumnOrder, width: CGFloat) throws -> String {
      let stack = AdaptiveStack(columnOrder: order) {
        box("a").columnRank(1)
        box("b").columnRank(-1)
        box("c").columnRank(1)
      }
      return try layout(of: stack, width: width).views.sorted {
        $0.frame.minX + $0.frame.minY < $1.frame.minX + $1.frame.minY
      }
      .compactMap(\.identifier).joined()
    }
    #expect(try [.source, .reversed, .ranked].map { try order($0, width: 320) } == ["abc", "cba", "bac"])
    #expect(try [.source, .reversed, .ranked].map { try order($0, width: 700) } == ["abc", "abc", "abc"])
  }

  @Test func hidingAndShowing() throws {
    let row = HStack(spacing: 10) {
      box("a")
      box("b").hidden(when: .compact)
      box("c").shown(when: .compact)
    }
    let narrow = try layout(of: row, width: 320)
    let wide = try layout(of: row, width: 700)
    #expect([narrow.has("b"), narrow.has("c"), wide.has("b"), wide.has("c")] == [false, true, true, false])
    #expect(try narrow.frame("c").minX - narrow.frame("a").maxX == 10)
    #expect(
      try [499, 500].map { try layout(of: HStack { box("a").hidden(when: .width(below: 500)) }, width: $0).has("a") }
        == [false, true])
  }

  @Test func aViewThatHidesWhenTheRowDoesNotFitSettles() throws {
    let stack = AdaptiveStack(spacing: 0, condition: .rowDoesNotFit) {
      Pair()
      box("c", 200).hidden(when: .rowDoesNotFit)
    }
    #expect(try [319, 320].map { try layout(of: stack, width: $0).has("c") } == [false, true])
  }

  @Test func misuseNamesTheValue() throws {
    for threshold in [-7, CGFloat.nan, .infinity] {
      #expect(try !layout(of: AdaptiveView(threshold: threshold) { Pair() }, width: 320).isColumn())
    }
    _ = try layout(of: CompactStack(spacing: -3) { Pair() }, width: 320)
    _ = try layout(of: StackView(spacing: -4) { Pair() }, width: 320)
    var stack = StackView()
    stack.insertArrangedSubview(box("a"), at: 9)
    let expected: Set = [
      "The threshold -7.0 is not a length of 0 or more, so its condition never holds.",
      "The threshold nan is not a length of 0 or more, so its condition never holds.",
      "The threshold inf is not a length of 0 or more, so its condition never holds.",
      "The spacing -3.0 is not a length of 0 or more, so the default is used.",
      "The spacing -4.0 is negative, so the stack's views overlap.", "The index 9 is outside 0...0, so 0 is used.",
    ]
    #expect(expected.subtracting(Misuse.reported) == [])
  }
}
