import Testing

@testable import Proofsheet

/// What must hold for any view. A failure names its seed.
@MainActor struct RandomTreeTests {
  private func cell(_ view: AnyView, height: CGFloat? = 240, direction: LayoutDirection = .leftToRight) throws -> Cell {
    var proof = Proof("test") { view }
    proof.onWarning = { _ in }
    return try proof.cells(Matrix(widths: [320], height: height, typeSizes: [.large], directions: [direction]))[0]
  }

  private func tree(_ seed: Int, depth: Int = 4, oddLengths: [CGFloat] = []) -> AnyView {
    var views = RandomViews(seed: seed, oddLengths: oddLengths)
    return views.view(depth: depth)
  }

  @Test(arguments: [[], [-20, 1e-9, 1e12, .infinity, -.infinity, .nan]] as [[CGFloat]])
  func everyFrameIsFinite(oddLengths: [CGFloat]) throws {
    for seed in 0..<400 {
      let cell = try cell(tree(seed, oddLengths: oddLengths), height: seed.isMultiple(of: 2) ? 240 : nil)
      let frames = cell.views.map(\.frame)
      #expect(
        frames.allSatisfy { ($0.minX + $0.minY).isFinite && ($0.size.width + $0.size.height).isFinite }, "seed \(seed)")
      #expect(frames.allSatisfy { $0.size.width >= 0 && $0.size.height >= 0 }, "seed \(seed)")
    }
  }

  @Test func rightToLeftMirrorsLeftToRight() throws {
    for seed in 0..<400 {
      let view = tree(seed)
      let left = try cell(view).views.map(\.frame)
      let right = try cell(view, direction: .rightToLeft).views.map(\.frame)
      let errors = zip(left, right).map {
        abs(320 - $0.maxX - $1.minX) + abs($0.width - $1.width) + abs($0.minY - $1.minY)
      }
      #expect(left.count == right.count && errors.allSatisfy { $0 < 0.001 }, "seed \(seed)")
    }
  }

  @Test func cachingChangesNoFrame() throws {
    func layOut(_ view: AnyView, isCaching: Bool) throws -> (frames: [CGRect], measurements: Int) {
      let proof = Proof(name: "test", canvas: .fixed(width: 320, height: 240)) { context in
        let root = context.root(of: view)
        for node in root.subtree { node.isCaching = isCaching }
        return root
      }
      let cell = try proof.cells(.single)[0]
      return (cell.views.map(\.frame), cell.measurements)
    }
    var saved = 0
    for seed in 0..<150 {
      let view = tree(seed, depth: 3)
      let cached = try layOut(view, isCaching: true)
      let uncached = try layOut(view, isCaching: false)
      #expect(cached.frames == uncached.frames, "seed \(seed)")
      saved += uncached.measurements - cached.measurements
    }
    #expect(saved > 0, "Caching was never off")
  }

  @Test func anyTreeCanBePainted() {
    for seed in 0..<60 {
      #expect(throws: Never.self, "seed \(seed)") {
        let cell = try cell(tree(seed, oddLengths: [-20, 1e12, .infinity, .nan]), height: 40)
        _ = (try cell.png(), try cell.svg())
      }
    }
  }
}
