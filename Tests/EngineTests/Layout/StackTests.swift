import Proofsheet
import Testing

/// The stack algorithm, as MetalUI's probes recorded it on macOS 26 (swiftui-stack-algorithms).
@MainActor struct StackTests {
  /// Arms G2 and G14: a group may use what is left, less the minimums of lower groups.
  @Test func higherPriorityLeavesOnlyTheMinimums() throws {
    let cell = try layOut(300, 50) {
      HStack(spacing: 10) {
        Color.red.frame(minWidth: 40).named("low")
        Box("high").layoutPriority(1)
        Color.red.frame(minWidth: 30).named("lowest").layoutPriority(-1)
      }
    }
    try cell.expect("high", x: 50, width: 300 - 20 - 40 - 30)
    try cell.expect("low", x: 0, width: 40)
    try cell.expect("lowest", x: 270, width: 30)
  }

  /// Arm G1: the least flexible child is served first, and what it leaves goes to the others.
  @Test func unusedShareGoesToLaterChildren() throws {
    let cell = try layOut(300, 50) {
      HStack(spacing: 0) {
        Box("free")
        Color.red.frame(maxWidth: 200).named("wide")
        Color.red.frame(maxWidth: 40).named("narrow")
      }
    }
    try cell.expect("narrow", width: 40)
    try cell.expect("wide", width: 130)
    try cell.expect("free", width: 130)
  }

  /// Arm G12: layout stays fractional.
  @Test func sharesAreNotRounded() throws {
    let cell = try layOut(100, 50) { HStack(spacing: 0) { ForEach(["a", "b", "c"], id: \.self) { Box($0) } } }
    try cell.expect("b", x: 100.0 / 3, width: 100.0 / 3)
  }

  /// Arm R1: the root is centred even when it overflows.
  @Test func overflowingRootIsCentred() throws {
    try layOut(100, 50) { Box("a", 160, 70) }.expect("a", x: -30, y: -10)
  }

  private func widthBesideAColor(_ modify: @escaping @MainActor (AnyView) -> some View) throws -> CGFloat {
    try layOut(100, 50) {
      HStack(spacing: 0) {
        modify(AnyView(Color.red.layoutPriority(1)))
        Box("other")
      }
    }.frame("other").width
  }

  /// Arms L to L3 of swiftui-layout-protocol-contract. A colour with priority leaves its neighbour nothing.
  @Test func prioritySurvivesDecorationAndSingleChildStacks() throws {
    #expect(try widthBesideAColor { $0.overlay(Color.blue) } == 0)
    #expect(try widthBesideAColor { $0.background(Color.blue) } == 0)
    #expect(try widthBesideAColor { $0.opacity(0.5).border(.blue).clipped() } == 0)
    #expect(try widthBesideAColor { $0.offset(x: 3).id(1) } == 0)
    #expect(try widthBesideAColor { view in ZStack { VStack { view } } } == 0)
  }

  /// The same arms. Without its priority the colour takes half.
  @Test func priorityIsLostUnderLayoutModifiers() throws {
    #expect(try widthBesideAColor { $0.frame(height: 20) } == 50)
    #expect(try widthBesideAColor { $0.frame(maxWidth: .infinity) } == 50)
    #expect(try widthBesideAColor { $0.fixedSize(horizontal: false, vertical: true) } == 50)
    #expect(try widthBesideAColor { view in FlowLayout(fills: true) { view } } == 50)
    #expect(try widthBesideAColor { view in VStack { ForEach(0..<2) { _ in view } } } == 50)
  }

  /// One pixel on iOS (swiftui-web, ios/layout/basics), and a point at accessibility sizes (OpenSwiftUI).
  @Test(arguments: [(DynamicTypeSize.large, 2.0, 0.5), (.large, 3, 1.0 / 3), (.accessibility1, 3, 1)])
  func dividerThickness(typeSize: DynamicTypeSize, scale: Double, thickness: Double) throws {
    let cell = try layOut(100, 50, Matrix(typeSizes: [typeSize], scale: scale)) { VStack { Divider().named("line") } }
    try cell.expect("line", width: 100, height: thickness)
  }

  /// Arm SP10: spacers share equally, and a minimum is a floor, not a head start.
  @Test(arguments: [(30.0, 50.0), (70, 70)])
  func spacersShareEqually(minimum: Double, firstLength: Double) throws {
    let cell = try layOut(120, 50) {
      HStack(spacing: 0) {
        Spacer(minLength: minimum)
        Box("a", 20, 20)
        Spacer(minLength: 0)
      }
    }
    try cell.expect("a", x: firstLength)
  }

  /// swiftui-web, lazy/stacks: a lazy stack takes all that is offered across.
  @Test func lazyStacksFillTheirCrossAxis() throws {
    let column = try layOut(200, 100) { LazyVStack(alignment: .trailing) { Box("a", 20, 10) }.named("stack") }
    try column.expect("stack", width: 200, height: 10)
    try column.expect("a", x: 180)
    let row = try layOut(200, 100) { LazyHStack { Box("a", 20, 10) }.named("stack") }
    try row.expect("stack", width: 20, height: 100)
    try row.expect("a", y: 45)
  }
}
