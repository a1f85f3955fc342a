/// - Support: exact
public enum TextAlignment: Hashable, CaseIterable, Sendable {
  case leading, center, trailing
}

/// What texts inherit.
struct TextSettings: EnvironmentGroup {
  var attributes = TextAttributes()
  var textCase: Text.Case?
  /// A list's headers are in capitals unless a case, even none, was chosen.
  var hasChosenCase = false
  var alignment = TextAlignment.leading
  var truncation = Text.TruncationMode.tail
  var minimumLines = 1
  var maximumLines: Int?
  var lineSpacing: CGFloat = 0
  var minimumScale: CGFloat = 1
  var isRedacted = false
  /// Bars keep their size on iOS too, so a fixed font there is no fault.
  var isSystemChrome = false

  func rules(in environment: EnvironmentValues) -> TextRules {
    var rules = TextRules()
    rules.minimumLines = minimumLines.clamped(1, 100_000)
    rules.maximumLines = maximumLines
    rules.lineSpacing = lineSpacing > 0 ? min(lineSpacing, Limits.length) : 0
    rules.minimumScale = minimumScale > 0 ? minimumScale : 0.01
    rules.scale = environment.displayScale
    rules.language = environment[DeviceSettings.self].language
    rules.cut = truncation == .head ? .head : truncation == .middle ? .middle : .tail
    rules.alignment =
      alignment == .center ? 0.5 : (alignment == .trailing) == (environment.layoutDirection == .leftToRight) ? 1 : 0
    return rules
  }
}

extension EnvironmentValues {
  public var font: Font? {
    get { self[TextSettings.self].attributes.font }
    set { self[TextSettings.self].attributes.font = newValue }
  }

  public var lineLimit: Int? {
    get { self[TextSettings.self].maximumLines }
    set { self[TextSettings.self].maximumLines = newValue }
  }

  public var multilineTextAlignment: TextAlignment {
    get { self[TextSettings.self].alignment }
    set { self[TextSettings.self].alignment = newValue }
  }
}

/// - Support: exact
extension View {
  func text(_ change: @escaping (inout TextSettings) -> Void) -> Resolver {
    changingEnvironment { change(&$0[TextSettings.self]) }
  }

  public func font(_ font: Font?) -> some View { text { $0.attributes.font = font } }
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    text {
      $0.attributes.weight = weight
      $0.attributes.isBold = nil
    }
  }
  /// - Support: approximate
  public func fontDesign(_ design: Font.Design?) -> some View { text { $0.attributes.design = design } }
  public func bold(_ isActive: Bool = true) -> some View { text { $0.attributes.isBold = isActive } }
  public func italic(_ isActive: Bool = true) -> some View { text { $0.attributes.isItalic = isActive } }
  /// - Support: approximate
  public func monospaced(_ isActive: Bool = true) -> some View { fontDesign(isActive ? .monospaced : nil) }
  public func monospacedDigit() -> some View { text { $0.attributes.hasMonospacedDigits = true } }
  public func kerning(_ kerning: CGFloat) -> some View { text { $0.attributes.kerning = kerning } }
  public func tracking(_ tracking: CGFloat) -> some View { kerning(tracking) }
  public func baselineOffset(_ offset: CGFloat) -> some View { text { $0.attributes.baselineOffset = offset } }

  /// - Support: approximate
  public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    text { $0.attributes.underline = Text.LineStyle(isActive, pattern: pattern, color: color) }
  }

  /// - Support: approximate
  public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    text { $0.attributes.strikethrough = Text.LineStyle(isActive, pattern: pattern, color: color) }
  }

  public func textCase(_ textCase: Text.Case?) -> some View {
    text {
      $0.textCase = textCase
      $0.hasChosenCase = true
    }
  }
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View { text { $0.alignment = alignment } }
  public func truncationMode(_ mode: Text.TruncationMode) -> some View { text { $0.truncation = mode } }
  public func lineSpacing(_ spacing: CGFloat) -> some View { text { $0.lineSpacing = spacing } }
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { text { $0.minimumScale = factor } }

  /// Text is never tightened, so it may be cut a character earlier than on iOS.
  /// - Support: approximate
  public func allowsTightening(_ isAllowed: Bool) -> some View { self }

  private func lines(_ least: Int, _ most: Int?) -> Resolver {
    text {
      $0.minimumLines = least
      $0.maximumLines = most
    }
  }

  public func lineLimit(_ limit: Int?) -> some View { lines(1, limit) }
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View { lines(reservesSpace ? limit : 1, limit) }
  public func lineLimit(_ limit: ClosedRange<Int>) -> some View { lines(limit.lowerBound, limit.upperBound) }
  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(limit.lowerBound, nil) }
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(1, limit.upperBound) }
}
