/// A font, which the environment turns into a typeface and a size.
/// - Support: exact
public struct Font: Hashable, Sendable {
  public enum Design: Hashable, Sendable {
    case `default`, serif, rounded, monospaced

    var family: Typeface.Family {
      switch self {
      case .default: .system
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospaced
      }
    }
  }

  public struct Weight: Hashable, Sendable {
    /// On the scale of OpenType and CSS.
    let value: Int

    public static let ultraLight = Weight(value: 100)
    public static let thin = Weight(value: 200)
    public static let light = Weight(value: 300)
    public static let regular = Weight(value: 400)
    public static let medium = Weight(value: 500)
    public static let semibold = Weight(value: 600)
    public static let bold = Weight(value: 700)
    public static let heavy = Weight(value: 800)
    public static let black = Weight(value: 900)
  }

  public enum Leading: Hashable, Sendable {
    case standard, tight, loose
  }

  /// With no size, the style gives it; with both, the size grows as the style does.
  var style: TextStyle?
  var size: CGFloat?
  var family = Typeface.Family.system
  var chosenWeight: Weight?
  var isBold = false
  var isItalic = false
  var hasMonospacedDigits = false
  var chosenLeading = Leading.standard

  public static let largeTitle = Font(style: .largeTitle)
  public static let title = Font(style: .title)
  public static let title2 = Font(style: .title2)
  public static let title3 = Font(style: .title3)
  public static let headline = Font(style: .headline)
  public static let body = Font(style: .body)
  public static let callout = Font(style: .callout)
  public static let subheadline = Font(style: .subheadline)
  public static let footnote = Font(style: .footnote)
  public static let caption = Font(style: .caption)
  public static let caption2 = Font(style: .caption2)

  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    Font(style: style, family: design?.family ?? .system, chosenWeight: weight)
  }

  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(size: size, family: design?.family ?? .system, chosenWeight: weight)
  }

  public static func custom(_ name: String, size: CGFloat, relativeTo style: TextStyle = .body) -> Font {
    Font(style: style, size: size, family: .custom(name))
  }

  public static func custom(_ name: String, fixedSize: CGFloat) -> Font { Font(size: fixedSize, family: .custom(name)) }

  func with(_ change: (inout Font) -> Void) -> Font {
    var font = self
    change(&font)
    return font
  }

  public func weight(_ weight: Weight) -> Font {
    with {
      $0.chosenWeight = weight
      $0.isBold = false
    }
  }
  public func bold() -> Font { with { $0.isBold = true } }
  public func italic() -> Font { with { $0.isItalic = true } }
  public func monospaced() -> Font { with { $0.family = .monospaced } }
  public func monospacedDigit() -> Font { with { $0.hasMonospacedDigits = true } }
  public func leading(_ leading: Leading) -> Font { with { $0.chosenLeading = leading } }
}
