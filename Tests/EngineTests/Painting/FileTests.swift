import ProofsheetRender
import Testing

@testable import Proofsheet

@MainActor struct FileTests {
  private func card(_ title: String = "Tom & <Jerry>") throws -> Cell {
    try layOut(160, 60) {
      Label(title, systemImage: "star").padding(8).background(Color.blue.gradient).clipShape(Capsule()).shadow(
        radius: 2)
    }
  }

  private func ids(in svg: String) -> [String] { svg.matches(of: /\sid="([^"]+)"/).map { String($0.1) } }
  private func svg(_ cell: Cell) throws -> String { String(decoding: try cell.svg(), as: UTF8.self) }

  @Test(arguments: [true, false]) func pngKeepsEveryPixel(isOpaque: Bool) {
    let pixels = (0..<UInt32(7 * 5)).map { index -> UInt32 in
      let alpha = isOpaque ? 255 : index * 7
      return alpha << 24 | alpha << 16 | (alpha / 2) << 8 | min(alpha, index * 5)
    }
    let bitmap = Bitmap(width: 7, height: 5, pixels: pixels)
    #expect(Bitmap(png: bitmap.png(scale: 2)) == bitmap)
  }

  /// A second, whole-pixel clip makes the painter compute the gradient in place.
  @Test(arguments: [0.0, 7.5, 13.25]) func aCopiedGradientHasThePixelsOfAComputedOne(offset: CGFloat) throws {
    let box = CGRect(x: 4 + offset, y: offset, width: 61, height: 40)
    let stops = [Paint.Stop(color: RGBA(hex: 0x4F8CFF), location: 0), .init(color: RGBA(hex: 0xE8590C), location: 1)]
    let item = DrawItem.fill(
      Path(roundedRect: box, cornerRadius: 12),
      .gradient(stops, .linear(from: box.origin, to: CGPoint(x: box.maxX, y: box.maxY))))
    var twoBoxes = Path(CGRect(x: 0, y: 0, width: 90, height: 60))
    twoBoxes.addRect(CGRect(x: 95, y: 0, width: 5, height: 5))
    let pictures = try [item, item, .group(.clip(twoBoxes), [item])].map {
      try Drawing(size: CGSize(width: 100, height: 60), items: [$0]).bitmap(scale: 2)
    }
    #expect(pictures[0].pixels.contains { $0 != 0 })
    #expect(pictures[0] == pictures[1] && pictures[0] == pictures[2])
  }

  /// The wide picture is painted in four bands, whose first edge is at 250.
  @Test func bandsLeaveNoSeam() throws {
    let disc = DrawItem.fill(Path(ellipseIn: CGRect(x: 1.3, y: 240.4, width: 17, height: 19)), .color(.black))
    let rows = try [20, 6_000].map { width in
      let items = [DrawItem.group(.opacity(0.5), [disc])]
      let pixels = try Drawing(size: CGSize(width: width, height: 1_000), items: items).bitmap(scale: 1).pixels
      return (235..<265).flatMap { pixels[$0 * width..<$0 * width + 20] }
    }
    #expect(rows[0] == rows[1] && rows[0].contains { $0 != 0 })
  }

  /// The pen's radius is 8, so the corner's tip at (37, 37) is outside a round join and (34, 34) is inside.
  @Test(arguments: [true, false]) func aRoundJoinIsRoundAndAButtEndIsNot(isClosed: Bool) throws {
    var path = Path { $0.addLines([CGPoint(x: 10, y: 30), CGPoint(x: 30, y: 30), CGPoint(x: 30, y: 10)]) }
    if isClosed { path.closeSubpath() }
    let item = DrawItem.stroke(path, .color(.black), StrokeStyle(lineWidth: 16, lineJoin: .round))
    let pixels = try Drawing(size: CGSize(width: 40, height: 40), items: [item]).bitmap(scale: 1).pixels
    #expect(pixels[34 * 40 + 34] == 0xFF00_0000 && pixels[37 * 40 + 37] == 0)
    #expect((pixels[30 * 40 + 5] != 0) == isClosed)
  }

  @Test func cutOrEmptyPNGIsRefused() throws {
    let png = try card().png()
    #expect(Bitmap(png: png.prefix(png.count / 2)) == nil)
    #expect(Bitmap(png: Data()) == nil)
  }

  @Test func pictureIsTheCellTimesTheScale() throws {
    let picture = try paint(33, 21, scale: 3) { Color.red }
    #expect((picture.width, picture.height) == (99, 63))
  }

  @Test func sameViewGivesTheSameBytes() throws {
    #expect(try card().png() == card().png())
    #expect(try card().svg() == card().svg())
  }

  @Test func svgIDsAreUniqueResolvedAndOwnedByOnePicture() throws {
    let first = try svg(card())
    let second = try svg(card("Other"))
    let used = Set(first.matches(of: /(?:url\(|href=")#([^")]+)/).map { String($0.1) })
    #expect(!used.isEmpty && used.isSubset(of: ids(in: first)))
    #expect(Set(ids(in: first)).count == ids(in: first).count)
    #expect(Set(ids(in: first)).isDisjoint(with: ids(in: second)))
  }

  @Test func svgHasASizeInPointsATitleAndSelectableText() throws {
    let svg = try svg(card())
    #expect(svg.contains(#"width="160" height="60" viewBox="0 0 160 60""#))
    #expect(svg.contains("<title>test</title>"))
    #expect(svg.contains(">Tom &amp; &lt;Jerry&gt;</text>"))
  }

  @Test func anEvenOddClipCarriesItsOwnRuleInSVG() throws {
    let svg = try svg(layOut { Image(systemName: "play.circle.fill") })
    #expect(svg.contains(/<clipPath id="[^"]+"(>\s*<path)? clip-rule="evenodd"/))
  }

  @Test func whatSVGCannotSayLeavesTheRestVector() throws {
    let svg = try svg(
      layOut(200, 100) {
        Circle().fill(AngularGradient(colors: [.red, .blue], center: .center)).frame(width: 20, height: 20)
        Color.red.overlay(Circle().blendMode(.destinationOut)).compositingGroup().frame(width: 20, height: 20)
        Text("a")
      })
    let widths = svg.matches(of: /<image id="[^"]+" width="(\d+)"/).compactMap { Int($0.1) }
    #expect(widths.count == 2 && widths.allSatisfy { $0 < 60 })
  }

  @Test func emojiIsAnImageInSVG() throws { #expect(try svg(layOut { Text("🙂") }).contains("<image ")) }

  @Test func oversizedPictureIsRefused() throws {
    let error = #expect(throws: ProofsheetError.self) { try layOut(20_000, 10) { Color.red }.drawing().png(scale: 2) }
    #expect(
      error?.description == "The picture would be 40000 by 20 pixels; the limit is 32767 a side and 100 megapixels. "
        + "Lower --scale, set --height, or use SVG.")
  }
}
