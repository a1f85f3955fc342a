import AdaptiveStacks
import ProofsheetTesting
import Testing

/// Where the numbers come from:
/// - B: screenshots of UIKit in brittpinder/ios-reference @02e334b, uikit/uistackview/images.
/// - W: UIKit's frames in iamcgn/swiftui-web @34c2d28, Fixtures/Goldens/uikit/stack and Docs/elements/UIKit.
/// - H: worked out from the rules in Apple's UIStackView.h.
@MainActor struct StackViewTests {
  private func view(_ id: String, _ width: CGFloat, _ height: CGFloat = 20) -> some View {
    Color.blue.accessibilityIdentifier(id).frame(idealWidth: width, idealHeight: height)
  }

  private func views(_ widths: [CGFloat]) -> some View {
    ForEach(widths.indices, id: \.self) { view("\($0)", widths[$0]) }
  }

  private func squares(_ distribution: StackView.Distribution, _ alignment: StackView.Alignment = .fill) -> some View {
    StackView(axis: .vertical, distribution: distribution, alignment: alignment) {
      ForEach([50, 100, 200] as [CGFloat], id: \.self) { view("\($0)", $0, $0) }
    }
  }

  /// The identified views' frames within the stack, which sizes itself where a length is nil.
  private func frames(_ stack: some View, _ width: CGFloat? = nil, _ height: CGFloat? = nil) throws -> [CGRect] {
    let sized = stack.fixedSize(horizontal: width == nil, vertical: height == nil).frame(width: width, height: height)
    let all = try layout(of: sized.accessibilityIdentifier("stack"), width: 1_000).views.filter { $0.identifier != nil }
    return all.dropFirst().map { $0.frame.offsetBy(dx: -all[0].frame.minX, dy: -all[0].frame.minY) }
  }

  @Test func distributionsInB() throws {
    #expect(try frames(squares(.fill), 375, 728).map(\.height) == [428, 100, 200])
    #expect(try isClose(frames(squares(.fillEqually), 375, 728).map(\.height), [242.67, 242.67, 242.67]))
    #expect(try frames(squares(.fillEqually)).map(\.height) == [200, 200, 200])
    #expect(try frames(squares(.fillProportionally), 375, 728).map(\.height) == [104, 208, 416])
    #expect(try frames(squares(.equalSpacing), 375, 728).map(\.minY) == [0, 239, 528])
    #expect(try frames(squares(.equalCentering), 375, 728).map(\.minY) == [0, 276.5, 528])
    #expect(try frames(squares(.equalCentering)).map(\.minY) == [0, 125, 225])
  }

  @Test(arguments: [StackView.Distribution.fill, .equalSpacing, .equalCentering])
  func theFirstViewGivesWayInW(distribution: StackView.Distribution) throws {
    let stack = StackView(distribution: distribution, spacing: 8) { views([126, 151, 39.5]) }
    #expect(try frames(stack, 288).map(\.width) == [81.5, 151, 39.5])
  }

  @Test func proportionsCountTheGapsInW() throws {
    func widths(_ own: [CGFloat], spacing: CGFloat, in width: CGFloat) throws -> [CGFloat] {
      try frames(StackView(distribution: .fillProportionally, spacing: spacing) { views(own) }, width).map(\.width)
    }
    #expect(try widths([11.5, 61.5, 123], spacing: 8, in: 288) == [15.5, 83.5, 173])
    #expect(try widths([33.5, 20.5, 14.5], spacing: 4, in: 60) == [26.5, 16, 9.5])
    #expect(try widths([33.5, 20.5, 14.5], spacing: 4, in: 112) == [49, 30, 25])
    // From kean/Arranged @24494d7: no intrinsic length gets nothing, unless no view has one.
    #expect(try widths([0, 50], spacing: 0, in: 100) == [0, 100])
    #expect(try widths([0, 0], spacing: 0, in: 100) == [50, 50])
    #expect(
      try frames(StackView(distribution: .fillEqually, spacing: 8) { views([10, 90]) }, 288).map(\.minX) == [0, 148])
  }

  @Test func alignmentsInBAndW() throws {
    #expect(try frames(squares(.fill), 375, 728).map(\.width) == [375, 375, 375])
    #expect(try frames(squares(.fill)).map(\.width) == [200, 200, 200])
    #expect(try frames(squares(.fill, .leading), 375, 728).map(\.minX) == [0, 0, 0])
    #expect(try frames(squares(.fill, .center), 375, 728).map(\.minX) == [162.5, 137.5, 87.5])
    #expect(try frames(squares(.fill, .trailing), 375, 728).map(\.minX) == [325, 275, 175])
    #expect(try frames(StackView(axis: .vertical, alignment: .center) { views([65.5]) }, 125).map(\.minX) == [30])
  }

  @Test func baselinesInH() throws {
    func label(_ height: CGFloat, baseline: CGFloat) -> some View {
      view("label", 50, height).alignmentGuide(.firstTextBaseline) { _ in baseline }
        .alignmentGuide(.lastTextBaseline) { _ in baseline }
    }
    for alignment in [StackView.Alignment.firstBaseline, .lastBaseline] {
      let row = StackView(alignment: alignment) {
        label(40, baseline: 36)
        label(20, baseline: 15)
      }
      #expect(try frames(row).map(\.minY) == [0, 21])
    }
    for (isRelative, y) in [(true, 30), (false, 50.5)] as [(Bool, CGFloat)] {
      let column = StackView(axis: .vertical, spacing: 30, isBaselineRelativeArrangement: isRelative) {
        label(20.5, baseline: 16)
        label(20.5, baseline: 16)
      }
      #expect(try frames(column).map(\.minY) == [0, y])
    }
  }

  @Test func spacingsInH() throws {
    func starts(_ spacing: CGFloat, first: CGFloat) throws -> [CGFloat] {
      let stack = StackView(spacing: spacing) {
        view("a", 50).spacingAfter(first)
        views([50, 50])
      }
      return try frames(stack).map(\.minX)
    }
    #expect(try starts(8, first: 32) == [0, 82, 140])
    #expect(try starts(4, first: .spacingUseDefault) == [0, 54, 108])
    #expect(try starts(.spacingUseDefault, first: .spacingUseSystem) == [0, 58, 108])
    #expect(try starts(.spacingUseSystem, first: 0) == [0, 50, 108])
  }

  @Test func hiddenViewsInW() throws {
    let filled = StackView(spacing: 8) {
      view("a", 50).spacingAfter(24)
      view("b", 50).hiddenInStack()
      view("c", 37.5)
    }
    #expect(try frames(filled, 200).flatMap { [$0.minX, $0.width] } == [0, 138.5, 150.5, 0, 162.5, 37.5])
    let spaced = StackView(distribution: .equalSpacing) {
      views([50.5, 51.5])
      view("c", 40).hiddenInStack()
    }
    #expect(try frames(spaced, 200).map(\.minX) == [0, 148.5, 200])
  }

  @Test func marginsInB() throws {
    let stack = StackView(spacing: 20, margins: EdgeInsets(top: 20, leading: 20, bottom: 20, trailing: 20)) {
      ForEach(0..<3) { view("\($0)", 75, 75) }
    }
    #expect(try frames(stack).first == CGRect(x: 20, y: 20, width: 75, height: 75))
    #expect(try layout(of: stack.fixedSize(), width: 400).views[0].frame.size == CGSize(width: 305, height: 115))
  }

  @Test func prioritiesAreRanksInWAndH() throws {
    let crowded = StackView(spacing: 8) {
      view("a", 126)
      view("b", 151).compressionResistance(749)
      view("c", 39.5)
    }
    #expect(try frames(crowded, 288).map(\.width) == [126, 106.5, 39.5])
    for (priority, widths) in [(251, [50, 150]), (250, [150, 50])] as [(Double, [CGFloat])] {
      let roomy = StackView {
        view("a", 50).huggingPriority(priority)
        view("b", 50)
      }
      #expect(try frames(roomy, 200).map(\.width) == widths)
    }
  }

  @Test func addingMovingAndRemoving() throws {
    var stack = StackView(spacing: 8)
    let a = stack.addArrangedSubview(view("a", 10))
    let c = stack.addArrangedSubview(view("c", 30))
    let b = stack.insertArrangedSubview(view("b", 20), at: 1)
    stack.setCustomSpacing(32, after: a)
    #expect(try frames(stack).map(\.minX) == [0, 42, 70])
    stack.insertArrangedSubview(a, at: 1)
    #expect(stack.arrangedSubviews == [b, a, c])
    #expect(try frames(stack).map(\.minX) == [0, 28, 70])
    stack.removeArrangedSubview(a)
    #expect(stack.customSpacing(after: a) == .spacingUseDefault)
    stack.axis = .vertical
    #expect(try frames(stack).map(\.minY) == [0, 28])
    stack.setHidden(true, for: b)
    #expect(try frames(stack).map(\.height) == [0, 20])
  }

  @Test func aViewFromAnotherStackReplacesNothing() {
    var first = StackView()
    var second = StackView()
    let moved = first.addArrangedSubview(view("a", 10))
    second.addArrangedSubview(view("b", 10))
    second.insertArrangedSubview(moved, at: 0)
    #expect(second.arrangedSubviews.count == 2)
  }

  @Test(arguments: Axis.allCases) func twentyNineLabelsScroll(axis: Axis) throws {
    var stack = ScrollingStackView(spacing: 10)
    for number in 1...29 {
      stack.addArrangedSubview(
        Text("Label \(number)").frame(idealWidth: 90, maxWidth: .infinity, idealHeight: 30, maxHeight: .infinity)
          .accessibilityIdentifier("\(number)"))
    }
    stack.axis = axis
    let last = try layout(of: stack, width: 320, height: 200).frame("29")
    let expected =
      axis == .vertical
      ? CGRect(x: 0, y: 28 * 40, width: 320, height: 30) : CGRect(x: 28 * 100, y: 0, width: 90, height: 200)
    #expect(last == expected)
  }
}
