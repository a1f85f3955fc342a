/// One or more lines of text.
/// - Support: exact
public struct Text: Sendable {
  indirect enum Storage: Sendable {
    case verbatim(String)
    case localized(LocalizedStringKey, table: String?, bundle: String?)
    /// Depends on the locale.
    case formatted(@Sendable (EnvironmentValues) -> String)
    case image(Image)
    case joined([Text])
  }

  public enum TruncationMode: Hashable, Sendable {
    case head, tail, middle
  }

  public enum Case: Hashable, Sendable {
    case uppercase, lowercase
  }

  public struct LineStyle: Hashable, Sendable {
    public enum Pattern: Sendable {
      case solid, dot, dash, dashDot, dashDotDot
    }

    var isActive: Bool
    var color: Color?
  }

  var storage: Storage
  var attributes = TextAttributes()
  var source: SourceSpot?
  /// What VoiceOver says in its place.
  var spokenLabel: Storage?

  init(_ storage: Storage) { self.storage = storage }
  public init(verbatim content: String) { storage = .verbatim(content) }
  @_disfavoredOverload public init(_ content: some StringProtocol) { storage = .verbatim(String(content)) }
  public init(_ image: Image) { storage = .image(image) }

  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    storage = .localized(key, table: tableName, bundle: bundle?.bundlePath)
  }

  public init<Format: FormatStyle & Sendable>(_ input: Format.FormatInput, format: Format)
  where Format.FormatOutput == String {
    nonisolated(unsafe) let input = input
    storage = .formatted { format.following($0).format(input) }
  }

  public static func + (first: Text, second: Text) -> Text { Text(.joined([first, second])) }

  /// The modifier that is nearest to the text wins.
  private func with(_ change: (inout TextAttributes) -> Void) -> Text {
    var text = self
    var outer = TextAttributes()
    change(&outer)
    text.attributes = attributes.inheriting(outer)
    return text
  }

  public func font(_ font: Font?) -> Text { with { $0.font = font } }
  public func fontWeight(_ weight: Font.Weight?) -> Text { with { $0.weight = weight } }
  public func fontDesign(_ design: Font.Design?) -> Text { with { $0.design = design } }
  public func bold(_ isActive: Bool) -> Text { with { $0.isBold = isActive } }
  public func bold() -> Text { bold(true) }
  public func italic(_ isActive: Bool) -> Text { with { $0.isItalic = isActive } }
  public func italic() -> Text { italic(true) }
  public func monospaced(_ isActive: Bool = true) -> Text { with { $0.design = isActive ? .monospaced : nil } }
  public func monospacedDigit() -> Text { with { $0.hasMonospacedDigits = true } }
  public func foregroundColor(_ color: Color?) -> Text { with { $0.foreground = color } }
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { with { $0.foreground = style } }
  public func kerning(_ kerning: CGFloat) -> Text { with { $0.kerning = kerning } }
  public func tracking(_ tracking: CGFloat) -> Text { kerning(tracking) }
  public func baselineOffset(_ offset: CGFloat) -> Text { with { $0.baselineOffset = offset } }

  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    with { $0.underline = LineStyle(isActive, pattern: pattern, color: color) }
  }

  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    with { $0.strikethrough = LineStyle(isActive, pattern: pattern, color: color) }
  }

  public func accessibilityLabel(_ label: Text) -> Text {
    var text = self
    text.spokenLabel = label.storage
    return text
  }

  public func accessibilityLabel(_ label: LocalizedStringKey) -> Text { accessibilityLabel(Text(label)) }
}

extension Text.LineStyle {
  public static let single = Self()

  public init(pattern: Pattern = .solid, color: Color? = nil) { self.init(true, pattern: pattern, color: color) }

  init(_ isActive: Bool, pattern: Pattern, color: Color?) {
    if isActive, pattern != .solid {
      RunningApp.current.warn("A dashed or dotted line under or through text is drawn solid.")
    }
    self.init(isActive: isActive, color: color)
  }
}

extension Text: Equatable {
  public static func == (a: Text, b: Text) -> Bool {
    a.plainString(in: EnvironmentValues()) == b.plainString(in: EnvironmentValues())
  }
}
