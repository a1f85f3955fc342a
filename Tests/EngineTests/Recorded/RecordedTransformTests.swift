import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedTransformTests {
  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/transform/basic/frames.json (macOS 26) [cut out of a larger
  /// fixture, origin moved by (0, 56)]
  @Test func effectsLeaveLayoutSlotsAlone() throws {
    let cell = try layOut(320, 40) {
      HStack(spacing: 40) {
        Color.red.frame(width: 40, height: 40).offset(x: 10, y: 6).background { Color.clear.named("a") }
        Color.blue.frame(width: 40, height: 40).rotationEffect(.degrees(45)).background { Color.clear.named("b") }
        Color.green.frame(width: 40, height: 40).scaleEffect(1.5).background { Color.clear.named("c") }
      }.named("root")
    }
    try cell.expect("a", x: 60, y: 0, width: 40, height: 40, within: 0.5)
    try cell.expect("b", x: 140, y: 0, width: 40, height: 40, within: 0.5)
    try cell.expect("c", x: 220, y: 0, width: 40, height: 40, within: 0.5)
    try cell.expect("root", x: 60, y: 0, width: 200, height: 40, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/position/basic/frames.json (macOS 26) [texts replaced by boxes of
  /// their recorded size; cut out of a larger fixture, origin moved by (0, 100)]
  @Test func positionIsGreedyInAStack() throws {
    let cell = try layOut(320, 50) {
      HStack(spacing: 10) {
        Color.orange.frame(width: 24, height: 16).named("a")
        Color.red.frame(width: 30, height: 30).position(x: 20, y: 20).background { Color.clear.named("slot") }
        Color.blue.frame(width: 32, height: 16).named("b")
      }
    }
    try cell.expect("a", x: 0, y: 17, width: 24, height: 16, within: 0.5)
    try cell.expect("slot", x: 34, y: 0, width: 244, height: 50, within: 0.5)
    try cell.expect("b", x: 288, y: 17, width: 32, height: 16, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Render/GeometryEffect/OffsetEffect.swift
  /// (reverse-engineered from SwiftUI 6.x)
  @Test func offsetMovesContentButNotNeighbours() throws {
    let cell = try layOut(100, 40) {
      HStack(spacing: 0) {
        Color.orange.frame(width: 20, height: 20).named("a").offset(x: 15, y: -5)
        Color.red.frame(width: 20, height: 20).named("b")
      }
    }
    try cell.expect("a", x: 45, y: 5, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 50, y: 10, width: 20, height: 20, within: 0.5)
  }

  /// Documented in iamcgn/swiftui-web Docs/elements/Layout.md, right-to-left table (rule read from pixels; no frame
  /// recorded)
  @Test func rtlMirrorsOffsetAndPosition() throws {
    let cell = try layOut(160, 40) {
      ZStack {
        Color.blue.frame(width: 20, height: 20).named("a").position(x: 30, y: 20)
        Color.green.frame(width: 20, height: 20).named("b").offset(x: 40)
      }.environment(\.layoutDirection, .rightToLeft)
    }
    try cell.expect("a", x: 120, y: 10, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 30, y: 10, width: 20, height: 20, within: 0.5)
  }
}
