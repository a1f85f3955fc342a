enum MarkdownStyles: AttributedStringKey {
  typealias Value = Set<MarkdownRun.Style>
  static let name = "Proofsheet.Markdown"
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
      var part = AttributedString(run.text)
      part[MarkdownStyles.self] = run.styles
      append(part)
    }
  }
}
