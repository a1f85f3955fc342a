/// UIKit's colour, as far as views use it.
/// - Support: approximate
public final class UIColor: Hashable, Sendable {
  /// Each channel's share of a colour's grey value, as in ITU-R BT.601.
  private enum Luma {
    static let red = 0.299
    static let green = 0.587
    static let blue = 0.114
  }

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

  /// Where no resources are known, a missing colour is a placeholder with a warning.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
  ) {
    if RunningApp.current.resources(ofBundle: bundle?.bundlePath)?.hasColor(named: name) == false { return nil }
    self.init(Color(name, bundle: bundle))
  }

  public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
    let light = dynamicProvider(UITraitCollection(userInterfaceStyle: .light))
    let dark = dynamicProvider(UITraitCollection(userInterfaceStyle: .dark))
    self.init(Color(.adaptive(light: light.color, dark: dark.color)))
  }

  public static func == (a: UIColor, b: UIColor) -> Bool { a.color == b.color }
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }

  public var cgColor: CGColor { CGColor(color: color) }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor { traits in
      var parts = rgba(with: traits)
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
    let hsb = HSB(parts)
    hue = hsb.hue
    saturation = hsb.saturation
    brightness = hsb.brightness
    alpha = parts.alpha
    return true
  }

  @discardableResult public func getWhite(_ white: inout CGFloat, alpha: inout CGFloat) -> Bool {
    let parts = color.rgba(in: RunningApp.current.environment)
    white = Luma.red * parts.red + Luma.green * parts.green + Luma.blue * parts.blue
    alpha = parts.alpha
    return true
  }

  public func resolvedColor(with traits: UITraitCollection) -> UIColor { UIColor(Color(rgba(with: traits))) }

  private func rgba(with traits: UITraitCollection) -> RGBA {
    var environment = EnvironmentValues()
    environment.systemVersion = RunningApp.current.environment.systemVersion
    environment.colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
    return color.rgba(in: environment)
  }
}

extension Color {
  public init(_ color: UIColor) { self = color.color }
  public init(uiColor: UIColor) { self = uiColor.color }
}
