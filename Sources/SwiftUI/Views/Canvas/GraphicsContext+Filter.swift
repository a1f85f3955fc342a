extension GraphicsContext {
  public struct FilterOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let linearColor = Self(rawValue: 1)
  }

  public struct BlurOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let opaque = Self(rawValue: 1)
    public static let dithersResult = Self(rawValue: 2)
  }

  /// A change to everything that is drawn afterwards.
  public struct Filter {
    let effect: (Services) -> Effect?

    public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
      Filter { _ in radius > 0 ? .blur(radius: radius) : nil }
    }

    public static func shadow(
      color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
      blendMode: BlendMode = .normal
    ) -> Filter {
      Filter { .shadow(color.rgba(in: $0.environment), radius: radius, offset: CGSize(width: x, height: y)) }
    }

    public static func saturation(_ amount: Double) -> Filter { matrix(.saturation(amount)) }
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }
    public static func brightness(_ amount: Double) -> Filter { matrix(.brightness(amount)) }
    public static func contrast(_ amount: Double) -> Filter { matrix(.contrast(amount)) }
    public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }
    public static func hueRotation(_ angle: Angle) -> Filter { matrix(.hueRotation(angle)) }

    public static func colorMultiply(_ color: Color) -> Filter {
      Filter { services in ColorMatrix.multiplying(by: color.rgba(in: services.environment)).effect }
    }

    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
      Filter { services in
        services.warn("The 'alphaThreshold' filter is drawn with soft edges.")
        return ColorMatrix.replacing(with: color.rgba(in: services.environment)).effect
      }
    }

    private static func matrix(_ matrix: ColorMatrix) -> Filter { Filter { _ in matrix.effect } }
  }
}
