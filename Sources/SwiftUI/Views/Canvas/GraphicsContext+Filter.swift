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

    public static func saturation(_ amount: Double) -> Filter {
      matrix { row, column in [0.2126, 0.7152, 0.0722][column] * (1 - amount) + (row == column ? amount : 0) }
    }
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }
    public static func brightness(_ amount: Double) -> Filter { matrix(offset: amount) { $0 == $1 ? 1 : 0 } }
    public static func contrast(_ amount: Double) -> Filter {
      matrix(offset: (1 - amount) / 2) { $0 == $1 ? amount : 0 }
    }
    public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }

    public static func hueRotation(_ angle: Angle) -> Filter {
      let sine = sin(angle.radians) / 3.0.squareRoot()
      let cosine = cos(angle.radians)
      let turn: [Double] = [cosine, -sine, sine]
      return matrix { row, column in (1 - cosine) / 3 + turn[(column - row + 3) % 3] }
    }

    public static func colorMultiply(_ color: Color) -> Filter {
      Filter { services in
        let factors = color.rgba(in: services.environment)
        return .colorMatrix([factors.red, 0, 0, 0, 0, factors.green, 0, 0, 0, 0, factors.blue, 0])
      }
    }

    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
      Filter { services in
        services.warn("The 'alphaThreshold' filter is drawn with soft edges.")
        let flat = color.rgba(in: services.environment)
        return .colorMatrix([0, 0, 0, flat.red, 0, 0, 0, flat.green, 0, 0, 0, flat.blue])
      }
    }

    private static func matrix(offset: Double = 0, _ entry: (Int, Int) -> Double) -> Filter {
      let entries = (0..<3).flatMap { row in (0..<3).map { entry(row, $0) } + [offset] }
      return Filter { _ in .colorMatrix(entries) }
    }
  }
}
