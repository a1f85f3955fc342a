extension Color {
  /// A colour's sRGB components in one environment.
  public struct Resolved: Hashable, Codable, ShapeStyle {
    private static let toe: Float = 0.04045

    public var red, green, blue, opacity: Float

    public init(colorSpace: RGBColorSpace = .sRGB, red: Float, green: Float, blue: Float, opacity: Float = 1) {
      let color = Color(
        colorSpace, red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(opacity))
      self.init(color.rgba(in: EnvironmentValues()))
    }

    fileprivate init(_ parts: RGBA) {
      red = Float(parts.red)
      green = Float(parts.green)
      blue = Float(parts.blue)
      opacity = Float(parts.alpha)
    }

    public var linearRed: Float { Self.linear(red) }
    public var linearGreen: Float { Self.linear(green) }
    public var linearBlue: Float { Self.linear(blue) }
    public var cgColor: CGColor { CGColor(color: Color(self)) }

    /// sRGB's transfer function, as IEC 61966-2-1 defines it.
    private static func linear(_ part: Float) -> Float { part <= toe ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4) }

    public func _brush(in environment: EnvironmentValues) -> _Brush { Color(self)._brush(in: environment) }
  }

  public init(_ resolved: Resolved) {
    self.init(
      red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
      opacity: Double(resolved.opacity))
  }

  public func resolve(in environment: EnvironmentValues) -> Resolved { Resolved(rgba(in: environment)) }
}
