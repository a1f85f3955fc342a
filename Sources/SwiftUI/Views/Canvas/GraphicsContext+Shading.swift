extension GraphicsContext {
  public struct GradientOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let linearColor = Self(rawValue: 1)
  }

  /// A colour or a pattern. The points of gradients are in the canvas's coordinates.
  public struct Shading: Sendable {
    let style: AnyShapeStyle

    public static var foreground: Shading { style(.foreground) }
    public static func style(_ style: some ShapeStyle) -> Shading { Shading(style: AnyShapeStyle(style)) }
    public static func color(_ color: Color) -> Shading { style(color) }

    public static func color(
      _ space: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
    ) -> Shading { color(Color(space, red: red, green: green, blue: blue, opacity: opacity)) }

    public static func color(_ space: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) -> Shading {
      color(Color(space, white: white, opacity: opacity))
    }

    public static func linearGradient(
      _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
    ) -> Shading { spreading(gradient, .linear(from: startPoint, to: endPoint)) }

    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, options: GradientOptions = []
    ) -> Shading { spreading(gradient, .radial(center: center, from: startRadius, to: endRadius)) }

    public static func conicGradient(
      _ gradient: Gradient, center: CGPoint, angle: Angle = .zero, options: GradientOptions = []
    ) -> Shading { spreading(gradient, .angular(center: center, from: angle, to: angle + Gradient.fullTurn)) }

    private static func spreading(_ gradient: Gradient, _ geometry: Paint.Geometry) -> Shading {
      Shading(style: AnyShapeStyle { environment in gradient.brush(in: environment) { _ in geometry } })
    }

    func paint(for path: Path, in environment: EnvironmentValues) -> Paint {
      style._brush(in: environment).paint(path.boundingRect)
    }
  }
}
