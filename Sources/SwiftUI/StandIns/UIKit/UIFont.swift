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
    UIFont(
      font.with {
        $0.size = size
        $0.style = nil
      })
  }
}

extension Font {
  public init(_ font: UIFont) { self = font.font }
}

extension String {
  /// The size of the unwrapped text in the attributes' font.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    guard let service = RunningApp.current.text else { return .zero }
    let span = ((attributes?[.font] as? UIFont)?.font ?? .system(size: 12)).span(
      self, in: RunningApp.current.environment)
    let shaped = service.shape([span], language: "en", isRightToLeft: false)
    return TextNode(shaped, string: self, rules: TextRules(), inks: [], followsDynamicType: true, measurer: service)
      .size(for: .unspecified)
  }
}

extension Font.TextStyle {
  /// UIKit's spellings.
  public static let title1 = title, caption1 = caption
}

/// - Support: approximate
public final class UIFontMetrics: Sendable {
  public static let `default` = UIFontMetrics(forTextStyle: .body)

  private let style: UIFont.TextStyle

  public init(forTextStyle style: UIFont.TextStyle) { self.style = style }

  public func scaledValue(for value: CGFloat) -> CGFloat {
    (value * style.growth(at: RunningApp.current.environment.dynamicTypeSize)).snapped(
      toScale: RunningApp.current.environment.displayScale)
  }

  public func scaledFont(for font: UIFont) -> UIFont { UIFont(font.font.with { $0.style = $0.style ?? style }) }
}
