import Foundation
import Testing

@testable import Proofsheet

/// Every animation here is linear and takes a second, so a frame's time is its progress.
@MainActor struct StepFilmTests {
  private struct Switching<Content: View>: View {
    @State private var isOn = false
    @Namespace private var namespace
    @ViewBuilder let content: (Bool, Namespace.ID) -> Content

    var body: some View {
      VStack(spacing: 0) {
        ZStack(alignment: .topLeading) { content(isOn, namespace) }.frame(
          width: 300, height: 100, alignment: .topLeading)
        Button("Go") { withAnimation(.linear(duration: 1)) { isOn.toggle() } }
      }
    }
  }

  @Observable final class Model {
    var widths: [CGFloat] = [0, 0]
  }

  private func bar(_ width: CGFloat, _ name: String = "bar") -> some View {
    Color.blue.frame(width: width, height: 20).accessibilityIdentifier(name)
  }

  /// What `read` finds in each frame, of which there are 30 in a second.
  private func film<Value>(_ view: some View, taps: Int = 1, _ read: (Cell) throws -> Value) throws -> [Value] {
    var matrix = Matrix(widths: [300], height: 400, typeSizes: [.large])
    matrix.steps = Array(repeating: .tap("Go"), count: taps)
    let studio = try Studio(Proof("Film") { view }, matrix)
    var values: [Value] = []
    let end = try Shoot(studio: studio).lastStep(in: studio.variants()[0]) { cell, _ in values.append(try read(cell)) }
    return Array(values.prefix(Playback.times(until: end).count))
  }

  private func startMiddleAndEnd<Value>(_ values: [Value]) -> [Value] { [values[0], values[15], values[30]] }

  @Test func aFrameGrowsEvenly() throws {
    let widths = try film(Switching { isOn, _ in bar(isOn ? 240 : 40) }) { try $0.frame("bar").width }
    #expect(widths.count == 31)
    #expect(isClose(startMiddleAndEnd(widths), [40, 140, 240]))
  }

  @Test func anAnimatableViewsBodyRunsWithBlendedData() throws {
    struct Counter: View, Animatable {
      nonisolated var animatableData: Double

      var body: some View { Text(verbatim: "\(Int(animatableData.rounded()))").accessibilityIdentifier("count") }
    }
    let texts = try film(Switching { isOn, _ in Counter(animatableData: isOn ? 100 : 0) }) { try $0.view("count").text }
    #expect(startMiddleAndEnd(texts) == ["0", "50", "100"])
  }

  @Test func aGeometryEffectFollowsItsData() throws {
    struct Hop: GeometryEffect {
      nonisolated var animatableData: CGFloat

      func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: 80 * sin(animatableData * .pi), y: 0))
      }
    }
    let places = try film(Switching { isOn, _ in bar(20).modifier(Hop(animatableData: isOn ? 1 : 0)) }) {
      try $0.frame("bar").minX
    }
    #expect(isClose(startMiddleAndEnd(places), [0, 80, 0]))
  }

  @Test func aTrimmedShapeIsDrawnPartOfTheWay() throws {
    let line = Path { $0.addLines([CGPoint(x: 0, y: 10), CGPoint(x: 200, y: 10)]) }
    func strokeLength(_ items: [DrawItem]) -> CGFloat? {
      items.lazy.compactMap { item in
        if case .group(_, let inner) = item { return strokeLength(inner) }
        if case .stroke(let path, _, _) = item { return path.boundingRect.width }
        return nil
      }.first
    }
    let lengths = try film(Switching { isOn, _ in line.trim(to: isOn ? 1 : 0.2).stroke(.red) }) {
      strokeLength($0.drawing().items) ?? 0
    }
    #expect(isClose(startMiddleAndEnd(lengths), [40, 120, 200]))
  }

  @Test func aWholeTurnGoesAllTheWayRound() throws {
    let widths = try film(Switching { isOn, _ in bar(100).rotationEffect(.degrees(isOn ? 180 : 0)) }) {
      try $0.frame("bar").width
    }
    #expect(isClose(startMiddleAndEnd(widths), [100, 20, 100]))
  }

  @Test func aTransitionMovesAViewInAndOut() throws {
    let view = Switching { isOn, _ in if isOn { bar(100).transition(.slide) } }
    #expect(isClose(startMiddleAndEnd(try film(view) { try $0.frame("bar").minX }), [-100, -50, 0]))
    let leaving = try film(view, taps: 2) { try? $0.frame("bar").minX.rounded() }
    #expect(startMiddleAndEnd(leaving) == [0, 50, nil])
  }

  @Test func aUsersTransitionIsFilmed() throws {
    struct Drop: Transition {
      func body(content: Content, phase: TransitionPhase) -> some View { content.offset(x: 60 * phase.value) }
    }
    let places = try film(Switching { isOn, _ in if isOn { bar(100).transition(Drop()) } }) { try $0.frame("bar").minX }
    #expect(isClose(startMiddleAndEnd(places), [-60, -30, 0]))
  }

  @Test func matchedViewsShareOneFrameOnTheWay() throws {
    let view = Switching { isOn, namespace in
      let color = Color.blue.accessibilityIdentifier(isOn ? "new" : "old").matchedGeometryEffect(id: 1, in: namespace)
      if isOn { color.frame(width: 100, height: 20).padding(.leading, 200) } else { color.frame(width: 20, height: 20) }
    }
    let frames = try film(view) { (new: try $0.frame("new"), old: try? $0.frame("old")) }
    #expect(isClose(startMiddleAndEnd(frames).flatMap { [$0.new.minX, $0.new.width] }, [0, 20, 100, 60, 200, 100]))
    #expect(frames[15].old == frames[15].new)
  }

  @Test func aLaterAnimationLeavesAnEarlierOneRunning() throws {
    struct Staggered: View {
      @State private var model = Model()

      var body: some View {
        ForEach(0..<2) { Color.blue.frame(width: model.widths[$0], height: 10).accessibilityIdentifier("\($0)") }
        Button("Go") {
          withAnimation(.linear(duration: 1)) { model.widths[0] = 100 }
          DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) {
            withAnimation(.linear(duration: 1)) { model.widths[1] = 100 }
          }
        }
      }
    }
    let widths = try film(Staggered()) { try [$0.frame("0").width, $0.frame("1").width] }
    try #require(widths.count == 46)
    #expect(isClose(widths[15] + widths[24] + widths[45], [50, 0, 80, 30, 100, 100]))
  }

  @Test func aSheetRisesFromTheFoot() throws {
    struct Opener: View {
      @State private var isOpen = false

      var body: some View {
        Button("Go") { isOpen = true }.sheet(isPresented: $isOpen) { Color.blue.accessibilityIdentifier("sheet") }
      }
    }
    let tops = try film(Opener()) { try $0.frame("sheet").minY }
    #expect(tops == tops.sorted(by: >))
    #expect([tops.first, tops.last?.rounded()] == [400, 40])
  }

  @Test func aFollowerLiesOnItsSourceInAStill() throws {
    let view = Switching { _, namespace in
      bar(50, "source").matchedGeometryEffect(id: 1, in: namespace).padding(.leading, 120)
      Color.red.accessibilityIdentifier("follower").matchedGeometryEffect(id: 1, in: namespace, isSource: false)
    }
    let cell = try Proof("Still") { view }.cells(Matrix(widths: [300], typeSizes: [.large]))[0]
    #expect(try cell.frame("follower") == cell.frame("source"))
  }
}
