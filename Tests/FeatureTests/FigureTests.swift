import AdaptiveStacks
import Foundation
import ProofsheetRender
import Testing

@testable import Proofsheet

@MainActor struct FigureTests {
  private let folder: Scratch
  private let matrix = Matrix(widths: [200], typeSizes: [.large], scale: 1)
  private let red: UInt32 = 0xFFFF_0000
  private let white: UInt32 = 0xFFFF_FFFF

  init() throws { folder = try Scratch() }

  private func picture(_ view: some View, _ matrix: Matrix? = nil, _ change: (inout RenderOptions) -> Void = { _ in })
    throws -> Bitmap
  {
    var options = RenderOptions(.cells, formats: [.png])
    change(&options)
    let path = try Proof("Card") { view }.render(matrix ?? self.matrix, options: options, to: folder.path)[0]
    return try #require(Bitmap(png: Data(contentsOf: URL(filePath: path))))
  }

  private var card: some View {
    Color(red: 1, green: 0, blue: 0).frame(width: 60, height: 40).accessibilityIdentifier("a").padding(30)
  }

  @Test func annotationsOnlyAddToThePicture() throws {
    let studio = try Studio(
      Proof("Card") {
        AnyLayoutAdaptiveSwitch {
          Text("One")
          card
        }
      }, matrix)
    var options = RenderOptions(.cells)
    options.annotations = [.outlines, .baselines]
    options.explainedView = "a"
    let drawings = try [RenderOptions(), options].map {
      try CellFigure(cell: studio.cell(studio.variants()[0]), options: $0).standalone().drawing
    }
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    #expect(
      try encoder.encode(drawings[0])
        == encoder.encode(
          Drawing(size: drawings[1].size, items: Array(drawings[1].items.prefix(drawings[0].items.count)))))
  }

  @Test func cropMarginAndBackground() throws {
    let cropped = try picture(card) { $0.croppedView = "a" }
    #expect([cropped.width, cropped.height] == [60, 40] && Set(cropped.pixels) == [red])
    let framed = try picture(card) {
      $0.croppedView = "a"
      $0.margin = 5
    }
    #expect([framed.width, framed.height] == [70, 50] && framed.pixels.count { $0 == white } == 70 * 50 - 60 * 40)
    #expect(try Set(picture(card) { $0.background = .clear }.pixels) == [0, red])
  }

  @Test func maxSizeLowersTheScaleAndCropsNothing() throws {
    // The cell is 200 by 100 pt, so 100 pixels halve it, and the box of 60 by 40 with it.
    let halved = try picture(card) { $0.maxSize = 100 }
    #expect(halved.width == 100 && halved.height == 50)
    #expect(halved.pixels.count { $0 == red } == 30 * 20)
    #expect(try picture(card) { $0.maxSize = 5_000 }.width == 200)
    let error = #expect(throws: ProofsheetError.self) { try picture(card) { $0.maxSize = 0 } }
    #expect(error?.description == "A maxSize of 0 leaves no pixel. Give 1 or more, or nil.")
  }

  @Test func aPictureThatIsTooLongIsDrawnSmallerWithAdviceAndOffTheClock() throws {
    // Twice Cairo's longest side, 32,767.
    var proof = Proof("Long") { Color.red.frame(height: 65_534) }
    var warnings: [String] = []
    var timing: [Bool] = []
    proof.onWarning = { warnings.append($0) }
    proof.onTiming = { timing.append($0) }
    let path = try proof.render(matrix, options: RenderOptions(.cells, formats: [.png]), to: folder.path)[0]
    let bitmap = try #require(Bitmap(png: Data(contentsOf: URL(filePath: path))))
    #expect(bitmap.width == 100 && bitmap.height == 32_767)
    let advice =
      "warning: Long.w200-large-1x.png is 200 by 65534 pt, too large for a PNG at 1x, so it is drawn at 0.5x. "
      + "Set --height to draw one screen of it."
    #expect(warnings == [advice])
    // Once while the picture is handed over, and once while it is waited for.
    #expect(timing == [false, true, false, true])
  }

  @Test func theCellsFrameFollowsCropOutlineAndMargin() throws {
    var options = RenderOptions(.cells)
    options.croppedView = "a"
    options.showsDeviceOutline = true
    options.margin = 5
    let figure = CellFigure(cell: try Proof("Card") { card }.cells(matrix)[0], options: options)
    // The box is centred in 200 by 100 pt, at (70, 30), and the bezel is 9 wide.
    #expect(try figure.framed().cellFrame == CGRect(x: -61, y: -21, width: 200, height: 100))
    #expect(try figure.standalone().cellFrame.origin == CGPoint(x: -56, y: -16))
  }

  @Test func scrollOffsetIndicatorAndWholeContent() throws {
    let list = ScrollView {
      VStack(spacing: 0) {
        Color(red: 1, green: 0, blue: 0).frame(height: 100)
        Color.white.frame(height: 200)
      }
    }
    var matrix = matrix
    matrix.height = 100
    matrix.scrolling = Scrolling(offset: 70)
    let scrolled = try picture(list, matrix)
    #expect([29, 30].map { scrolled.pixels[$0 * 200] } == [red, white])
    #expect(scrolled.pixels[45 * 200 + 195] != white)
    #expect(try picture(list.scrollIndicators(.hidden), matrix).pixels[45 * 200 + 195] == white)
    matrix.scrolling = Scrolling(showsWholeContent: true)
    #expect(try picture(list, matrix).height == 300)
  }

  @Test func namesForDocCAndArrangements() throws {
    let proof = Proof("Card") { AnyLayoutAdaptiveSwitch { Pair() } }
    var options = RenderOptions(.cells, formats: [.png])
    options.usesDocCNames = true
    try proof.render(
      Matrix(widths: [200], typeSizes: [.large], appearances: [.light, .dark]), options: options, to: folder.path)
    try proof.render(
      Matrix(widths: [320, 360], typeSizes: [.large]), options: RenderOptions(.arrangements, formats: [.svg]),
      to: folder.path)
    #expect(folder.names() == ["Card.arrangements.svg", "Card@2x.png", "Card~dark@2x.png"])
    let figure = try folder.text("Card.arrangements.svg")
    #expect(figure.contains("339") && figure.contains("340"))
  }

  @Test func twoSVGsShareNoID() throws {
    let ids = try ["One", "Once"].map { title in
      let svg = try Proof("Card") { Text(title).clipShape(Capsule()) }.cells(matrix)[0].svg()
      return Set(String(decoding: svg, as: UTF8.self).matches(of: /\sid="([^"]+)"/).map(\.1))
    }
    #expect(!ids[0].isEmpty && ids[0].isDisjoint(with: ids[1]))
  }

  @Test func oddNamesAndTextStayTextAndInsideTheFolder() throws {
    let odd = "../</script><b x=\"&\"><!--"
    try Proof(odd) { Text(verbatim: odd).accessibilityIdentifier(odd).lineLimit(1) }
      .render(matrix, options: RenderOptions(.cells, formats: [.svg, .html]), to: folder["out"])
    #expect(folder.names() == ["out"])
    #expect(folder.names(in: "out") == ["script-b-x.html", "script-b-x.w200-large-1x.svg"])
    for name in folder.names(in: "out") {
      #expect(try !folder.text("out/" + name).contains(/<b x|<!--/))
    }
  }
}
