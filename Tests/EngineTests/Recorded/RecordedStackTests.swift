import Proofsheet
import Testing

/// Frames that SwiftUI gave on Apple's systems. Each test names its source.
@MainActor struct RecordedStackTests {
  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/spacing-default/frames.json (macOS 26)
  @Test func hstackDefaultSpacingIs8() throws {
    let cell = try layOut(300, 100) {
      HStack {
        Color.red.frame(width: 50, height: 50).named("a")
        Color.blue.frame(width: 50, height: 50).named("b")
        Color.green.frame(width: 50, height: 50).named("c")
      }.named("root")
    }
    try cell.expect("a", x: 67, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("b", x: 125, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("c", x: 183, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("root", x: 67, y: 25, width: 166, height: 50, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/hstack-distribution/frames.json (macOS 26)
  @Test func hstackRigidChildServedFirst() throws {
    let cell = try layOut(300, 100) {
      HStack(spacing: 0) {
        Color.orange.named("a")
        Color.red.frame(width: 50).named("b")
        Color.blue.named("c")
      }
    }
    try cell.expect("a", x: 0, y: 0, width: 125, height: 100, within: 0.5)
    try cell.expect("b", x: 125, y: 0, width: 50, height: 100, within: 0.5)
    try cell.expect("c", x: 175, y: 0, width: 125, height: 100, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/group-modifier/frames.json (macOS 26)
  @Test func groupModifiersApplyToEachMember() throws {
    let cell = try layOut(300, 100) {
      HStack(spacing: 0) {
        Group {
          Color.blue.named("a")
          Color.green.named("b")
        }.frame(width: 50, height: 50).padding(5)
        Color.orange.named("c")
      }
    }
    try cell.expect("a", x: 5, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("b", x: 65, y: 25, width: 50, height: 50, within: 0.5)
    try cell.expect("c", x: 120, y: 0, width: 180, height: 100, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/foreach/modifier/frames.json (macOS 26) [texts replaced by boxes
  /// of their recorded height]
  @Test func foreachModifiersApplyToEachElement() throws {
    let cell = try layOut(300, 260) {
      VStack(spacing: 0) {
        ForEach(0..<2) { _ in Color.red.frame(width: 36, height: 16) }.padding()
        ForEach(0..<2) { _ in Color.blue.frame(width: 36, height: 16) }.frame(width: 120, height: 30)
      }.named("root")
    }
    try cell.expect("root", x: 90, y: 52, width: 120, height: 156, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G23 (macOS 26/27)
  @Test(arguments: [false]) func falseBranchTakesNoSpacing(isShown: Bool) throws {
    let cell = try layOut {
      HStack {
        Color.red.frame(width: 20, height: 20).named("a")
        if isShown { Color.black }
        Color.blue.frame(width: 20, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 48, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 20, height: 20, within: 0.5)
    try cell.expect("b", x: 28, y: 0, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in objc.io "How an HStack Lays out Its Children"
  /// https://www.objc.io/blog/2020/11/09/hstacks-child-ordering/ (widths printed in the post)
  @Test func hstackOverflowsAlthoughAFitExists() throws {
    let cell = try layOut(150, 100) {
      HStack(spacing: 0) {
        Rectangle().frame(maxWidth: 100).named("a")
        Rectangle().frame(minWidth: 100).named("b")
      }
    }
    try cell.expect("a", width: 75, within: 0.5)
    try cell.expect("b", width: 100, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G9 (macOS 26/27)
  @Test func hstackRigidChildrenOverflow() throws {
    let cell = try layOut(100, 50) {
      HStack(spacing: 0) {
        Color.red.frame(width: 80, height: 20).named("a")
        Color.blue.frame(width: 80, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: -30, y: 15, width: 160, height: 20, within: 0.5)
    try cell.expect("a", x: -30, y: 15, width: 80, height: 20, within: 0.5)
    try cell.expect("b", x: 50, y: 15, width: 80, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G11 (macOS 26/27)
  @Test func oneChildStackPassesPriorityUp() throws {
    let cell = try layOut(100, 50) {
      HStack(spacing: 0) {
        HStack { Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a").layoutPriority(1) }
        Color.orange.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 100, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 15, width: 80, height: 20, within: 0.5)
    try cell.expect("b", x: 80, y: 15, width: 20, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G12 (macOS 26/27)
  @Test func hstackSpacingComesOffBeforeSharing() throws {
    let cell = try layOut(100, 50) {
      HStack(spacing: 10) {
        Color.orange.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("a")
        Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("b")
        Color.blue.frame(minWidth: 0, maxWidth: 80).frame(height: 20).named("c")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 15, width: 100, height: 20, within: 0.5)
    try cell.expect("a", x: 0, y: 15, width: 26.67, height: 20, within: 0.5)
    try cell.expect("b", x: 36.67, y: 15, width: 26.67, height: 20, within: 0.5)
    try cell.expect("c", x: 73.33, y: 15, width: 26.67, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G13 (macOS 26/27)
  @Test func hstackMostFlexibleChildStarves() throws {
    let cell = try layOut(60, 50) {
      HStack(spacing: 0) {
        Color.green.frame(minWidth: 30, maxWidth: 40).frame(height: 20).named("a")
        Color.orange.frame(minWidth: 0, maxWidth: 100).frame(height: 20).named("b")
        Color.red.frame(width: 45, height: 20).named("c")
      }.named("root")
    }
    try cell.expect("root", x: -7.5, y: 15, width: 75, height: 20, within: 0.5)
    try cell.expect("a", x: -7.5, y: 15, width: 30, height: 20, within: 0.5)
    try cell.expect("b", x: 22.5, y: 15, width: 0, height: 20, within: 0.5)
    try cell.expect("c", x: 22.5, y: 15, width: 45, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G17 (macOS 26/27)
  @Test func vstackIdealStretchesChildToWidestSibling() throws {
    let cell = try layOut {
      VStack(spacing: 0) {
        Color.red.frame(height: 20).named("a")
        Color.blue.frame(width: 30, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 30, height: 40, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 30, height: 20, within: 0.5)
    try cell.expect("b", x: 0, y: 20, width: 30, height: 20, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm G21 (macOS 26/27) [the 100 x nil
  /// proposal is made with fixedSize]
  @Test func hstackVerticalFixedSizeEqualisesHeights() throws {
    let cell = try layOut(100, 100) {
      HStack(spacing: 0) {
        Color.green.frame(width: 20).named("a")
        Color.orange.frame(width: 20, height: 30).named("b")
      }.fixedSize(horizontal: false, vertical: true).named("root")
    }
    try cell.expect("root", x: 30, y: 35, width: 40, height: 30, within: 0.5)
    try cell.expect("a", x: 30, y: 35, width: 20, height: 30, within: 0.5)
    try cell.expect("b", x: 50, y: 35, width: 20, height: 30, within: 0.5)
  }

  /// Recorded in mburger89/MetalUI docs/probes/swiftui-stack-algorithms.swift arm Q1 (macOS 26/27)
  @Test func vstackReportsFirstPassPlacesSecond() throws {
    let cell = try layOut {
      VStack(spacing: 0) {
        ConstantArea { Color.red }.named("a")
        Color.green.frame(width: 30, height: 20).named("b")
      }.named("root")
    }
    try cell.expect("root", x: 0, y: 0, width: 30, height: 80, within: 0.5)
    try cell.expect("a", x: 0, y: 0, width: 30, height: 20, within: 0.5)
    try cell.expect("b", x: 0, y: 20, width: 30, height: 20, within: 0.5)
  }

  /// Recorded in iamcgn/swiftui-web Fixtures/Goldens/layout/divider/frames.json (macOS 26) [a Divider is 1 pt on macOS
  /// and one pixel on iOS: thickness left out, tolerance widened]
  @Test func dividerMakesItsStackGreedyAcross() throws {
    let cell = try layOut(200, 200) {
      VStack(spacing: 0) {
        Color.orange.frame(width: 100, height: 20).named("a")
        Divider().named("rule")
        HStack(spacing: 0) {
          Color.red.frame(width: 20, height: 60).named("b")
          Divider().named("bar")
          Color.blue.frame(width: 20, height: 60)
        }
      }.named("root")
    }
    try cell.expect("a", x: 50, y: 0, width: 100, height: 20, within: 0.7)
    try cell.expect("rule", x: 0, y: 20, width: 200, within: 0.7)
    try cell.expect("bar", x: 99.5, y: 21, height: 179, within: 0.7)
    try cell.expect("b", x: 79.5, y: 80.5, width: 20, height: 60, within: 0.7)
    try cell.expect("root", x: 0, y: 0, width: 200, height: 200, within: 0.7)
  }

  /// Documented in OpenSwiftUIProject/OpenSwiftUI Sources/OpenSwiftUICore/Layout/Geometry/LayoutTraits.swift
  /// FlexibilityEstimate (reverse-engineered from SwiftUI 6.x)
  @Test func unboundedChildrenLargerMinimumFirst() throws {
    let cell = try layOut(200, 50) {
      HStack(spacing: 0) {
        Color.blue.named("a")
        Color.green.frame(minWidth: 120).named("b")
      }
    }
    try cell.expect("a", x: 0, y: 0, width: 80, height: 50, within: 0.5)
    try cell.expect("b", x: 80, y: 0, width: 120, height: 50, within: 0.5)
  }

  /// Documented in mburger89/MetalUI docs/probes/swiftui-layout-protocol-contract.swift arm L (priority reads 0 under
  /// padding), then equal shares
  @Test func paddingHidesLayoutPriority() throws {
    let cell = try layOut(200, 50) {
      HStack(spacing: 0) {
        Color.orange.layoutPriority(1).padding(5).named("a")
        Color.red.named("b")
      }
    }
    try cell.expect("a", x: 0, y: 0, width: 100, height: 50, within: 0.5)
    try cell.expect("b", x: 100, y: 0, width: 100, height: 50, within: 0.5)
  }
}

private struct ConstantArea: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let width = max(1, min(proposal.width ?? 10, 1000))
    return CGSize(width: width, height: 600 / width)
  }
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
  }
}
