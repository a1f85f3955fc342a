/// A value with a label.
/// - Support: approximate
public struct LabeledContent<Label: View, Content: View>: View {
  private let configuration: LabeledContentStyleConfiguration

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    configuration = LabeledContentStyleConfiguration(label: _StylePart(titles: label()), content: _StylePart(content()))
  }

  public init(_ configuration: LabeledContentStyleConfiguration) where Label == _StylePart, Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View {
    styled(configuration) { _ in AutomaticLabeledContentStyle().makeBody(configuration: configuration) }
      .accessibilityElement(children: .combine)
  }
}

extension LabeledContent where Label == Text {
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, value: some StringProtocol) where Content == Text {
    self.init(title) { Text(value) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: some StringProtocol) where Content == Text {
    self.init(title) { Text(value) }
  }

  public init<Format: FormatStyle>(_ title: LocalizedStringKey, value: Format.FormatInput, format: Format)
  where Content == Text, Format.FormatOutput == String { self.init(title) { Text(value, anyFormat: format) } }

  @_disfavoredOverload
  public init<Format: FormatStyle>(_ title: some StringProtocol, value: Format.FormatInput, format: Format)
  where Content == Text, Format.FormatOutput == String { self.init(title) { Text(value, anyFormat: format) } }
}

extension Text {
  /// For a format that is not declared `Sendable`. Formats are plain values, so sharing one is safe.
  fileprivate init<Format: FormatStyle>(_ value: Format.FormatInput, anyFormat format: Format)
  where Format.FormatOutput == String {
    nonisolated(unsafe) let string = { (locale: Locale) in format.locale(locale).format(value) }
    self.init(.formatted { string($0.locale) })
  }
}

/// - Support: approximate
public struct LabeledContentStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  public let label: Label
  public let content: Content
}

/// - Support: approximate
@MainActor @preconcurrency public protocol LabeledContentStyle {
  associatedtype Body: View
  typealias Configuration = LabeledContentStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    ControlRow(label: configuration.label, stackingName: "LabeledContent") {
      LabeledValue(content: configuration.content)
    }
  }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
  public static var automatic: Self { Self() }
}
