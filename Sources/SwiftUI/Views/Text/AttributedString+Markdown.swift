/// Marks a link, whose address is not kept.
enum MarkdownLink: AttributedStringKey {
  typealias Value = Bool
  static let name = "Proofsheet.Link"
}

/// - Support: exact
public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public static let emphasized = Self(rawValue: 1 << 0)
  public static let stronglyEmphasized = Self(rawValue: 1 << 1)
  public static let code = Self(rawValue: 1 << 2)
  public static let strikethrough = Self(rawValue: 1 << 5)

  private static let byStyle: [MarkdownRun.Style: Self] = [
    .emphasis: .emphasized, .strong: .stronglyEmphasized, .code: .code, .strikethrough: .strikethrough,
  ]

  public init(rawValue: UInt) { self.rawValue = rawValue }
  init(_ styles: Set<MarkdownRun.Style>) { self.init(styles.compactMap { Self.byStyle[$0] }) }

  var styles: Set<MarkdownRun.Style> { Set(Self.byStyle.filter { contains($0.value) }.keys) }
}

/// Foundation lacks Markdown on Linux. Only inline styles are read, whatever the options say.
extension AttributedString {
  public struct MarkdownParsingOptions: Sendable {
    public enum InterpretedSyntax: Sendable {
      case full, inlineOnly, inlineOnlyPreservingWhitespace
    }

    public init(allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full) {}
  }

  public init(markdown: String, options: MarkdownParsingOptions = .init()) throws {
    self.init()
    for run in RunningApp.current.text?.runs(inMarkdown: markdown) ?? [MarkdownRun(markdown)] {
      append(AttributedString(run))
    }
  }

  init(_ run: MarkdownRun) {
    self.init(run.text)
    let intent = InlinePresentationIntent(run.styles)
    if !intent.isEmpty { self.inlinePresentationIntent = intent }
    if run.styles.contains(.link) { self[MarkdownLink.self] = true }
  }
}
