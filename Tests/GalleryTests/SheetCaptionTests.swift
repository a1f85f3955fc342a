import AdaptiveStacks
import Foundation
import ProofsheetTesting
import Testing

/// The words on sheets. The previews have no text, so every word is the sheet's own.
@MainActor struct SheetCaptionTests {
  private let oneTypeSize = Matrix(typeSizes: [.large])
  private let onePhone = Matrix(widths: [320], typeSizes: [.large])

  @Test func oneArrangement() throws {
    let captions = try SheetText(of: Block(), Matrix())
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 widths × 3 type sizes  ·  no breakpoints found from 320 to 1366 pt
        320 pt  compact | 402 pt  compact | 744 pt  regular
        Large  default · body 17 pt
        XXX Large  body 23 pt
        Accessibility 3  body 40 pt
        """)
  }

  @Test func twoSystems() throws {
    var matrix = onePhone
    matrix.systems = [.iOS18, .iOS26]
    #expect(
      try SheetText(of: Block(), matrix).text == """
        Card
        iOS 18 and 26  ·  1 width × 1 type size × 2 variants  ·  no breakpoints found from 320 to 1366 pt
        320 pt  compact
        Large · iOS 18  default · body 17 pt | Large · iOS 26  default · body 17 pt
        """)
  }

  @Test func twoArrangements() throws {
    let captions = try SheetText(of: TwoArrangements(), Matrix(typeSizes: [.large, .accessibility3]))
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 widths × 2 type sizes  ·  ¦ threshold
        320 pt  compact | 402 pt  compact | 744 pt  regular
        Large  default · body 17 pt
        row from 381 pt
        320 | 402 | 744
        column | 320 pt ≤ 380
        row | 402 pt > 380 | row | 744 pt > 380
        Accessibility 3  body 40 pt
        row from 381 pt
        320 | 402 | 744
        column | 320 pt ≤ 380
        row | 402 pt > 380 | row | 744 pt > 380
        """)
  }

  @Test func threeArrangements() throws {
    let captions = try SheetText(of: ThreeArrangements(), oneTypeSize)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 widths × 1 type size  ·  ¦ threshold
        320 pt  compact | 402 pt  compact | 744 pt  regular
        Large  default · body 17 pt
        row from 381 pt | row from 521 pt
        320 | 402 | 744
        column | 320 pt ≤ 380
        column | 320 pt ≤ 520
        row | 402 pt > 380
        column | 402 pt ≤ 520
        row | 744 pt > 380
        row | 744 pt > 520
        """)
  }

  @Test func sizeClass() throws {
    let captions = try SheetText(of: SizeClassSwitch(), oneTypeSize)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 widths × 1 type size
        320 pt  compact | 402 pt  compact | 744 pt  regular
        Large  default · body 17 pt
        row from 660 pt
        320 | 402 | 744
        column | compact | column | compact
        row | regular
        """)
  }

  @Test func viewThatFits() throws {
    let captions = try SheetText(of: FirstThatFits(), oneTypeSize)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 widths × 1 type size  ·  ¦ threshold
        320 pt  compact | 402 pt  compact | 744 pt  regular
        Large  default · body 17 pt
        column from 350 pt | row from 508 pt
        320 | 402 | 744
        color | 320 pt < 350
        column | 402 pt ≥ 350
        row | 744 pt ≥ 508
        """)
  }

  @Test func aBreakpointThatDependsOnRecordedText() throws {
    let captions = try SheetText(of: FirstTextThatFits(), oneTypeSize)
    #expect(captions.text.contains("text from 453 pt"))
    #expect(!captions.text.contains("≈"))
  }

  @Test func aBreakpointThatDependsOnEstimatedText() throws {
    let captions = try SheetText(of: FirstTextThatFits().fontDesign(.rounded), oneTypeSize)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 widths × 1 type size  ·  ¦ threshold  ·  ≈ depends on text widths, which can be about 2.5% off iOS’s
        320 pt  compact | 402 pt  compact | 744 pt  regular
        Large  default · body 17 pt
        text from ≈453 pt
        320 | 402 | 744
        color | 320 pt < ≈452.5 | color | 402 pt < ≈452.5
        text | 744 pt ≥ ≈452.5
        """)
  }

  @Test func aScreenOnDevices() throws {
    let devices = try ["iphone-se", "iphone-17-landscape", "ipad-mini"].map(Device.init)
    let captions = try SheetText(
      of: NavigationStack { SizeClassSwitch() }, Matrix(devices: devices, typeSizes: [.large]))
    #expect(
      captions.text == """
        Card
        iOS 18  ·  3 screens × 1 type size
        iPhone SE  375 × 667 pt · compact | iPhone 17 landscape  874 × 402 pt · compact | iPad mini  744 × \
        1133 pt · regular
        Large  default · body 17 pt
        row from 660 pt
        column | compact
        column | compact
        row | regular
        """)
  }

  @Test func variants() throws {
    let matrix = Matrix(
      widths: [320], height: 40, typeSizes: [.small], appearances: [.dark], directions: [.leftToRight, .rightToLeft],
      locales: ["ar", "pseudo"], boldText: [true])
    let captions = try SheetText(of: Block(), matrix)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  1 width × 1 type size × 4 variants  ·  no breakpoints found from 320 to 1366 pt
        320 × 40 pt  compact
        Small · Dark · ar · Left to right · Bold Text
        body 15 pt
        Small · Dark · ar · Bold Text  body 15 pt | Small · Dark · Pseudo-locale · Bold Text  body
        15 pt
        Small · Dark · Pseudo-locale · Right to left ·
        Bold Text  body 15 pt
        """)
  }

  @Test func aPreviewOfItsOwnSize() throws {
    let captions = try SheetText(of: Block(), oneTypeSize, layout: .sizeThatFits)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  1 width × 1 type size
        Own size  offered 402 ×
        874 pt
        Large  default · body 17 pt
        """)
  }

  @Test func aGap() throws {
    let captions = try SheetText(of: Block().warning("This block is only a stand-in."), onePhone)
    #expect(
      captions.text == """
        Card
        iOS 18  ·  1 width × 1 type size  ·  no breakpoints
        found from 320 to 1366 pt
        1 gap: the pictures differ from the source
        This block is only a stand-in.
        320 pt  compact
        Large  default · body 17 pt
        """)
  }

  @Test func moreGapsThanAreListed() throws {
    let images = HStack { ForEach(1..<9) { Image("Absent \($0)").resizable().frame(width: 8, height: 8) } }
    let captions = try SheetText(of: images, Matrix(widths: [744], typeSizes: [.large]))
    #expect(
      captions.text == """
        Card
        iOS 18  ·  1 width × 1 type size  ·  no breakpoints found from 320 to 1366 pt
        8 gaps: the pictures differ from the source
        SheetCaptionTests.swift:LINE  The asset 'Absent 1' is not known, so a placeholder is drawn. Call \
        useResources(in:) on the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 2' is not known, so a placeholder is drawn. Call \
        useResources(in:) on the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 3' is not known, so a placeholder is drawn. Call \
        useResources(in:) on the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 4' is not known, so a placeholder is drawn. Call \
        useResources(in:) on the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 5' is not known, so a placeholder is drawn. Call \
        useResources(in:) on the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 6' is not known, so a placeholder is drawn. Call \
        useResources(in:) on the proof.
        and 2 more
        744 pt  regular
        Large  default · body 17 pt
        """)
  }

  @Test func theFigureOfThreeArrangements() throws {
    let captions = try SheetText(of: ThreeArrangements(), Matrix(), figure: .arrangements)
    #expect(
      captions.text == """
        column + column | up to 380 pt
        row + column | 381 to 520 pt
        row + row | from 521 pt
        """)
  }

  @Test func theFigureOfOneArrangementAtTwoTypeSizes() throws {
    let captions = try SheetText(of: Block(), Matrix(typeSizes: [.large, .accessibility3]), figure: .arrangements)
    #expect(
      captions.text == """
        Large
        one arrangement | at every width
        Accessibility 3
        one arrangement | at every width
        """)
  }
}

private struct TwoArrangements: View {
  var body: some View {
    AdaptiveView(threshold: 380) {
      Block(width: nil)
      Block(width: nil)
    }
  }
}

private struct ThreeArrangements: View {
  var body: some View {
    VStack {
      TwoArrangements().accessibilityIdentifier("upper")
      AdaptiveView(threshold: 520) {
        Block(width: nil)
        Block(width: nil)
      }
    }
  }
}

private struct SizeClassSwitch: View {
  @Environment(\.horizontalSizeClass) private var sizeClass

  var body: some View {
    let layout = sizeClass == .regular ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
    layout {
      Block()
      Block()
    }
  }
}

private struct FirstThatFits: View {
  var body: some View {
    ViewThatFits {
      HStack { ForEach(0..<2) { _ in Block(width: 250) } }
      VStack { ForEach(0..<2) { _ in Block(width: 350) } }
      Block()
    }
  }
}

private struct FirstTextThatFits: View {
  var body: some View {
    ViewThatFits {
      Text("A line of text that is measured but never drawn on the sheet").opacity(0)
      Block()
    }
  }
}
