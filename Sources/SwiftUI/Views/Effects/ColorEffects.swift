/// - Support: approximate
extension View {
  /// `entry` gives the factor in a row and column; `offset` is added to each channel.
  private func colorMatrix(offset: Double = 0, _ entry: @escaping (Int, Int, EnvironmentValues) -> Double) -> Resolver {
    effect { _, environment in
      let matrix = (0..<3).flatMap { row in (0..<3).map { entry(row, $0, environment) } + [offset] }
      return matrix == [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0] ? .opacity(1) : .colorMatrix(matrix)
    }
  }

  public func saturation(_ amount: Double) -> some View {
    colorMatrix { row, column, _ in [0.2126, 0.7152, 0.0722][column] * (1 - amount) + (row == column ? amount : 0) }
  }

  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }
  public func brightness(_ amount: Double) -> some View {
    colorMatrix(offset: amount) { row, column, _ in row == column ? 1 : 0 }
  }
  public func contrast(_ amount: Double) -> some View {
    colorMatrix(offset: (1 - amount) / 2) { row, column, _ in row == column ? amount : 0 }
  }
  public func colorInvert() -> some View { contrast(-1) }

  public func colorMultiply(_ color: Color) -> some View {
    colorMatrix { row, column, environment in
      let factors = color.rgba(in: environment)
      return row == column ? [factors.red, factors.green, factors.blue][row] : 0
    }
  }

  /// A turn around the grey axis.
  public func hueRotation(_ angle: Angle) -> some View {
    let sine = sin(angle.radians) / 3.0.squareRoot()
    let cosine = cos(angle.radians)
    return colorMatrix { row, column, _ in (1 - cosine) / 3 + [cosine, -sine, sine][(column - row + 3) % 3] }
  }
}
