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
        Card | iOS 18
        No breakpoints found from 320 to 1366 pt, at any type size.
        320 pt  Split View ⅓ | compact
        Large | body 17 pt, default
        XXXL | body 23 pt
        AX3 | body 40 pt
        402 pt  iPhone 17 | compact
        Large | body 17 pt, default
        XXXL | body 23 pt
        AX3 | body 40 pt
        744 pt  iPad mini | regular
        Large | body 17 pt, default
        XXXL | body 23 pt
        AX3 | body 40 pt
        """)
  }

  @Test func twoSystems() throws {
    var matrix = onePhone
    matrix.systems = [.iOS18, .iOS26]
    #expect(
      try SheetText(of: Block(), matrix).text == """
        Card | iOS 18 and 26
        No breakpoints found from 320 to 1366 pt, at any type size.
        320 pt  Split View ⅓ | compact
        Large · iOS 18 | body 17 pt, default
        320 pt  Split View ⅓ | compact
        Large · iOS 26 | body 17 pt, default
        """)
  }

  @Test func twoArrangements() throws {
    let captions = try SheetText(of: TwoArrangements(), Matrix(typeSizes: [.large, .accessibility3]))
    #expect(
      captions.text == """
        Card | iOS 18
        A row from 381 pt.
        column
        AdaptiveView
        row
        AdaptiveView
        (axes)
        A
        B
        C
        D
        E
        F
        381
        381
        column | row
        The same up to 1366 → | Screen width in points
        320 pt  Split View ⅓ | compact
        A
        Large | body 17 pt, default
        column
        row from 381 · 61 pt short
        B
        AX3 | body 40 pt
        column
        row from 381 · 61 pt short
        402 pt  iPhone 17 | compact
        C
        Large | body 17 pt, default
        row
        row from 381 · 21 pt to spare
        D
        AX3 | body 40 pt
        row
        row from 381 · 21 pt to spare
        744 pt  iPad mini | regular
        E
        Large | body 17 pt, default
        row
        row from 381 | 363 pt to spare
        F
        AX3 | body 40 pt
        row
        row from 381 | 363 pt to spare
        """)
  }

  @Test func theAxesOfAMap() throws {
    let devices = ["320", "Split ⅓", "402", "17", "744", "mini", "375", "SE", "440", "Max", "585", "Split ½"]
    let sizes = ["XS", "S", "M", "Large", "XL", "XXL", "XXXL", "AX1", "AX2", "AX3", "AX4", "AX5"]
    let axes = (devices + ["iPhone | iPad"] + sizes).joined(separator: "\n")
    #expect(try SheetText(of: TwoArrangements(), oneTypeSize).whole.contains(axes))
  }

  @Test func threeArrangements() throws {
    let captions = try SheetText(of: ThreeArrangements(), oneTypeSize)
    #expect(
      captions.text == """
        Card | iOS 18
        Row + column from 381 pt and row + row from 521 pt.
        column + column
        AdaptiveView, SheetCaptionTests.swift:LINE
        row + column
        AdaptiveView, SheetCaptionTests.swift:LINE
        row + row
        AdaptiveView, SheetCaptionTests.swift:LINE
        (axes)
        A | B | C | 381 | 521
        row + column | row + row
        The same up to 1366 → | Screen width in points
        320 pt  Split View ⅓ | compact
        A
        Large | body 17 pt
        column + column
        row + column from 381 · 61 pt short
        402 pt  iPhone 17 | compact
        B
        Large | body 17 pt, default
        row + column
        row + column from 381 · 21 pt to spare
        744 pt  iPad mini | regular
        C
        Large | body 17 pt, default
        row + row
        row + row from 521 | 223 pt to spare
        """)
  }

  @Test func withoutGuides() throws {
    var options = RenderOptions()
    options.showsGuides = false
    let captions = try SheetText(of: TwoArrangements(), oneTypeSize, options: options)
    #expect(
      captions.text == """
        Card | iOS 18
        A row from 381 pt.
        column
        AdaptiveView
        row
        AdaptiveView
        320 pt  Split View ⅓ | compact
        Large | body 17 pt, default
        column
        402 pt  iPhone 17 | compact
        Large | body 17 pt, default
        row
        744 pt  iPad mini | regular
        Large | body 17 pt, default
        row
        """)
  }

  @Test func aCellWithItsGauge() throws {
    var options = RenderOptions(.cells)
    options.annotations = [.thresholds]
    #expect(try SheetText(of: TwoArrangements(), onePhone, options: options).text == "row from 381 · 61 pt short")
  }

  @Test func aFlip() throws {
    var options = RenderOptions()
    options.showsFlips = true
    let captions = try SheetText(of: TwoArrangements().padding(10), oneTypeSize, options: options)
    #expect(
      captions.text == """
        One point turns the column into a row
        The code chooses. It flips when the AdaptiveView is offered 381 pt, or 401 with the padding.
        400 pt
        column
        401 pt
        row
        381
        10 | 10
        AdaptiveView 381
        +1 pt
        1 pt
        row from 401 · 1 pt short | 10 + 381 + 10 = 401 · none to spare
        row | needs 381, offered 380
        column | otherwise
        row | needs 381, offered 381
        column | not tried
        Card at the default type size, iOS 18.
        """)
  }

  @Test func sizeClass() throws {
    let captions = try SheetText(of: SizeClassSwitch(), oneTypeSize)
    #expect(
      captions.text == """
        Card | iOS 18
        A row in the regular size class (from 660 pt).
        column
        AnyLayout, SheetCaptionTests.swift:LINE
        row
        AnyLayout, SheetCaptionTests.swift:LINE
        (axes)
        A | B | C | 660
        column | row
        The same up to 1366 → | Screen width in points
        320 pt  Split View ⅓ | compact
        A
        Large | body 17 pt, default
        column
        column · compact size class
        402 pt  iPhone 17 | compact
        B
        Large | body 17 pt, default
        column
        column · compact size class
        744 pt  iPad mini | regular
        C
        Large | body 17 pt, default
        row
        row · regular size class
        """)
  }

  @Test func viewThatFits() throws {
    let captions = try SheetText(of: FirstThatFits(), oneTypeSize)
    #expect(
      captions.text == """
        Card | iOS 18
        A column from 350 pt and a row from 508 pt.
        color
        Color, Gallery.swift:LINE
        column
        VStack, SheetCaptionTests.swift:LINE
        row
        HStack, SheetCaptionTests.swift:LINE
        (axes)
        A | B | C | 350 | 508
        color | column | row
        The same up to 1366 → | Screen width in points
        320 pt  Split View ⅓ | compact
        A
        Large | body 17 pt, default
        color
        column from 350 · 30 pt short
        402 pt  iPhone 17 | compact
        B
        Large | body 17 pt, default
        column
        column from 350 · 52 pt to spare
        744 pt  iPad mini | regular
        C
        Large | body 17 pt, default
        row
        row from 508 | 236 pt to spare
        """)
  }

  @Test func aBreakpointThatDependsOnRecordedText() throws {
    let captions = try SheetText(of: FirstTextThatFits(), oneTypeSize)
    #expect(captions.text.contains("text from 453 · 51 pt short"))
    #expect(!captions.text.contains("≈"))
  }

  @Test func aBreakpointThatDependsOnEstimatedText() throws {
    let captions = try SheetText(of: FirstTextThatFits().fontDesign(.rounded), oneTypeSize)
    #expect(
      captions.text == """
        Card | iOS 18
        Text from ≈453 pt at the default type size; on an iPhone 17, color from S up.
        color
        Color, Gallery.swift:LINE
        text
        Text, SheetCaptionTests.swift:LINE
        (axes)
        A | B | C
        385
        408
        432
        453
        502
        540
        584
        711
        838
        1016
        1193
        1346
        color
        text
        Screen width in points. Steps follow text, so may be 2.5% off iOS’s (≈).
        320 pt  Split View ⅓ | compact
        A
        Large | body 17 pt, default
        color
        text from ≈453 · 133 pt short
        402 pt  iPhone 17 | compact
        B
        Large | body 17 pt, default
        color
        text from ≈453 · 51 pt short
        744 pt  iPad mini | regular
        C
        Large | body 17 pt, default
        text
        text from ≈453 | 291 pt to spare
        """)
  }

  @Test func aScreenOnDevices() throws {
    let devices = try ["iphone-se", "iphone-17-landscape", "ipad-mini"].map(Device.init)
    let captions = try SheetText(
      of: NavigationStack { SizeClassSwitch() }, Matrix(devices: devices, typeSizes: [.large]))
    #expect(
      captions.text == """
        Card | iOS 18
        A row in the regular size class (from 660 pt).
        column
        AnyLayout, SheetCaptionTests.swift:LINE
        row
        AnyLayout, SheetCaptionTests.swift:LINE
        (axes)
        A | B | 660
        column | row
        The same up to 1366 → | Screen width in points
        375 × 667 pt  iPhone SE | compact
        A
        Large | body 17 pt, default
        column
        column · compact size class
        744 × 1133 pt  iPad mini | regular
        B
        Large | body 17 pt, default
        row
        row · regular size class
        874 × 402 pt  iPhone 17 landscape | compact
        Large | body 17 pt, default
        column
        column · compact size class
        """)
  }

  @Test func variants() throws {
    let matrix = Matrix(
      widths: [320], height: 40, typeSizes: [.small], appearances: [.dark], directions: [.leftToRight, .rightToLeft],
      locales: ["ar", "pseudo"], boldText: [true])
    let captions = try SheetText(of: Block(), matrix)
    #expect(
      captions.text == """
        Card | iOS 18
        No breakpoints found from 320 to 1366 pt, at any type size.
        320 × 40 pt  Split View ⅓ | compact
        S · Dark · ar · Left to right · Bold Text
        320 × 40 pt  Split View ⅓ | compact
        S · Dark · ar · Bold Text | body 15 pt
        320 × 40 pt  Split View ⅓ | compact
        S · Dark · Pseudo-locale · Bold Text
        320 × 40 pt  Split View ⅓ | compact
        S · Dark · Pseudo-locale · Right to left ·
        Bold Text
        """)
  }

  @Test func aPreviewOfItsOwnSize() throws {
    let captions = try SheetText(of: Block(), oneTypeSize, layout: .sizeThatFits)
    #expect(
      captions.text == """
        Card | iOS 18
        No breakpoints found from 320 to 1366 pt, at any type size.
        Own size  offered 402 ×
        874 pt
        Large | body 17 pt, default
        """)
  }

  @Test func aGap() throws {
    let captions = try SheetText(of: Block().warning("This block is only a stand-in."), onePhone)
    #expect(
      captions.text == """
        Card | iOS 18
        No breakpoints found from 320 to 1366 pt, at any type size.
        1 gap: the pictures differ from the source
        This block is only a stand-in.
        320 pt  Split View ⅓ | compact
        Large | body 17 pt, default
        """)
  }

  @Test func moreGapsThanAreListed() throws {
    let images = HStack { ForEach(1..<9) { Image("Absent \($0)").resizable().frame(width: 8, height: 8) } }
    let captions = try SheetText(of: images, Matrix(widths: [744], typeSizes: [.large]))
    #expect(
      captions.text == """
        Card | iOS 18
        No breakpoints found from 320 to 1366 pt, at any type size.
        8 gaps: the pictures differ from the source
        SheetCaptionTests.swift:LINE  The asset 'Absent 1' is not known, so a placeholder is drawn. Call \
        useResources(in:) on
        the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 2' is not known, so a placeholder is drawn. Call \
        useResources(in:) on
        the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 3' is not known, so a placeholder is drawn. Call \
        useResources(in:) on
        the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 4' is not known, so a placeholder is drawn. Call \
        useResources(in:) on
        the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 5' is not known, so a placeholder is drawn. Call \
        useResources(in:) on
        the proof.
        SheetCaptionTests.swift:LINE  The asset 'Absent 6' is not known, so a placeholder is drawn. Call \
        useResources(in:) on
        the proof.
        and 2 more
        744 pt  iPad mini | regular
        Large | body 17 pt, default
        """)
  }

  @Test func theFigureOfThreeArrangements() throws {
    let captions = try SheetText(of: ThreeArrangements(), Matrix(), options: RenderOptions(.arrangements))
    #expect(
      captions.text == """
        column + column
        up to 380 pt
        row + column
        381 to 520 pt
        row + row
        from 521 pt
        """)
  }

  @Test func theFigureOfOneArrangementAtTwoTypeSizes() throws {
    let captions = try SheetText(
      of: Block(), Matrix(typeSizes: [.large, .accessibility3]), options: RenderOptions(.arrangements))
    #expect(
      captions.text == """
        Large
        one arrangement
        at every width
        Accessibility 3
        one arrangement
        at every width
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
