/// The hues of iOS 17 and 18.
extension Color {
  public static let red = Color(light: 0xFF3B30, dark: 0xFF453A)
  public static let orange = Color(light: 0xFF9500, dark: 0xFF9F0A)
  public static let yellow = Color(light: 0xFFCC00, dark: 0xFFD60A)
  public static let green = Color(light: 0x34C759, dark: 0x30D158)
  public static let mint = Color(light: 0x00C7BE, dark: 0x63E6E2)
  public static let teal = Color(light: 0x30B0C7, dark: 0x40C8E0)
  public static let cyan = Color(light: 0x32ADE6, dark: 0x64D2FF)
  public static let blue = Color(light: 0x007AFF, dark: 0x0A84FF)
  public static let indigo = Color(light: 0x5856D6, dark: 0x5E5CE6)
  public static let purple = Color(light: 0xAF52DE, dark: 0xBF5AF2)
  public static let pink = Color(light: 0xFF2D55, dark: 0xFF375F)
  public static let brown = Color(light: 0xA2845E, dark: 0xAC8E68)
  public static let gray = Color(RGBA(hex: 0x8E8E93))
  public static let white = Color(RGBA.white)
  public static let black = Color(RGBA.black)
  public static let clear = Color(RGBA.clear)
  public static let primary = SystemColor.label
  public static let secondary = SystemColor.secondaryLabel
  public static let accentColor = Color(.accent)
}

extension ShapeStyle where Self == Color {
  public static var red: Color { .red }
  public static var orange: Color { .orange }
  public static var yellow: Color { .yellow }
  public static var green: Color { .green }
  public static var mint: Color { .mint }
  public static var teal: Color { .teal }
  public static var cyan: Color { .cyan }
  public static var blue: Color { .blue }
  public static var indigo: Color { .indigo }
  public static var purple: Color { .purple }
  public static var pink: Color { .pink }
  public static var brown: Color { .brown }
  public static var gray: Color { .gray }
  public static var white: Color { .white }
  public static var black: Color { .black }
  public static var clear: Color { .clear }
}

/// UIKit's semantic colours, of which controls are made.
package enum SystemColor {
  package static let label = Color(light: 0x000000, dark: 0xFFFFFF)
  static let secondaryLabel = Color(light: 0x3C3C43, 0.6, dark: 0xEBEBF5, 0.6)
  static let tertiaryLabel = Color(light: 0x3C3C43, 0.3, dark: 0xEBEBF5, 0.3)
  static let quaternaryLabel = Color(light: 0x3C3C43, 0.18, dark: 0xEBEBF5, 0.16)
  static let fill = Color(light: 0x787880, 0.2, dark: 0x787880, 0.36)
  static let secondaryFill = Color(light: 0x787880, 0.16, dark: 0x787880, 0.32)
  static let tertiaryFill = Color(light: 0x767680, 0.12, dark: 0x767680, 0.24)
  static let quaternaryFill = Color(light: 0x747480, 0.08, dark: 0x747480, 0.18)
  package static let background = Color(light: 0xFFFFFF, dark: 0x000000)
  static let secondaryBackground = Color(light: 0xF2F2F7, dark: 0x1C1C1E)
  static let tertiaryBackground = Color(light: 0xFFFFFF, dark: 0x2C2C2E)
  static let groupedBackground = Color(light: 0xF2F2F7, dark: 0x000000)
  static let secondaryGroupedBackground = Color(light: 0xFFFFFF, dark: 0x1C1C1E)
  static let tertiaryGroupedBackground = Color(light: 0xF2F2F7, dark: 0x2C2C2E)
  static let separator = Color(light: 0x3C3C43, 0.29, dark: 0x545458, 0.6)
  static let opaqueSeparator = Color(light: 0xC6C6C8, dark: 0x38383A)
  static let gray2 = Color(light: 0xAEAEB2, dark: 0x636366)
  static let gray3 = Color(light: 0xC7C7CC, dark: 0x48484A)
  static let gray4 = Color(light: 0xD1D1D6, dark: 0x3A3A3C)
  static let gray5 = Color(light: 0xE5E5EA, dark: 0x2C2C2E)
  static let gray6 = Color(light: 0xF2F2F7, dark: 0x1C1C1E)
}
