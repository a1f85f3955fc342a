/// Colours on a grid. They are drawn evenly spaced, wherever the points are; as a style, only the diagonal is.
/// - Support: approximate
public struct MeshGradient: ShapeStyle, Equatable {
  private let width, height: Int
  private let colors: [Color]

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true
  ) {
    let isComplete = width > 0 && height > 0 && colors.count / width >= height
    // A grid that lacks colours is all background.
    self.width = isComplete ? width : 1
    self.height = isComplete ? height : 1
    self.colors = isComplete ? colors : [background]
  }

  public func resolve(in environment: EnvironmentValues) -> LinearGradient {
    RunningApp.current.warn("As a style, 'MeshGradient' is drawn as a linear gradient along its diagonal.")
    let steps = max(width, height, 2) - 1
    let diagonal = (0...steps).map { step -> Color in
      let row = step * (height - 1) / steps
      let column = step * (width - 1) / steps
      return colors[row * width + column]
    }
    return LinearGradient(colors: diagonal, startPoint: .topLeading, endPoint: .bottomTrailing)
  }

  private func row(_ index: Int) -> LinearGradient {
    let start = index * width
    return LinearGradient(colors: Array(colors[start..<start + width]), startPoint: .leading, endPoint: .trailing)
  }

  /// Each row fades in over those above it.
  private func fade(_ index: Int) -> LinearGradient {
    let step = 1 / CGFloat(height - 1)
    return LinearGradient(
      colors: [.black.opacity(0), .black], startPoint: UnitPoint(x: 0, y: CGFloat(index - 1) * step),
      endPoint: UnitPoint(x: 0, y: CGFloat(index) * step))
  }
}

extension MeshGradient: View {
  @MainActor public var body: some View {
    row(0).overlay { ForEach(1..<height) { index in row(index).mask { fade(index) } } }
      .warning("'MeshGradient' is drawn with its colours evenly spaced.")
  }
}
