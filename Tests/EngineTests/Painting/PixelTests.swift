import Proofsheet
import Testing

@MainActor struct PixelTests {
  private let white = [255, 255, 255]
  private let black = [0, 0, 0]

  @Test func systemColorsFollowTheAppearance() throws {
    try paint(4, 4) { Color.blue }.expect(1, 1, [0, 122, 255], within: 0)
    try paint(4, 4) { Color.blue.environment(\.colorScheme, .dark) }.expect(1, 1, [10, 132, 255], within: 0)
  }

  /// Each edge goes to the nearest pixel, halves upward, and the size is the difference (OpenSwiftUI).
  @Test(arguments: [(1.2, 2.2, 2, 5), (1.25, 2.0, 3, 4), (1.3, 2.3, 3, 4), (1.2, 0.1, 2, 1)])
  func edgesSnapToPixels(x: Double, width: Double, firstPixel: Int, count: Int) throws {
    let picture = try paint(10, 2, scale: 2) {
      Color.black.frame(width: width).padding(.leading, x).frame(width: 10, alignment: .leading)
    }
    #expect(picture.inkBounds == CGRect(x: firstPixel, y: 0, width: count, height: 4))
    #expect(picture.blackArea == CGFloat(count * 4))
  }

  @Test func gradientsRunBetweenTheirEnds() throws {
    let colors = [Color.pureRed, .pureBlue]
    let linear = try paint(101, 4) { LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing) }
    linear.expect(0, 1, [255, 0, 0], within: 3)
    linear.expect(50, 1, [128, 0, 128])
    linear.expect(100, 1, [0, 0, 255], within: 3)
    let radial = try paint(41, 41) { RadialGradient(colors: colors, center: .center, startRadius: 0, endRadius: 20) }
    radial.expect(20, 30, [128, 0, 128])
    radial.expect(0, 0, [0, 0, 255])
    let angular = try paint(41, 41) { AngularGradient(colors: colors, center: .center) }
    angular.expect(20, 38, [191, 0, 64], within: 4)
    angular.expect(20, 2, [64, 0, 191], within: 4)
  }

  @Test func fadeToClearKeepsItsHue() throws {
    try paint(101, 4) { LinearGradient(colors: [.pureRed, .clear], startPoint: .leading, endPoint: .trailing) }
      .expect(50, 1, [255, 128, 128])
  }

  @Test func clipAndMaskKeepACirclesArea() throws {
    expectClose(try paint(40, 40) { Color.black.clipShape(Circle()) }.blackArea, .pi * 400, within: 8)
    expectClose(try paint(40, 40) { Color.black.mask { Circle() } }.blackArea, .pi * 400, within: 8)
  }

  @Test func groupOpacityHidesWhatIsCovered() throws {
    try paint(4, 4) { Color.pureRed.overlay(Color.pureBlue).compositingGroup().opacity(0.5) }.expect(
      1, 1, [128, 128, 255])
  }

  @Test func higherZIndexIsInFront() throws {
    try paint(4, 4) { ZStack { TupleView((Color.pureRed.zIndex(1), Color.pureBlue)) } }.expect(1, 1, [255, 0, 0])
  }

  @Test func borderLiesInsideAndAStrokeAstride() throws {
    #expect(
      try paint(30, 30) { Color.clear.frame(width: 20, height: 20).border(.black, width: 2) }.blackArea == 400 - 256)
    #expect(try paint(30, 30) { Rectangle().stroke(.black, lineWidth: 2).padding(5) }.blackArea == 484 - 324)
  }

  @Test func dashesAlternate() throws {
    let line = Path { $0.addLines([CGPoint(x: 0, y: 1), CGPoint(x: 12, y: 1)]) }
    let picture = try paint(12, 2) {
      line.stroke(.black, style: StrokeStyle(lineWidth: 2, dash: [3, 1], dashPhase: 1))
    }
    #expect((0..<12).filter { picture[$0, 0] == white } == [2, 6, 10])
  }

  @Test func shadowIsOffsetBehindAndHalfAsDarkAtItsEdge() throws {
    let square = Color.pureRed.frame(width: 30, height: 30)
    let sharp = try paint(100, 100) { square.shadow(color: .black, radius: 0, x: 5, y: 10) }
    #expect(sharp.inkBounds == CGRect(x: 35, y: 35, width: 35, height: 40))
    sharp.expect(50, 50, [255, 0, 0])
    sharp.expect(67, 72, black)
    let soft = try paint(100, 100) { square.shadow(color: .black, radius: 3, x: 20) }
    #expect(abs(soft[84, 50][0] + soft[85, 50][0] - 255) <= 3)
    #expect((100..<155).contains(soft[84, 50][0]))
    soft.expect(98, 50, white)
  }

  /// By PaintCode's reconstruction of the curve, it leaves the side 1.53 radii from the corner.
  @Test func continuousCornerStartsBeforeACircularOne() throws {
    let circular = try paint(400, 400) { RoundedRectangle(cornerRadius: 100, style: .circular).fill(.black) }
    let continuous = try paint(400, 400) { RoundedRectangle(cornerRadius: 100, style: .continuous).fill(.black) }
    circular.expect(102, 0, black)
    #expect(continuous[102, 0][0] > 60)
    continuous.expect(153, 0, black)
    // The curve passes through (0.631, 0.075) radii.
    continuous.expect(63, 6, white, within: 30)
    continuous.expect(63, 8, black, within: 30)
  }

  @Test func textStandsOnItsBaselineInItsColor() throws {
    let picture = try paint(100, 60) {
      Text("HH").font(.system(size: 42)).foregroundStyle(Color.pureBlue).frame(width: 100, height: 60, alignment: .top)
    }
    #expect(picture.inkBounds.maxY == (SF.ascent * 42).rounded())
    expectClose(picture.inkBounds.height, SF.capHeight * 42, within: 1.5)
    expectClose(picture.inkBounds.midX, 50, within: 1.5)
    #expect(picture.pixels.contains(0xFF00_00FF))
  }

  @Test func scrollViewClipsAndHiddenViewsPaintNothing() throws {
    #expect(try paint(20, 40) { ScrollView { Color.black.frame(height: 100) }.frame(height: 10) }.blackArea == 200)
    #expect(try paint(20, 40) { Color.black.hidden() }.blackArea == 0)
  }

  @Test(arguments: ["🟥", "❤️", "🇨🇭"]) func emojiArePaintedInColorAndFillTheirFrame(emoji: String) throws {
    let picture = try paint(80, 60) { Text(verbatim: emoji).font(.system(size: 40)) }
    #expect(picture.pixels.count { $0 >> 16 & 255 > 180 && $0 & 255 < 100 } > 500, "Each is mostly red")
    expectClose(picture.inkBounds.midX, 40, within: 3)
    expectClose(picture.inkBounds.midY, 30, within: 4)
  }

  /// If each shadow painted all those below it twice, this would never end.
  @Test func eachShadowOfAPileCastsTheNext() throws {
    let pile = (0..<40).reduce(AnyView(Color.pureRed.frame(width: 10, height: 10))) { view, _ in
      AnyView(view.shadow(color: .black, radius: 0, x: 1))
    }
    let picture = try paint(100, 20) { pile }
    #expect(picture.inkBounds == CGRect(x: 45, y: 5, width: 50, height: 10))
    picture.expect(94, 10, black)
  }
}
