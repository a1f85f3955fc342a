/// A function that is straight between its points, and constant beyond the first and the last.
struct PiecewiseLinear: ExpressibleByDictionaryLiteral {
  /// Not empty, and in ascending order of `x`.
  private let points: [(x: Double, y: Double)]

  init(dictionaryLiteral points: (Double, Double)...) { self.points = points }

  subscript(x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x >= x }) else { return points[points.count - 1].y }
    guard next > 0 else { return points[0].y }
    let lower = points[next - 1]
    let upper = points[next]
    return lower.y + (upper.y - lower.y) * (x - lower.x) / (upper.x - lower.x)
  }
}
