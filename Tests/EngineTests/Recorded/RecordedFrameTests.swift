import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedFrameTests {
  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/fixed-size/frames.json (macOS 26)
  @Test func colourIdealSizeIs10() throws {
    let cell = try layOut(200, 200) {
      VStack(spacing: 0) {
        Color.blue.fixedSize().named("a")
        Color.green.fixedSize(horizontal: true, vertical: false).frame(height: 30).named("b")
      }
    }
    try cell.expect("a", x: 95, y: 80, width: 10, height: 10, within: 0.5)
    try cell.expect("b", x: 95, y: 90, width: 10, height: 30, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/padding-edges/frames.json (macOS 26)
  @Test func paddingDefault16AndStackedEdges() throws {
    let cell = try layOut(200, 100) {
      Color.orange.named("a").padding(.leading, 30).padding(.vertical).padding(
        EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)
      ).named("root")
    }
    try cell.expect("a", x: 32, y: 17, width: 164, height: 64, within: 0.5)
    try cell.expect("root", x: 0, y: 0, width: 200, height: 100, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift arm C control (macOS 26/27)
  @Test func idealWidthIgnoredUnderAProposal() throws {
    let cell = try layOut(300, 200) {
      Color.blue.frame(width: 20, height: 20).named("c").frame(idealWidth: 80).named("root")
    }
    try cell.expect("root", x: 140, y: 90, width: 20, height: 20, within: 0.5)
    try cell.expect("c", x: 140, y: 90, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift arm C3 (macOS 26/27)
  @Test func idealWidthBeatsChildWithoutProposal() throws {
    let cell = try layOut {
      Color.green.frame(width: 200, height: 160).named("c").frame(idealWidth: 80).named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 80, height: 160, within: 0.5)
    try cell.expect("c", x: -60, y: 0, width: 200, height: 160, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift arm D4 (macOS 26/27)
  @Test func maxWidthAloneGrowsPastChild() throws {
    let cell = try layOut(100, 100) {
      Color.red.frame(width: 20, height: 20).named("c").frame(maxWidth: 80).named("root")
    }
    try cell.expect("root", x: 10, y: 40, width: 80, height: 20, within: 0.5)
    try cell.expect("c", x: 40, y: 40, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift arm D7 (macOS 26/27)
  @Test func minWidthAloneDoesNotGrow() throws {
    let cell = try layOut(100, 100) {
      Color.blue.frame(width: 20, height: 20).named("c").frame(minWidth: 40).named("root")
    }
    try cell.expect("root", x: 30, y: 40, width: 40, height: 20, within: 0.5)
    try cell.expect("c", x: 40, y: 40, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-frame-semantics.swift arm D14 (macOS 26/27)
  @Test func maxWidthClampsLargeChildWithoutProposal() throws {
    let cell = try layOut {
      Color.orange.frame(width: 200, height: 160).named("c").frame(maxWidth: 80).named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 80, height: 160, within: 0.5)
    try cell.expect("c", x: -60, y: 0, width: 200, height: 160, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm AR1 (macOS 26/27)
  @Test func aspectRatioCannotResizeRigidChild() throws {
    let cell = try layOut(500, 300) {
      Color.red.frame(width: 168, height: 95).aspectRatio(16.0 / 9.0, contentMode: .fit).named("root")
    }
    try cell.expect("root", x: 166, y: 102.5, width: 168, height: 95, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/FrameLayout.swift
  /// _FlexFrameLayout (reverse-engineered from SwiftUI 6.x)
  @Test func infiniteMaxWidthGrowsToOversizedChild() throws {
    let cell = try layOut(100, 50) {
      Color.green.frame(width: 160, height: 20).named("c").frame(maxWidth: .infinity, alignment: .leading).named("root")
    }
    try cell.expect("root", x: -30, y: 15, width: 160, height: 20, within: 0.5)
    try cell.expect("c", x: -30, y: 15, width: 160, height: 20, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/FrameLayout.swift
  /// _FlexFrameLayout (reverse-engineered from SwiftUI 6.x)
  @Test func zeroMinInfiniteMaxEqualsTheProposal() throws {
    let cell = try layOut(100, 50) {
      Color.orange.frame(width: 160, height: 20).named("c").frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
        .named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 100, height: 20, within: 0.5)
    try cell.expect("c", x: 0, y: 15, width: 160, height: 20, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/AspectRatioLayout.swift
  /// (reverse-engineered from SwiftUI 6.x)
  @Test func aspectFillOverflowsTheProposal() throws {
    let cell = try layOut(100, 100) {
      Color.blue.aspectRatio(2, contentMode: .fill).named("root")
    }
    try cell.expect("root", x: -50, y: 0, width: 200, height: 100, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/AspectRatioLayout.swift
  /// (reverse-engineered from SwiftUI 6.x)
  @Test func scaledToFitColourIsSquare() throws {
    let cell = try layOut(200, 80) {
      Color.green.scaledToFit().named("root")
    }
    try cell.expect("root", x: 60, y: 0, width: 80, height: 80, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/PaddingLayout.swift
  /// (reverse-engineered from SwiftUI 6.x)
  @Test func negativePaddingEnlargesTheChild() throws {
    let cell = try layOut(100, 60) {
      Color.orange.named("c").padding(-10).named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 100, height: 60, within: 0.5)
    try cell.expect("c", x: -10, y: -10, width: 120, height: 80, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/ios/text/dynamic-{xsmall,xxxlarge,ax4}/frames.json (iPhone
  /// simulator, iOS 26, 2x) [probe "scaled" of three fixtures]
  @Test func scaledMetricFollowsLineHeightNotPointSize() throws {
    let cell = try layOut {
      HStack(spacing: 0) {
        ScaledSquareA().dynamicTypeSize(.xSmall).named("a")
        ScaledSquareA().dynamicTypeSize(.xxxLarge).named("b")
        ScaledSquareA().dynamicTypeSize(.accessibility4).named("c")
      }
    }
    try cell.expect("a", width: 17.5, height: 17.5, within: 0.5)
    try cell.expect("b", width: 26.5, height: 26.5, within: 0.5)
    try cell.expect("c", width: 51, height: 51, within: 0.5)
  }
}

private struct ScaledSquareA: View {
  @ScaledMetric(relativeTo: .body) var length: CGFloat = 20
  var body: some View { Rectangle().frame(width: length, height: length) }
}
