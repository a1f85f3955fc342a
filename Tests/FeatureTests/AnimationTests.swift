import AdaptiveStacks
import Foundation
import Testing

@testable import Proofsheet

@MainActor struct AnimationTests {
  private func studio(_ view: some View, reducesMotion: Bool = false) throws -> Studio {
    var matrix = Matrix(typeSizes: [.large])
    matrix.reducesMotion = reducesMotion
    return try Studio(Proof("Film") { view }, matrix)
  }

  /// From a regular width to a compact one.
  private func playback(_ view: some View, reducesMotion: Bool = false) throws -> Playback {
    let studio = try studio(view, reducesMotion: reducesMotion)
    let row = studio.matrix.rows()[0]
    return try playback(
      in: studio, from: studio.matrix.variant(row, width: 700), to: studio.matrix.variant(row, width: 320))
  }

  private func playback(in studio: Studio, from start: Variant, to end: Variant) throws -> Playback {
    let run = try studio.begin(Stage.Placement(variant: start), isFilmed: true)
    let playback = Playback(run)
    try playback.follow(at: 0) {
      try run.move(to: Stage.Placement(variant: end, fillingHeight: 100, clipsScrolling: false))
    }
    return playback
  }

  /// How far "b" has gone of its 100 pt from beside "a" to below it.
  private func progress(_ animation: Animation, at times: [Double]) throws -> [CGFloat] {
    let playback = try playback(
      AdaptiveStack(spacing: 80, condition: .width(below: 500), animation: animation) { Pair() })
    return try times.map {
      let cell = try playback.cell(at: $0)
      return try (cell.frame("b").minY - cell.frame("a").minY) / 100
    }
  }

  /// A damped oscillator with the period 0.5 s and the damping ratio 1 − bounce, as Apple's `Spring` defines them.
  @Test func springsFollowTheirFormula() throws {
    let (times, omega) = ([0, 0.05, 0.1, 0.2, 0.35, 0.6], 2 * Double.pi / 0.5)
    #expect(try isClose(progress(.smooth, at: times), times.map { 1 - (1 + omega * $0) * exp(-omega * $0) }))
    for (animation, ratio) in [(Animation.snappy, 0.85), (.bouncy, 0.7)] {
      let damped = omega * (1 - ratio * ratio).squareRoot()
      let expected = times.map { (time: Double) -> CGFloat in
        let swing = cos(damped * time) + ratio * omega / damped * sin(damped * time)
        return 1 - exp(-ratio * omega * time) * swing
      }
      #expect(try isClose(progress(animation, at: times), expected))
    }
  }

  /// With CSS's control points, the curve's parameter 0.5 gives y = 0.5 and x = (3 x1 + 3 x2 + 1) / 8.
  @Test func easeCurvesFollowTheirControlPoints() throws {
    #expect(try isClose(progress(.easeIn(duration: 1), at: [0.6575, 1]), [0.5, 1]))
    #expect(try isClose(progress(.easeOut(duration: 1), at: [0.3425, 1]), [0.5, 1]))
    #expect(try isClose(progress(.easeInOut(duration: 1), at: [0.5, 1]), [0.5, 1]))
    #expect(try isClose(progress(.linear(duration: 1).delay(0.5), at: [0.5, 0.75]), [0, 0.25]))
  }

  private struct Branches: View {
    @Environment(\.horizontalSizeClass) private var sizeClass

    var body: some View {
      ZStack { if sizeClass == .compact { VStack { Pair() } } else { HStack { Pair() } } }
        .animation(.linear(duration: 1), value: sizeClass)
    }
  }

  @Test func branchesCrossFadeInPlace() throws {
    func opacities(_ items: [DrawItem]) -> [Double] {
      items.flatMap { item -> [Double] in
        guard case .group(let effect, let inner) = item else { return [] }
        if case .opacity(let value) = effect { return [value] + opacities(inner) }
        return opacities(inner)
      }
    }
    let cell = try playback(Branches()).cell(at: 0.25)
    #expect(try cell.isColumn())
    #expect(isClose(opacities(cell.drawing().items).sorted().map { CGFloat($0) }, [0.25, 0.75]))
  }

  private struct FirstSizeClass: View {
    @Environment(\.horizontalSizeClass) private var sizeClass
    @State private var first: UserInterfaceSizeClass?

    var body: some View { box(first == .regular ? "kept" : "reset").onAppear { first = first ?? sizeClass } }
  }

  @Test(arguments: [ColumnOrder.source, .reversed]) func stateSurvivesASwitch(order: ColumnOrder) throws {
    #expect(
      try playback(AdaptiveStack(condition: .width(below: 500), columnOrder: order) { FirstSizeClass() }).run.cell.has(
        "kept"))
  }

  @Test func stateSurvivesHidingAndCustomSpacingInAStackView() throws {
    struct Host: View {
      @Environment(\.horizontalSizeClass) private var sizeClass

      var body: some View {
        var stack = StackView()
        let subview = stack.addArrangedSubview(FirstSizeClass())
        stack.setHidden(sizeClass == .regular, for: subview)
        if sizeClass == .compact { stack.setCustomSpacing(9, after: subview) }
        return stack
      }
    }
    #expect(try playback(Host()).run.cell.has("kept"))
  }

  @Test func theFirstMeasurementIsNotAnimated() throws {
    let studio = try studio(AnyLayoutAdaptiveSwitch { Pair() })
    let variant = studio.matrix.variant(studio.matrix.rows()[0], width: 320)
    let playback = try playback(in: studio, from: variant, to: variant)
    #expect(!playback.isAnimated)
  }

  @Test func reduceMotionSwitchesAtOnce() throws {
    #expect(try playback(AnyLayoutAdaptiveSwitch { Pair() }).isAnimated)
    #expect(try !playback(AnyLayoutAdaptiveSwitch { Pair() }, reducesMotion: true).isAnimated)
  }

  @Test func aSweepHasARealLayoutInEveryFrame() throws {
    struct Frame: Decodable { let width, height: Double }
    let proof = Proof("Sweep") { AnyLayoutAdaptiveSwitch { Pair() } }
    let frames = try proof.films(from: 320, to: 360, motion: .sweep, matrix: Matrix())[0].json().map {
      try JSONDecoder().decode(Frame.self, from: Data($0.utf8))
    }
    #expect([frames.first?.width, frames.last?.width] == [320, 360])
    #expect(frames.allSatisfy { $0.height == ($0.width < 340 ? 20 + 12 + 20 : 20) })
  }

  @Test func aLongViewIsFilmedAtALowerScale() throws {
    let folder = try Scratch()
    var proof = Proof("Long") { Color.red.frame(height: 40_000) }
    var warnings: [String] = []
    proof.onWarning = { warnings.append($0) }
    var matrix = Matrix(scale: 1)
    matrix.reducesMotion = true
    #expect(try proof.animate(from: 10, to: 20, matrix, into: folder.path).count == 3)
    #expect(warnings.count { $0.contains("too large for a PNG at 1x") } == 2)
  }

  /// The rules are those of the PNG specification, third edition.
  @Test func theMovieIsAValidAPNG() throws {
    let folder = try Scratch()
    let proof = Proof("Film") {
      AdaptiveStack(condition: .width(below: 150), animation: .linear(duration: 0.1)) { Pair() }
    }
    try proof.animate(from: 160, to: 140, Matrix(scale: 1), into: folder.path)
    #expect(folder.names() == ["Film.transition.png", "Film.transition.strip.png", "Film.transition.strip.svg"])
    let bytes = [UInt8](try folder.data("Film.transition.png"))
    func number(_ at: Int) -> Int { bytes[at..<at + 4].reduce(0) { $0 << 8 | Int($1) } }
    var (chunks, at) = ([(name: String, start: Int)](), 8)
    while at < bytes.count {
      let end = at + 8 + number(at)
      let sum = bytes[at + 4..<end].reduce(UInt32.max) { sum, byte in
        (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum >> 1 ^ (sum & 1) * 0xEDB8_8320 }
      }
      #expect(Int(~sum) == number(end))
      chunks.append((String(decoding: bytes[at + 4..<at + 8], as: UTF8.self), at + 8))
      at = end + 4
    }
    let order = chunks.map(\.name).filter { !["pHYs", "sRGB"].contains($0) }.joined(separator: " ")
    #expect(order.wholeMatch(of: /IHDR acTL fcTL IDAT( fcTL fdAT)+ IEND/) != nil)
    let control = try #require(chunks.first { $0.name == "acTL" }).start
    let frames = chunks.count { $0.name == "fcTL" }
    #expect(number(control) == frames && number(control + 4) == 0)
    let sequence = chunks.filter { ["fcTL", "fdAT"].contains($0.name) }.map { number($0.start) }
    #expect(sequence == Array(sequence.indices))
  }
}
