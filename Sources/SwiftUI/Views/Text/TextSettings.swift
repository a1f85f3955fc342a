/// - Support: exact
public enum TextAlignment: Hashable, CaseIterable, Sendable {
  case leading, center, trailing
}

/// What texts inherit.
struct TextSettings: EnvironmentGroup {
  /// The most lines for which a text reserves room.
  private static let mostReservedLines = 100_000
  /// Stands in for a minimum scale factor that is not positive.
  private static let fallbackMinimumScale: CGFloat = 0.01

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
  /// Whether a control sets the limit of lines, so that the user cannot.
  var hasStockLines = false

  func rules(in environment: EnvironmentValues) -> TextRules {
    var rules = TextRules()
    rules.minimumLines = minimumLines.clamped(1, Self.mostReservedLines)
    rules.maximumLines = maximumLines
    rules.lineSpacing = lineSpacing > 0 ? min(lineSpacing, Limits.length) : 0
    rules.minimumScale = minimumScale > 0 ? minimumScale : Self.fallbackMinimumScale
    rules.scale = environment.displayScale
    rules.language = environment[DeviceSettings.self].language
    rules.cut = cut
    rules.alignment = alignmentShare(in: environment.layoutDirection)
    return rules
  }

  private var cut: TextRules.Cut {
    switch truncation {
    case .head: .head
    case .middle: .middle
    case .tail: .tail
    }
  }

  /// From 0 at the left to 1 at the right.
  private func alignmentShare(in direction: LayoutDirection) -> CGFloat {
    switch (alignment, direction) {
    case (.center, _): 1 / 2
    case (.leading, .leftToRight), (.trailing, .rightToLeft): 0
    case (.trailing, .leftToRight), (.leading, .rightToLeft): 1
    }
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
