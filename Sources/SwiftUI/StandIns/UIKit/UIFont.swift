/// UIKit's font, as far as views use it.
/// - Support: approximate
public final class UIFont: Sendable {
  public typealias TextStyle = Font.TextStyle
  public typealias Weight = Font.Weight

  let font: Font

  init(_ font: Font) { self.font = font }
  public convenience init?(name: String, size: CGFloat) { self.init(.custom(name, fixedSize: size)) }

  public static let labelFontSize: CGFloat = 17
  public static let systemFontSize: CGFloat = 14
  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(.system(size: size, weight: weight))
  }
  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }
  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight, design: .monospaced))
  }
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont(.system(style)) }

  public var pointSize: CGFloat { font.span("", in: RunningApp.current.environment).size }
  public var ascender: CGFloat { pointSize * FontMetrics.system.ascent }
  public var descender: CGFloat { -pointSize * FontMetrics.system.descent }
  public var capHeight: CGFloat { pointSize * FontMetrics.system.capHeight }
  public var lineHeight: CGFloat { ascender - descender }
  public func withSize(_ size: CGFloat) -> UIFont {
    var resized = font
    resized.size = size
    resized.style = nil
    return UIFont(resized)
  }
}

extension Font {
  public init(_ font: UIFont) { self = font.font }
}

extension String {
  /// The size of the font that Foundation gives a string with no font among its attributes.
  private static let unattributedFontSize: CGFloat = 12

  /// The size of the unwrapped text in the attributes' font.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    guard let service = RunningApp.current.text else { return .zero }
    let font = (attributes?[.font] as? UIFont)?.font ?? .system(size: Self.unattributedFontSize)
    let span = font.span(self, in: RunningApp.current.environment)
    let shaped = service.shape([span], language: "en", isRightToLeft: false)
    let node = TextNode(shaped, string: self, rules: TextRules(), inks: [], followsDynamicType: true, measurer: service)
    return node.size(for: .unspecified)
  }
}

extension Font.TextStyle {
  /// UIKit's spellings.
  public static let title1 = title
  public static let caption1 = caption
}

/// - Support: approximate
public final class UIFontMetrics: Sendable {
  public static let `default` = UIFontMetrics(forTextStyle: .body)

  private let style: UIFont.TextStyle

  public init(forTextStyle style: UIFont.TextStyle) { self.style = style }

  public func scaledValue(for value: CGFloat) -> CGFloat {
    let environment = RunningApp.current.environment
    let scaled = value * style.growth(at: environment.dynamicTypeSize)
    return scaled.snapped(toScale: environment.displayScale)
  }

  public func scaledFont(for font: UIFont) -> UIFont { UIFont(font.font.with { $0.style = $0.style ?? style }) }
}
