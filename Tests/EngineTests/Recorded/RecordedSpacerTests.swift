import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedSpacerTests {
  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/spacer/frames.json (macOS 26)
  @Test func spacerHasNoGapAndNoCrossSize() throws {
    let cell = try layOut(300, 100) {
      HStack {
        Color.blue.frame(width: 50, height: 50).named("a")
        Spacer().named("s")
        Color.green.frame(width: 50, height: 50).named("b")
      }.named("root")
    }
    try cell.expect("a", x: 0, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("s", x: 50, y: 50, width: 200, height: 0, within: 0.5)
    try cell.expect("b", x: 250, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("root", x: 0, y: 25, width: 300, height: 50, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/spacer-min-length/frames.json (macOS 26) [first row only]
  @Test func spacerMinLengthForcesOverflow() throws {
    let cell = try layOut(300, 20) {
      HStack(spacing: 0) {
        Color.orange.frame(width: 250, height: 20).named("a")
        Spacer(minLength: 20).named("s")
        Color.red.frame(width: 100, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("a", x: -35, y: 0, width: 250, height: 20, within: 0.5)
    try cell.expect("s", x: 215, y: 10, width: 20, height: 0, within: 0.5)
    try cell.expect("b", x: 235, y: 0, width: 100, height: 20, within: 0.5)
    try cell.expect("root", x: -35, y: 0, width: 370, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm SP2 (macOS 26/27)
  @Test func spacerIdealIs8WithNoDefaultGap() throws {
    let cell = try layOut {
      HStack {
        Color.orange.frame(width: 20, height: 20).named("a")
        Spacer()
        Color.red.frame(width: 20, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 48, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 28, y: 0, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm SP4 (macOS 26/27)
  @Test func explicitSpacingAppliesBesideSpacer() throws {
    let cell = try layOut {
      HStack(spacing: 20) {
        Color.blue.frame(width: 20, height: 20).named("a")
        Spacer(minLength: 0)
        Color.green.frame(width: 20, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 80, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 60, y: 0, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm SP18 (macOS 26/27)
  @Test func spacerFollowsTheInnermostStackAxis() throws {
    let cell = try layOut(100, 50) {
      HStack(spacing: 0) {
        VStack { Spacer() }
        Color.red.frame(width: 20, height: 20).named("a")
      }.named("root")
    }
    try cell.expect("root", x: 40, y: 0, width: 20, height: 50, within: 0.5)
    try cell.expect("a", x: 40, y: 15, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G5 (macOS 26/27)
  @Test func colourBeatsSpacer() throws {
    let cell = try layOut(200, 50) {
      HStack(spacing: 0) {
        Color.blue.frame(width: 20, height: 20).named("a")
        Spacer()
        Color.green.frame(height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 200, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 15, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 28, y: 15, width: 172, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm X6 (macOS 26/27)
  @Test func spacerWithPriorityTakesEverything() throws {
    let cell = try layOut(100, 50) {
      HStack(spacing: 0) {
        Color.blue.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a")
        Spacer().layoutPriority(1)
        Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 100, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 15, width: 0, height: 20, within: 0.5)
    try cell.expect("b", x: 100, y: 15, width: 0, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm K2a (macOS 26/27)
  @Test func spacerInZstackGrowsBothWays() throws {
    let cell = try layOut(200, 50) {
      HStack(spacing: 0) {
        Color.orange.frame(width: 20, height: 20).named("a")
        ZStack { Spacer() }
        Color.red.frame(width: 20, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 200, height: 50, within: 0.5)
    try cell.expect("a", x: 0, y: 15, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 180, y: 15, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm K3b (macOS 26/27)
  @Test func framedSpacerKeepsZeroGaps() throws {
    let cell = try layOut {
      HStack {
        Color.orange.frame(width: 20, height: 20).named("a")
        Spacer(minLength: 0).frame(width: 0)
        Color.red.frame(width: 20, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 40, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 20, y: 0, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm SPB4 (macOS 26/27)
  @Test func spacerOutsideAStackIdeal8By8() throws {
    let cell = try layOut {
      Spacer().background { Color.red }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 8, height: 8, within: 0.5)
  }
}
