/// - Support: approximate
extension View {
  /// A matrix that changes nothing is left out, since filtering pixels is costly.
  private func colorMatrix(_ make: @escaping (EnvironmentValues) -> ColorMatrix) -> Resolver {
    effect { _, environment in
      let matrix = make(environment)
      return matrix == .identity ? .opacity(1) : matrix.effect
    }
  }

  public func saturation(_ amount: Double) -> some View { colorMatrix { _ in .saturation(amount) } }
  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }
  public func brightness(_ amount: Double) -> some View { colorMatrix { _ in .brightness(amount) } }
  public func contrast(_ amount: Double) -> some View { colorMatrix { _ in .contrast(amount) } }
  public func colorInvert() -> some View { contrast(-1) }
  public func colorMultiply(_ color: Color) -> some View { colorMatrix { .multiplying(by: color.rgba(in: $0)) } }
  public func hueRotation(_ angle: Angle) -> some View { colorMatrix { _ in .hueRotation(angle) } }
}
