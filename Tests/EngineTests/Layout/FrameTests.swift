import Proofsheet
import Testing

/// Frames and other sizing modifiers, by MetalUI's probes (swiftui-frame-semantics) and OpenSwiftUI.
@MainActor struct FrameTests {
  /// Arms A1 to A5.
  @Test func largerChildOverflowsAroundTheAlignment() throws {
    let cell = try layOut(40, 40) { Box("a", 60, 100).frame(width: 40, height: 40, alignment: .bottomTrailing) }
    try cell.expect("a", x: -20, y: -60)
  }

  /// Arms D1, D2 and D13: with both limits, the child has no say.
  @Test(arguments: [(30.0, 50.0), (80, 80), (300, 100)])
  func bothLimitsClampTheProposal(offered: Double, answer: Double) throws {
    let cell = try layOut(offered, 50) { Box("a", 70, 10).frame(minWidth: 50, maxWidth: 100).named("frame") }
    try cell.expect("frame", width: answer)
  }

  /// With only a minimum the answer is max(min(offer, child), minimum).
  @Test func minimumAloneShrinksBelowALargeChild() throws {
    try layOut(80, 50) { Box("a", 120, 10).frame(minWidth: 50).named("frame") }.expect("frame", width: 80)
  }

  /// Arms D3 and D14: when placing, a clamped frame offers its own size.
  @Test func clampedFrameOffersItsOwnSize() throws {
    let cell = try layOut { Color.red.named("color").frame(minWidth: 50) }
    try cell.expect("color", width: 50, height: 10)
  }

  @Test func circleIsASquareOfTheSmallerSide() throws {
    try layOut(100, 40) { Circle().named("circle") }.expect("circle", x: 30, y: 0, width: 40, height: 40)
  }

  @Test func paddingNeverOffersLessThanNothing() throws {
    let cell = try layOut(20, 100) { Box("a").padding().named("padded") }
    try cell.expect("a", width: 0, height: 68)
    try cell.expect("padded", width: 32)
  }

  /// swiftui-stack-algorithms, arms K4 to K4h.
  @Test func aspectRatioDerivesAMissingAxis() throws {
    let derived = try layOut(120, 20) {
      Box("a").aspectRatio(2, contentMode: .fit).fixedSize(horizontal: false, vertical: true)
    }
    try derived.expect("a", width: 120, height: 60)
    try layOut { Box("a").aspectRatio(2, contentMode: .fit) }.expect("a", width: 10, height: 10)
  }

  @Test func aspectRatioDefaultsToTheIdealSizes() throws {
    let cell = try layOut(120, 120) { Color.red.frame(idealWidth: 30, idealHeight: 10).named("a").scaledToFit() }
    try cell.expect("a", width: 120, height: 40)
  }

  /// swiftui-stack-algorithms, arms A7, A8 and K5g.
  @Test func severalOverlayViewsFormACentredStack() throws {
    let cell = try layOut(100, 100) {
      Color.red.overlay(alignment: .topLeading) {
        Box("large", 40, 40)
        Box("small", 10, 10)
      }
    }
    try cell.expect("large", x: 0, y: 0)
    try cell.expect("small", x: 15, y: 15)
  }

  @Test func invalidLengthIsIgnoredWithAWarning() throws {
    #expect(
      try messages { Color.red.frame(width: 2e6) } == [
        "A frame's width is 2000000, so it is ignored. Give a number up to 1000000."
      ])
  }
}
