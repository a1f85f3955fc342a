import Proofsheet
import ProofsheetRender
import Testing

/// The expected colours follow from the definition: a Gaussian blur is half way between two colours where they meet.
@MainActor struct FrostTests {
  private let size = CGSize(width: 100, height: 60)
  private let clearFrost = Frost(veil: .clear, radius: 4, saturation: 1)
  private let window = CGRect(x: 10, y: 10, width: 80, height: 40)

  private func box(_ rect: CGRect, _ color: RGBA) -> DrawItem { .fill(Path(rect), .color(color)) }
  private var white: DrawItem { box(CGRect(origin: .zero, size: size), .white) }
  private var blackHalf: DrawItem { box(CGRect(x: 0, y: 0, width: 50, height: 60), .black) }
  private var pane: DrawItem { .fill(Path(window), .frost(clearFrost)) }

  private func picture(_ items: [DrawItem]) throws -> Bitmap { try Drawing(size: size, items: items).bitmap(scale: 1) }
  private func grey(_ level: Int) -> [Int] { [level, level, level] }

  private func hasImage(_ items: [DrawItem]) throws -> Bool {
    let svg = try Drawing(size: size, items: items).svg(title: "", description: "", scale: 2)
    return String(decoding: svg, as: UTF8.self).contains("<image")
  }

  /// Half a pixel from the edge, a deviation of 4 has gone 55% of the way.
  @Test func itBlursOnlyWithinItsShape() throws {
    let bitmap = try picture([white, blackHalf, pane])
    bitmap.expect(50, 30, grey(140), within: 2)
    bitmap.expect(11, 11, grey(0))
    bitmap.expect(88, 48, grey(255))
    bitmap.expect(49, 5, grey(0))
    bitmap.expect(50, 5, grey(255))
  }

  @Test func whatIsPaintedLaterStaysSharp() throws {
    #expect(try picture([white, pane, blackHalf]) == picture([white, blackHalf]))
  }

  @Test func itSeesThroughTheGroupsAroundIt() throws {
    let moved = DrawItem.fill(Path(window.offsetBy(dx: -7, dy: -3)), .frost(clearFrost))
    let nested = DrawItem.group(.isolate, [.group(.clip(Path(window)), [.shifted([moved], by: CGPoint(x: 7, y: 3))])])
    #expect(try picture([white, .group(.isolate, [blackHalf, nested])]) == picture([white, blackHalf, pane]))
  }

  @Test func opacityLetsTheSharpPictureThrough() throws {
    let faded = DrawItem.fill(Path(window), Paint.frost(clearFrost).faded(0.5))
    for item in [faded, .group(.opacity(0.5), [pane])] {
      try picture([white, blackHalf, item]).expect(50, 30, grey((140 + 255) / 2), within: 2)
    }
  }

  @Test func overOneColourItIsAPlainFill() throws {
    let veiled = DrawItem.fill(Path(window), .frost(Frost(veil: RGBA.black.faded(0.2), radius: 4, saturation: 1)))
    let beside = box(CGRect(x: 0, y: 0, width: 10, height: 60), .black)
    try picture([white, beside, veiled]).expect(11, 30, grey(204))
    #expect(try !hasImage([white, beside, veiled]))
    #expect(try hasImage([white, blackHalf, veiled]))
  }

  /// The wide picture is painted in four bands, whose first edge is at 250.
  @Test func bandsHaveThePixelsOfTheWhole() throws {
    let wideFrost = Frost(veil: RGBA.white.faded(0.3), radius: 15, saturation: 1.8)
    let items: [DrawItem] = [
      box(CGRect(x: 0, y: 200, width: 100, height: 100), .white),
      .fill(Path(ellipseIn: CGRect(x: 20.3, y: 231.4, width: 37, height: 29)), .color(RGBA(hex: 0xE8590C))),
      .fill(Path(CGRect(x: 5, y: 221, width: 83, height: 57)), .frost(wideFrost)),
    ]
    let rows = try [100, 6_000].map { width in
      let pixels = try Drawing(size: CGSize(width: width, height: 1_000), items: items).bitmap(scale: 1).pixels
      return (200..<300).flatMap { pixels[$0 * width..<$0 * width + 100] }
    }
    #expect(rows[0] == rows[1])
  }

  @Test func materialsAndGlassBlur() throws {
    let panel = Color.clear.frame(width: 160, height: 40)
    let views = [AnyView(panel.background(.ultraThinMaterial)), AnyView(panel.glassEffect(.clear))]
    for view in views {
      let bitmap = try paint(200, 60) {
        HStack(spacing: 0) {
          Color.black
          Color.white
        }
        .overlay { view }
      }
      #expect(bitmap[160, 30][0] - bitmap[40, 30][0] > 100)
      #expect(bitmap[100, 30][0] - bitmap[99, 30][0] < 50)
    }
  }
}
