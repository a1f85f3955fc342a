/// A colour, which may differ between light and dark.
/// - Support: exact
public struct Color: Hashable, Sendable {
  public enum RGBColorSpace: Hashable, Sendable {
    case sRGB, sRGBLinear, displayP3
  }

  indirect enum Source: Hashable, Sendable {
    case fixed(light: RGBA, dark: RGBA)
    case accent
    case mixed(Color, Color, Double)
    case asset(AssetName)
    case adaptive(light: Color, dark: Color)
  }

  var source: Source
  private var alpha = 1.0

  init(_ source: Source) { self.source = source }
  package init(_ color: RGBA) { source = .fixed(light: color, dark: color) }

  package init(light: Int, _ lightAlpha: Double = 1, dark: Int, _ darkAlpha: Double = 1) {
    source = .fixed(light: RGBA(hex: light, alpha: lightAlpha), dark: RGBA(hex: dark, alpha: darkAlpha))
  }

  /// Colours outside sRGB are clipped to it.
  public init(_ space: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    func linear(_ value: Double) -> Double { value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4) }
    func encoded(_ value: Double) -> Double {
      value <= 0.003_130_8 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055
    }
    var parts = [red, green, blue]
    if space == .displayP3 {
      let r = linear(red)
      let g = linear(green)
      let b = linear(blue)
      parts = [1.2249 * r - 0.2249 * g, -0.0421 * r + 1.0421 * g, -0.0196 * r - 0.0786 * g + 1.0982 * b]
    }
    if space != .sRGB { parts = parts.map(encoded) }
    self.init(RGBA(red: parts[0], green: parts[1], blue: parts[2], alpha: opacity))
  }

  public init(_ space: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(space, red: white, green: white, blue: white, opacity: opacity)
  }

  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    func channel(_ offset: Double) -> Double {
      let sector = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * min(sector, 4 - sector).clamped(0, 1))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
  }

  public func opacity(_ opacity: Double) -> Color {
    var color = self
    color.alpha *= opacity
    return color
  }

  public func mix(with other: Color, by fraction: Double) -> Color { Color(.mixed(self, other, fraction)) }

  /// A gentle fall from a lighter shade to the colour.
  public var gradient: AnyGradient {
    AnyGradient(Gradient(colors: [Color(.mixed(self, .white.opacity(alpha), 0.2)), self]))
  }

  package func rgba(in environment: EnvironmentValues) -> RGBA {
    switch source {
    case .fixed(let light, let dark): return (environment.colorScheme == .dark ? dark : light).faded(alpha)
    case .mixed(let first, let second, let share):
      return first.rgba(in: environment).blended(to: second.rgba(in: environment), by: share).faded(alpha)
    case .adaptive(let light, let dark):
      return (environment.colorScheme == .dark ? dark : light).rgba(in: environment).faded(alpha)
    case .asset(let name): return RunningApp.current.color(named: name, in: environment).faded(alpha)
    case .accent:
      var outside = environment
      outside[InheritedStyles.self].accent = nil
      return (environment[InheritedStyles.self].accent ?? Color(RunningApp.accentColorName)).rgba(in: outside).faded(
        alpha)
    }
  }
}

extension Color: ShapeStyle {
  public func _brush(in environment: EnvironmentValues) -> _Brush { _Brush(rgba(in: environment)) }
}

extension Color: _PrimitiveView {
  public typealias Body = Never
  public func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    let color = rgba(in: context.environment)
    list.nodes.append(
      context.adopt(LeafNode(.color, paint: { color.alpha > 0 ? [.fill(Path($0), .color(color))] : [] })))
  }
}
