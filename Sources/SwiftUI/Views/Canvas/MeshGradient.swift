/// Colours at the points of a grid. Its lines run straight between the points; as a style, only the diagonal is drawn.
/// - Support: approximate
public struct MeshGradient: ShapeStyle, Equatable {
  private let width, height: Int
  private let points: [SIMD2<Float>]
  private let colors: [Color]
  private let background: Color
  private let smoothsColors: Bool

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true
  ) {
    let isComplete = width > 1 && height > 1 && min(colors.count, points.count) / width >= height
    // A grid that lacks colours or points is all background.
    self.width = isComplete ? width : 2
    self.height = isComplete ? height : 2
    self.points = isComplete ? points : [[0, 0], [1, 0], [0, 1], [1, 1]]
    self.colors = isComplete ? colors : Array(repeating: background, count: self.points.count)
    self.background = background
    self.smoothsColors = smoothsColors
  }

  public func resolve(in environment: EnvironmentValues) -> LinearGradient {
    RunningApp.current.warn("As a style, 'MeshGradient' is drawn as a linear gradient along its diagonal.")
    let steps = max(width, height) - 1
    let diagonal = (0...steps).map { step -> Color in
      let row = step * (height - 1) / steps
      let column = step * (width - 1) / steps
      return colors[row * width + column]
    }
    return LinearGradient(colors: diagonal, startPoint: .topLeading, endPoint: .bottomTrailing)
  }
}

extension MeshGradient: View {
  @MainActor public var body: some View {
    Resolver(node: { context in
      LeafNode(
        .color,
        paint: { frame in
          let mesh = Mesh(
            width: width, height: height, points: points.map { SIMD2<Double>($0) },
            colors: colors.map { $0.rgba(in: context.environment).premultiplied }, smoothsColors: smoothsColors)
          return [.image(mesh.bitmap(over: background.rgba(in: context.environment).premultiplied), frame)]
        })
    })
  }
}

private struct Mesh {
  /// A mesh is so smooth that few pixels do.
  private static let side = 64
  private static let searchSteps = 24
  /// Less than 1, so that the search also settles where the grid is stretched.
  private static let searchRate = 0.6
  /// A pixel is outside the mesh if the search ends at its edge, and this far away.
  private static let tolerance = 0.02

  let width, height: Int
  let points: [SIMD2<Double>]
  let colors: [SIMD4<Double>]
  let smoothsColors: Bool

  func bitmap(over background: SIMD4<Double>) -> Bitmap {
    let pixels = (0..<Self.side * Self.side).map { index -> UInt32 in
      let place = (SIMD2(Double(index % Self.side), Double(index / Self.side)) + 0.5) / Double(Self.side)
      let color = source(of: place).map { blend(colors, at: $0, easing: smoothsColors) } ?? background
      let bytes = SIMD4<UInt32>(color * Double(UInt8.max), rounding: .toNearestOrAwayFromZero)
      return bytes.w << 24 | bytes.x << 16 | bytes.y << 8 | bytes.z
    }
    return Bitmap(width: Self.side, height: Self.side, pixels: pixels)
  }

  /// The place in the even grid that the points move to `place`.
  private func source(of place: SIMD2<Double>) -> SIMD2<Double>? {
    var guess = place
    var miss = SIMD2<Double>.zero
    for _ in 0..<Self.searchSteps {
      miss = place - blend(points, at: guess, easing: false)
      guard miss.x.isFinite, miss.y.isFinite else { return nil }
      if max(abs(miss.x), abs(miss.y)) < Self.tolerance / Double(Self.side) { break }
      guess = (guess + miss * Self.searchRate).clamped(lowerBound: .zero, upperBound: .one)
    }
    let isAtEdge = guess.min() == 0 || guess.max() == 1
    return isAtEdge && max(abs(miss.x), abs(miss.y)) > Self.tolerance ? nil : guess
  }

  private func blend<Value: SIMD<Double>>(_ values: [Value], at place: SIMD2<Double>, easing: Bool) -> Value {
    func cell(_ share: Double, among count: Int) -> (index: Int, weight: Double) {
      let index = min(Int(share * Double(count - 1)), count - 2)
      let rest = share * Double(count - 1) - Double(index)
      return (index, easing ? rest * rest * (3 - 2 * rest) : rest)
    }
    let column = cell(place.x, among: width)
    let row = cell(place.y, among: height)
    func along(_ row: Int) -> Value {
      let start = row * width + column.index
      return values[start] + (values[start + 1] - values[start]) * column.weight
    }
    let top = along(row.index)
    return top + (along(row.index + 1) - top) * row.weight
  }
}

extension RGBA {
  fileprivate var premultiplied: SIMD4<Double> { SIMD4(red * alpha, green * alpha, blue * alpha, alpha) }
}
