import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedAlignmentTests {
  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/alignment-guide/frames.json (macOS 26)
  @Test func explicitGuidesWidenAVstack() throws {
    let cell = try layOut(300, 200) {
      VStack(alignment: .leading, spacing: 4) {
        Color.blue.frame(width: 100, height: 20).named("a").alignmentGuide(.leading) { d in d.width }
        Color.green.frame(width: 50, height: 20).named("b")
        Color.orange.frame(width: 30, height: 20).named("c").alignmentGuide(.leading) { d in d.width / 2 }
      }.named("root")
    }
    try cell.expect("a", x: 75, y: 66, width: 100, height: 20, within: 0.5)
    try cell.expect("b", x: 175, y: 90, width: 50, height: 20, within: 0.5)
    try cell.expect("c", x: 160, y: 114, width: 30, height: 20, within: 0.5)
    try cell.expect("root", x: 75, y: 66, width: 150, height: 68, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/rtl-stacks/frames.json (macOS 26) [cut out of a larger
  /// fixture, origin moved by (10, 0)]
  @Test func rtlLeadingPaddingAndGuidesMirror() throws {
    let cell = try layOut(300, 200) {
      VStack(alignment: .leading, spacing: 10) {
        Color.red.frame(height: 30)
        Color.blue.frame(width: 50, height: 20).padding(.leading, 30).named("padded")
        ZStack(alignment: .topLeading) {
          Color.green.frame(width: 100, height: 40).named("back")
          Color.orange.frame(width: 20, height: 20).named("front")
        }
        Color.red.frame(width: 30, height: 20).named("guided").alignmentGuide(.leading) { _ in -10 }
      }.environment(\.layoutDirection, .rightToLeft)
    }
    try cell.expect("padded", x: 220, width: 80, height: 20, within: 0.5)
    try cell.expect("back", x: 200, width: 100, height: 40, within: 0.5)
    try cell.expect("front", x: 280, width: 20, height: 20, within: 0.5)
    try cell.expect("guided", x: 260, width: 30, height: 20, within: 0.5)
  }

  /// Recorded in skiptools/skip-ui Tests/SkipUITests/LayoutTests.swift testHStackAlignmentExpand (pixel map asserted
  /// against Apple SwiftUI)
  @Test func hstackBottomAlignmentOfFlexibleColumns() throws {
    let cell = try layOut(12, 12) {
      HStack(alignment: .bottom, spacing: 0) {
        Color.red.frame(height: 10).named("a")
        Color.blue.frame(height: 12)
        Color.green.frame(height: 10).named("c")
      }
    }
    try cell.expect("a", x: 0, y: 2, width: 4, height: 10, within: 0.5)
    try cell.expect("c", x: 8, y: 2, width: 4, height: 10, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm A4 (macOS 26/27)
  @Test func zstackSizeIsTheUnion() throws {
    let cell = try layOut {
      ZStack(alignment: .topLeading) {
        Color.orange.frame(width: 60, height: 20).named("a")
        Color.red.frame(width: 20, height: 40).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 60, height: 40, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 60, height: 20, within: 0.5)
    try cell.expect("b", x: 0, y: 0, width: 20, height: 40, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm Z1 (macOS 26/27)
  @Test func zstackAlignsWithinRemeasuredUnion() throws {
    let cell = try layOut(60, 40) {
      ZStack {
        HalfOfWidthA { Color.red }.named("h")
        Color.orange.frame(width: 20, height: 20).named("o")
      }.named("root")
    }
    try cell.expect("root", x: 15, y: 10, width: 30, height: 20, within: 0.5)
    try cell.expect("h", x: 17.5, y: 15, width: 15, height: 10, within: 0.5)
    try cell.expect("o", x: 15, y: 10, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm A8 (macOS 26/27)
  @Test func largeOverlayDoesNotChangeSize() throws {
    let cell = try layOut {
      Color.red.frame(width: 60, height: 40).overlay(alignment: .topLeading) {
        Color.blue.frame(width: 100, height: 100).named("o")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 60, height: 40, within: 0.5)
    try cell.expect("o", x: 0, y: 0, width: 100, height: 100, within: 0.5)
  }

  /// Documented in mburger89/MetalUI docs/probes/swiftui-text-semantics.swift arm B2 (recorded with Text; here boxes
  /// carry the baselines as guides)
  @Test func baselineOfAPlainViewIsItsBottom() throws {
    let cell = try layOut {
      HStack(alignment: .firstTextBaseline, spacing: 0) {
        Color.red.frame(width: 20, height: 30).named("a").alignmentGuide(.firstTextBaseline) { _ in 25 }
        Color.blue.frame(width: 20, height: 32).named("b").alignmentGuide(.firstTextBaseline) { _ in 13 }
        Color.green.frame(width: 10, height: 10).named("c")
      }.named("root")
    }
    try cell.expect("a", x: 0, y: 0, width: 20, height: 30, within: 0.5)
    try cell.expect("b", x: 20, y: 12, width: 20, height: 32, within: 0.5)
    try cell.expect("c", x: 40, y: 15, width: 10, height: 10, within: 0.5)
    try cell.expect("root", x: 0, y: 0, width: 50, height: 44, within: 0.5)
  }

  /// Documented in mburger89/MetalUI docs/probes/swiftui-text-semantics.swift arm B1 (VStack of 13 and 26 pt text
  /// reports last baseline 41; here boxes carry the guides)
  @Test func lastBaselineOfAStackIsTheLowest() throws {
    let cell = try layOut {
      HStack(alignment: .lastTextBaseline, spacing: 0) {
        VStack(spacing: 0) {
          Color.orange.frame(width: 20, height: 16).alignmentGuide(.lastTextBaseline) { _ in 13 }
          Color.red.frame(width: 20, height: 30).alignmentGuide(.lastTextBaseline) { _ in 25 }
        }
        Color.blue.frame(width: 10, height: 10).named("c")
      }.named("root")
    }
    try cell.expect("c", x: 20, y: 31, width: 10, height: 10, within: 0.5)
    try cell.expect("root", x: 0, y: 0, width: 30, height: 46, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Alignment/AlignmentGuide.swift
  /// _combineExplicit (reverse-engineered from SwiftUI 6.x)
  @Test func customGuideAveragesAcrossNestedStack() throws {
    let cell = try layOut {
      HStack(alignment: .averagedMark, spacing: 0) {
        VStack(spacing: 0) {
          Color.red.frame(width: 20, height: 20).alignmentGuide(.averagedMark) { _ in 10 }
          Color.blue.frame(width: 20, height: 40).alignmentGuide(.averagedMark) { _ in 30 }
        }
        Color.green.frame(width: 10, height: 10).named("c")
      }.named("root")
    }
    try cell.expect("c", x: 20, y: 30, width: 10, height: 10, within: 0.5)
    try cell.expect("root", x: 0, y: 0, width: 30, height: 60, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Modifier/FrameLayout.swift
  /// commonPlacement (reverse-engineered from SwiftUI 6.x)
  @Test func frameAlignmentHonoursChildGuide() throws {
    let cell = try layOut(100, 40) {
      Color.orange.frame(width: 20, height: 20).named("c").alignmentGuide(.leading) { _ in -15 }.frame(
        width: 100, height: 40, alignment: .leading)
    }
    try cell.expect("c", x: 15, y: 10, width: 20, height: 20, within: 0.5)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Stack/ZStack.swift (reverse-engineered
  /// from SwiftUI 6.x)
  @Test func zstackSizedByHighestPriorityChild() throws {
    let cell = try layOut(200, 200) {
      ZStack {
        Color.red.named("a")
        Color.blue.frame(width: 40, height: 30).named("b").layoutPriority(1)
      }.named("root")
    }
    try cell.expect("root", x: 80, y: 85, width: 40, height: 30, within: 0.5)
    try cell.expect("a", x: 80, y: 85, width: 40, height: 30, within: 0.5)
    try cell.expect("b", x: 80, y: 85, width: 40, height: 30, within: 0.5)
  }
}

private struct HalfOfWidthA: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    CGSize(width: (proposal.width ?? 40) / 2, height: 10)
  }
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
  }
}

private enum AveragedMarkID: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

extension VerticalAlignment {
  fileprivate static let averagedMark = VerticalAlignment(AveragedMarkID.self)
}
