/// The system's hues, whose values the look gives.
extension Color {
  public static let red = Color(.system(.red))
  public static let orange = Color(.system(.orange))
  public static let yellow = Color(.system(.yellow))
  public static let green = Color(.system(.green))
  public static let mint = Color(.system(.mint))
  public static let teal = Color(.system(.teal))
  public static let cyan = Color(.system(.cyan))
  public static let blue = Color(.system(.blue))
  public static let indigo = Color(.system(.indigo))
  public static let purple = Color(.system(.purple))
  public static let pink = Color(.system(.pink))
  public static let brown = Color(.system(.brown))
  public static let gray = Color(.system(.gray))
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
  package static let label = Color(.system(.label))
  static let secondaryLabel = Color(.system(.secondaryLabel))
  static let tertiaryLabel = Color(.system(.tertiaryLabel))
  static let quaternaryLabel = Color(.system(.quaternaryLabel))
  static let placeholderText = Color(.system(.placeholderText))
  static let link = Color(.system(.link))
  static let selection = Color(.system(.selection))
  static let defaultAccent = Color(.system(.defaultAccent))
  static let fill = Color(.system(.fill))
  static let secondaryFill = Color(.system(.secondaryFill))
  static let tertiaryFill = Color(.system(.tertiaryFill))
  static let quaternaryFill = Color(.system(.quaternaryFill))
  package static let background = Color(.system(.background))
  static let secondaryBackground = Color(.system(.secondaryBackground))
  static let tertiaryBackground = Color(.system(.tertiaryBackground))
  static let groupedBackground = Color(.system(.groupedBackground))
  static let secondaryGroupedBackground = Color(.system(.secondaryGroupedBackground))
  static let tertiaryGroupedBackground = Color(.system(.tertiaryGroupedBackground))
  static let separator = Color(.system(.separator))
  static let opaqueSeparator = Color(.system(.opaqueSeparator))
  static let gray2 = Color(.system(.gray2))
  static let gray3 = Color(.system(.gray3))
  static let gray4 = Color(.system(.gray4))
  static let gray5 = Color(.system(.gray5))
  static let gray6 = Color(.system(.gray6))
}
