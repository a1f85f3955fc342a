/// UIKit's colour, as far as views use it.
/// - Support: approximate
public final class UIColor: Hashable, Sendable {
  let color: Color

  public init(_ color: Color) { self.color = color }
  public convenience init(cgColor: CGColor) { self.init(cgColor.color) }
  public convenience init(resource: ColorResource) { self.init(Color(resource)) }
  public convenience init(white: CGFloat, alpha: CGFloat) { self.init(Color(white: white, opacity: alpha)) }
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
  }

  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
  }

  /// Never nil: a missing colour is a placeholder with a warning.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
  ) { self.init(Color(name, bundle: bundle)) }

  public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
    self.init(
      Color(
        .adaptive(
          light: dynamicProvider(.init(userInterfaceStyle: .light)).color,
          dark: dynamicProvider(.init(userInterfaceStyle: .dark)).color)))
  }

  public static func == (a: UIColor, b: UIColor) -> Bool { a.color == b.color }
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }

  public var cgColor: CGColor { CGColor(color: color) }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor { traits in
      var parts = resolvedColor(with: traits).color.rgba(in: EnvironmentValues())
      parts.alpha = 1
      return UIColor(Color(parts).opacity(alpha))
    }
  }

  @discardableResult public func getRed(
    _ red: inout CGFloat, green: inout CGFloat, blue: inout CGFloat, alpha: inout CGFloat
  ) -> Bool {
    let parts = color.rgba(in: RunningApp.current.environment)
    red = parts.red
    green = parts.green
    blue = parts.blue
    alpha = parts.alpha
    return true
  }

  @discardableResult public func getHue(
    _ hue: inout CGFloat, saturation: inout CGFloat, brightness: inout CGFloat, alpha: inout CGFloat
  ) -> Bool {
    let parts = color.rgba(in: RunningApp.current.environment)
    let r = parts.red
    let g = parts.green
    let b = parts.blue
    let top = max(r, g, b)
    let range = max(r, g, b) - min(r, g, b)
    let sixths = range == 0 ? 0 : top == r ? (g - b) / range : top == g ? 2 + (b - r) / range : 4 + (r - g) / range
    hue = (sixths < 0 ? sixths + 6 : sixths) / 6
    saturation = top == 0 ? 0 : range / top
    brightness = top
    alpha = parts.alpha
    return true
  }

  @discardableResult public func getWhite(_ white: inout CGFloat, alpha: inout CGFloat) -> Bool {
    let parts = color.rgba(in: RunningApp.current.environment)
    white = 0.299 * parts.red + 0.587 * parts.green + 0.114 * parts.blue
    alpha = parts.alpha
    return true
  }

  public func resolvedColor(with traits: UITraitCollection) -> UIColor {
    var environment = EnvironmentValues()
    environment.colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
    return UIColor(Color(color.rgba(in: environment)))
  }

  private static func fixed(_ hex: Int) -> UIColor { UIColor(Color(RGBA(hex: hex))) }

  public static let black = fixed(0x000000), white = fixed(0xFFFFFF), gray = fixed(0x808080),
    darkGray = fixed(0x555555), lightGray = fixed(0xAAAAAA)
  public static let red = fixed(0xFF0000), green = fixed(0x00FF00), blue = fixed(0x0000FF), cyan = fixed(0x00FFFF),
    yellow = fixed(0xFFFF00)
  public static let magenta = fixed(0xFF00FF), orange = fixed(0xFF8000), purple = fixed(0x800080),
    brown = fixed(0x996633), clear = UIColor(.clear)
  public static let darkText = black, lightText = UIColor(.white.opacity(0.6)), tintColor = UIColor(.accentColor),
    link = UIColor(.blue)
  public static let systemRed = UIColor(.red), systemOrange = UIColor(.orange), systemYellow = UIColor(.yellow),
    systemGreen = UIColor(.green)
  public static let systemMint = UIColor(.mint), systemTeal = UIColor(.teal), systemCyan = UIColor(.cyan),
    systemBlue = UIColor(.blue)
  public static let systemIndigo = UIColor(.indigo), systemPurple = UIColor(.purple), systemPink = UIColor(.pink),
    systemBrown = UIColor(.brown)
  public static let systemGray = UIColor(.gray), systemGray2 = UIColor(SystemColor.gray2),
    systemGray3 = UIColor(SystemColor.gray3)
  public static let systemGray4 = UIColor(SystemColor.gray4), systemGray5 = UIColor(SystemColor.gray5),
    systemGray6 = UIColor(SystemColor.gray6)
  public static let label = UIColor(SystemColor.label), secondaryLabel = UIColor(SystemColor.secondaryLabel),
    placeholderText = tertiaryLabel
  public static let tertiaryLabel = UIColor(SystemColor.tertiaryLabel),
    quaternaryLabel = UIColor(SystemColor.quaternaryLabel)
  public static let systemFill = UIColor(SystemColor.fill), secondarySystemFill = UIColor(SystemColor.secondaryFill)
  public static let tertiarySystemFill = UIColor(SystemColor.tertiaryFill),
    quaternarySystemFill = UIColor(SystemColor.quaternaryFill)
  public static let systemBackground = UIColor(SystemColor.background),
    secondarySystemBackground = UIColor(SystemColor.secondaryBackground)
  public static let tertiarySystemBackground = UIColor(SystemColor.tertiaryBackground),
    systemGroupedBackground = UIColor(SystemColor.groupedBackground)
  public static let secondarySystemGroupedBackground = UIColor(SystemColor.secondaryGroupedBackground)
  public static let tertiarySystemGroupedBackground = UIColor(SystemColor.tertiaryGroupedBackground)
  public static let separator = UIColor(SystemColor.separator), opaqueSeparator = UIColor(SystemColor.opaqueSeparator)
}

/// - Support: approximate
public struct CGColor: Hashable, Sendable {
  let color: Color

  public var components: [CGFloat]? {
    let parts = color.rgba(in: RunningApp.current.environment)
    return [parts.red, parts.green, parts.blue, parts.alpha]
  }
}

extension CGColor {
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, opacity: alpha)
  }
}

extension Color {
  public init(_ color: UIColor) { self = color.color }
  public init(uiColor: UIColor) { self = uiColor.color }
  public init(cgColor: CGColor) { self = cgColor.color }
  public var cgColor: CGColor? { CGColor(color: self) }
}
