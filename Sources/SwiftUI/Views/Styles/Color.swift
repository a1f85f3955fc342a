/// A colour, which may differ between light and dark.
/// - Support: exact
public struct Color: Hashable, Sendable {
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB, sRGBLinear, displayP3
  }

  indirect enum Source: Hashable, Sendable {
    case fixed(Shades)
    case system(PaletteEntry)
    case accent
    case asset(AssetName)
    case mixed(Color, Color, share: Double)
    /// The lighter shade at the top of a colour's `gradient`.
    case lightened(Color)
    case adaptive(light: Color, dark: Color)
  }

  private let stored: ComparedByValue
  private var alpha = 1.0

  init(_ source: Source) { stored = ComparedByValue(source: source) }
  package init(_ color: RGBA) { self.init(.fixed(Shades(light: color, dark: color))) }

  /// Each colour is written as 0xRRGGBB, and may be followed by its alpha.
  package init(light: Int, _ lightAlpha: Double = 1, dark: Int, _ darkAlpha: Double = 1) {
    self.init(.fixed(Shades(light: light, lightAlpha, dark: dark, darkAlpha)))
  }

  /// Colours outside sRGB are clipped to it.
  public init(_ space: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    switch space {
    case .sRGB: self.init(RGBA(red: red, green: green, blue: blue, alpha: opacity))
    case .sRGBLinear: self.init(RGBA(linearRed: red, green: green, blue: blue, alpha: opacity))
    case .displayP3: self.init(RGBA(displayP3Red: red, green: green, blue: blue, alpha: opacity))
    }
  }

  public init(_ space: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(space, red: white, green: white, blue: white, opacity: opacity)
  }

  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    self.init(HSB(hue: hue, saturation: saturation, brightness: brightness).rgba(alpha: opacity))
  }

  public func opacity(_ opacity: Double) -> Color {
    var color = self
    color.alpha *= opacity
    return color
  }

  public func mix(with other: Color, by fraction: Double) -> Color { Color(.mixed(self, other, share: fraction)) }

  /// A gentle fall from a lighter shade to the colour.
  public var gradient: AnyGradient { AnyGradient(Gradient(colors: [Color(.lightened(self)), self])) }

  package func rgba(in environment: EnvironmentValues) -> RGBA { sourceRGBA(in: environment).faded(alpha) }

  private func sourceRGBA(in environment: EnvironmentValues) -> RGBA {
    switch stored.source {
    case .fixed(let shades):
      return shades[environment.colorScheme]
    case .system(let entry):
      return environment.look.basics.palette[entry.elevated(in: environment)][environment.colorScheme]
    case .accent:
      return Self.accent(in: environment)
    case .asset(let name):
      return RunningApp.current.color(named: name, in: environment)
    case .mixed(let first, let second, let share):
      return first.rgba(in: environment).blended(to: second.rgba(in: environment), by: share)
    case .lightened(let base):
      let share = environment.look.basics.gradientLightening
      return base.rgba(in: environment).blended(to: .white.faded(base.alpha), by: share)
    case .adaptive(let light, let dark):
      let chosen = environment.colorScheme == .dark ? dark : light
      return chosen.rgba(in: environment)
    }
  }

  private static func accent(in environment: EnvironmentValues) -> RGBA {
    let accent = environment[InheritedStyles.self].accent ?? Color(RunningApp.current.accentColorName)
    // The accent may itself be made of `Color.accentColor`, which then means the app's.
    var outside = environment
    outside[InheritedStyles.self].accent = nil
    return accent.rgba(in: outside)
  }
}

/// Colours are compared without an environment, so a system colour counts as its values in the default look.
private struct ComparedByValue: Hashable, Sendable {
  let source: Color.Source

  private var value: Color.Source {
    guard case .system(let entry) = source else { return source }
    return .fixed(EnvironmentValues().look.basics.palette[entry])
  }

  static func == (a: Self, b: Self) -> Bool { a.value == b.value }
  func hash(into hasher: inout Hasher) { hasher.combine(value) }
}

extension Color: ShapeStyle {
  public func _brush(in environment: EnvironmentValues) -> _Brush { _Brush(rgba(in: environment)) }
}

extension Color: _PrimitiveView {
  public typealias Body = Never
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let color = rgba(in: context.environment)
    let node = LeafNode(.color, paint: { frame in color.alpha > 0 ? [.fill(Path(frame), .color(color))] : [] })
    list.nodes.append(context.adopt(node))
  }
}
