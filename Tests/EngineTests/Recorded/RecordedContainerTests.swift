import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedContainerTests {
  /// Recorded in mburger89/MetalUI docs/probes/swiftui-view-that-fits.swift arm H1 W=60 (macOS 26/27)
  @Test func viewThatFitsAcceptsAnExactFit() throws {
    let cell = try layOut(60, 50) {
      ViewThatFits(in: .horizontal) {
        Color.green.frame(width: 100, height: 20).named("a")
        Color.orange.frame(width: 60, height: 20).named("b")
        Color.red.frame(width: 30, height: 20).named("c")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 60, height: 20, within: 0.5)
    try cell.expect("b", x: 0, y: 15, width: 60, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-view-that-fits.swift arm B1 120x15 (macOS 26/27)
  @Test func viewThatFitsChecksBothAxes() throws {
    let cell = try layOut(120, 15) {
      ViewThatFits {
        Color.blue.frame(width: 100, height: 40).named("a")
        Color.green.frame(width: 60, height: 10).named("b")
        Color.orange.frame(width: 30, height: 30).named("c")
      }.named("root")
    }
    try cell.expect("root", x: 30, y: 2.5, width: 60, height: 10, within: 0.5)
    try cell.expect("b", x: 30, y: 2.5, width: 60, height: 10, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-view-that-fits.swift arm F1 W=70 (macOS 26/27)
  @Test func viewThatFitsLaysWinnerOutWithRealProposal() throws {
    let cell = try layOut(70, 50) {
      ViewThatFits(in: .horizontal) {
        HStack(spacing: 0) {
          Color.orange.frame(width: 50, height: 20)
          Spacer()
        }
        Color.red.frame(width: 10, height: 20)
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 70, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-view-that-fits.swift arm I4 W=120 (macOS 26/27)
  @Test func viewThatFitsIsFlexibleInAStack() throws {
    let cell = try layOut(120, 50) {
      HStack(spacing: 0) {
        ViewThatFits(in: .horizontal) {
          Color.blue.frame(width: 100, height: 20).named("a")
          Color.green.frame(width: 60, height: 20).named("b")
          Color.orange.frame(width: 30, height: 20).named("c")
        }
        Color.red.frame(width: 50, height: 20)
      }.named("root")
    }
    try cell.expect("root", x: 5, y: 15, width: 110, height: 20, within: 0.5)
    try cell.expect("b", x: 5, y: 15, width: 60, height: 20, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/scroll/wide-content/frames.json (macOS 26)
  @Test func scrollViewOverflowsForWideContent() throws {
    let cell = try layOut(300, 200) {
      ScrollView { Color.green.frame(width: 400, height: 400).named("c") }.named("root")
    }
    try cell.expect("c", x: -50, y: 0, width: 400, height: 400, within: 0.5)
    try cell.expect("root", x: -50, y: 0, width: 400, height: 200, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm SC3 horizontal (macOS 26/27)
  @Test func horizontalScrollViewStacksChildrenVertically() throws {
    let cell = try layOut(200, 200) {
      ScrollView(.horizontal) {
        Color.orange.frame(width: 50, height: 30).named("a")
        Color.red.frame(width: 30, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 71, width: 200, height: 58, within: 0.5)
    try cell.expect("a", x: 0, y: 71, width: 50, height: 30, within: 0.5)
    try cell.expect("b", x: 10, y: 109, width: 30, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm SC1 vertical 100x100 (macOS 26/27)
  @Test func scrollContentGetsItsIdealHeight() throws {
    let cell = try layOut(100, 100) {
      ScrollView { Color.green.frame(idealWidth: 50, idealHeight: 300).named("c") }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 100, height: 100, within: 0.5)
    try cell.expect("c", x: 0, y: 0, width: 100, height: 300, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/rtl-scroll/frames.json (macOS 26) [six cells merged into
  /// one box; cut out of a larger fixture, origin moved by (10, 10)]
  @Test func rtlScrollViewStartsAtTheRight() throws {
    let cell = try layOut(180, 60) {
      ScrollView(.horizontal) { Color.orange.frame(width: 350, height: 40).named("c") }.environment(
        \.layoutDirection, .rightToLeft)
    }
    try cell.expect("c", x: -170, y: 10, width: 350, height: 40, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/customlayout/any/frames.json (macOS 26) [step "vertical"; texts
  /// replaced by boxes of their recorded size]
  @Test func anyLayoutActsAsItsBase() throws {
    let cell = try layOut(240, 120) {
      AnyLayout(VStackLayout(spacing: 4)) {
        Color.blue.frame(width: 25, height: 16).named("a")
        Color.green.frame(width: 30, height: 20).named("b")
        Color.orange.frame(width: 35.5, height: 16).named("c")
      }.named("root")
    }
    try cell.expect("a", x: 107.5, y: 30, width: 25, height: 16, within: 0.5)
    try cell.expect("b", x: 105, y: 50, width: 30, height: 20, within: 0.5)
    try cell.expect("c", x: 102.25, y: 74, width: 35.5, height: 16, within: 0.5)
    try cell.expect("root", x: 102.25, y: 30, width: 35.5, height: 60, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/rtl-custom/frames.json (macOS 26) [a simpler layout making
  /// the same left-to-right placements; cut out of a larger fixture, origin moved by (50, 37)]
  @Test func rtlMirrorsACustomLayout() throws {
    let cell = try layOut(200, 46) {
      TwoThenRest {
        Color.red.frame(width: 60, height: 20).named("a")
        Color.blue.frame(width: 90, height: 20).named("b")
        Color.green.frame(width: 50, height: 20).named("c")
        Color.orange.frame(width: 70, height: 20).named("d")
      }.environment(\.layoutDirection, .rightToLeft)
    }
    try cell.expect("a", x: 140, y: 0, width: 60, height: 20, within: 0.5)
    try cell.expect("b", x: 42, y: 0, width: 90, height: 20, within: 0.5)
    try cell.expect("c", x: 150, y: 26, width: 50, height: 20, within: 0.5)
    try cell.expect("d", x: 72, y: 26, width: 70, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift arm K and K2 (macOS 26/27)
  @Test func customLayoutPlaceAnchors() throws {
    let cell = try layOut(150, 150) {
      AnchoredAtOnePoint {
        Color.blue.named("a")
        Color.green.named("b")
        Color.orange.named("c")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 150, height: 150, within: 0.5)
    try cell.expect("a", x: 85, y: 90, width: 30, height: 20, within: 0.5)
    try cell.expect("b", x: 70, y: 100, width: 30, height: 20, within: 0.5)
    try cell.expect("c", x: 100, y: 90, width: 30, height: 20, within: 0.5)
  }

  /// Documented in SwiftUI Field Guide "GeometryReader" https://www.swiftuifieldguide.com/layout/geometry-reader/
  @Test func geometryReaderFillsAndPinsTopLeading() throws {
    let cell = try layOut(200, 100) {
      GeometryReader { proxy in Color.red.frame(width: proxy.size.width / 2, height: 20).named("c") }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 200, height: 100, within: 0.5)
    try cell.expect("c", x: 0, y: 0, width: 100, height: 20, within: 0.5)
  }
}

private struct TwoThenRest: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    CGSize(width: 200, height: 46)
  }
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    var point = bounds.origin
    for (index, subview) in subviews.enumerated() {
      if index == 2 { point = CGPoint(x: bounds.minX, y: bounds.minY + 26) }
      subview.place(at: point, proposal: .unspecified)
      point.x += subview.sizeThatFits(.unspecified).width + 8
    }
  }
}

private struct AnchoredAtOnePoint: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    CGSize(width: 150, height: 150)
  }
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let point = CGPoint(x: bounds.minX + 100, y: bounds.minY + 100)
    let anchors: [UnitPoint] = [.center, .topTrailing, .leading]
    for (subview, anchor) in zip(subviews, anchors) {
      subview.place(at: point, anchor: anchor, proposal: ProposedViewSize(width: 30, height: 20))
    }
  }
}
