/// A control for editable text.
/// - Support: approximate
public struct TextField<Label: View>: View {
  var content: FieldContent
  private var label: Label?
  /// Whether this is what a style is handed. It is then inside a control, and is not another.
  private var isConfiguration = false

  init(configuration content: FieldContent) {
    self.content = content
    isConfiguration = true
  }

  private init(prompt: Text?, label: Label, axis: Axis = .horizontal, text: @escaping (Locale) -> Binding<String>) {
    let shownPrompt = prompt.map { AnyView($0.usersContent()) } ?? AnyView(HStack { label.usersContent() })
    content = FieldContent(text: text, prompt: shownPrompt, axis: axis)
    self.label = label
  }

  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    self.init(prompt: prompt, label: label(), axis: axis) { _ in text }
  }

  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    // This binding ignores nil, so text that cannot be parsed leaves the value as it is.
    let optional = Binding<Format.FormatInput?>(value)
    self.init(prompt: prompt, label: label()) { locale in Binding(optional, format: format.locale(locale)) }
  }

  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    self.init(prompt: prompt, label: label()) { locale in Binding(value, format: format.locale(locale)) }
  }

  public init<Value>(value: Binding<Value>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label)
  {
    self.init(prompt: prompt, label: label()) { _ in Binding(value, formatter: formatter) }
  }

  public var body: some View {
    let field = styled(TextField<_StylePart>(configuration: content)) { _ in FieldText(content: content) }
    if isConfiguration {
      field
    } else {
      field.wrapping { node, context in
        TraitNode(.control(ControlInput.text(content.input(in: context.environment.locale))), child: node)
      }
      .stepTarget { StepTarget(content.input(in: $0.environment.locale), in: $0.environment) }
      .named(by: content.prompt)
      .named(by: label)
    }
  }
}

extension TextField where Label == Text {
  public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  public init(
    _ title: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(title, text: text)
    content.onEditingChanged = onEditingChanged
    content.onCommit = onCommit
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(title, text: text)
    content.onEditingChanged = onEditingChanged
    content.onCommit = onCommit
  }

  public init(_ title: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
    content.onCommit = onCommit
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
    content.onCommit = onCommit
  }

  public init<Format: ParseableFormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String { self.init(value: value, format: format, prompt: prompt) { Text(title) } }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String { self.init(value: value, format: format, prompt: prompt) { Text(title) } }

  public init<Format: ParseableFormatStyle>(
    _ title: LocalizedStringKey, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String { self.init(value: value, format: format, prompt: prompt) { Text(title) } }

  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String { self.init(value: value, format: format, prompt: prompt) { Text(title) } }

  public init<Value>(_ title: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil) {
    self.init(value: value, formatter: formatter, prompt: prompt) { Text(title) }
  }

  @_disfavoredOverload
  public init<Value>(_ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil) {
    self.init(value: value, formatter: formatter, prompt: prompt) { Text(title) }
  }

  public init<Value>(
    _ title: LocalizedStringKey, value: Binding<Value>, formatter: Formatter,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(title, value: value, formatter: formatter)
    content.onEditingChanged = onEditingChanged
    content.onCommit = onCommit
  }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(title, value: value, formatter: formatter)
    content.onEditingChanged = onEditingChanged
    content.onCommit = onCommit
  }

  public init<Value>(
    _ title: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
  ) {
    self.init(title, value: value, formatter: formatter)
    content.onCommit = onCommit
  }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
  ) {
    self.init(title, value: value, formatter: formatter)
    content.onCommit = onCommit
  }
}
