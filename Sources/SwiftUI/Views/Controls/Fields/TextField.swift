/// What a field shows while it is not being edited.
struct FieldText: View {
  var string: (EnvironmentValues) -> String
  var prompt: AnyView
  var axis = Axis.horizontal

  var body: some View {
    readingEnvironment { environment in
      let string = string(environment)
      let settings = environment[TextSettings.self]
      let alignment: Alignment =
        settings.alignment == .center ? .center : settings.alignment == .trailing ? .trailing : .leading
      Group {
        if string.isEmpty {
          prompt.labelStyle(.titleOnly).foregroundStyle(SystemColor.tertiaryLabel)
        } else {
          Text(verbatim: string)
        }
      }
      .text {
        if axis == .horizontal {
          $0.minimumLines = 1
          $0.maximumLines = 1
        }
      }
      // A field is 22 pt high at the body size, a little more than its text.
      .frame(maxWidth: .infinity, minHeight: (environment.controlFontSize * 1.2).rounded(.up) + 1, alignment: alignment)
    }
  }
}

/// A control for editable text.
/// - Support: approximate
public struct TextField<Label: View>: View {
  let field: FieldText
  private var isConfiguration = false

  init(_ field: FieldText) {
    self.field = field
    isConfiguration = true
  }

  init(prompt: Text?, label: Label, axis: Axis = .horizontal, string: @escaping (EnvironmentValues) -> String) {
    field = FieldText(
      string: string, prompt: prompt.map { AnyView($0) } ?? AnyView(HStack { label }), axis: axis)
  }

  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    let string = text.wrappedValue
    self.init(prompt: prompt, label: label(), axis: axis) { _ in string }
  }

  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    self.init(
      value: Binding<Format.FormatInput?>.constant(value.wrappedValue), optionalFormat: format, prompt: prompt,
      label: label())
  }

  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    self.init(value: value, optionalFormat: format, prompt: prompt, label: label())
  }

  private init<Format: FormatStyle>(
    value: Binding<Format.FormatInput?>, optionalFormat format: Format, prompt: Text?, label: Label
  ) where Format.FormatOutput == String {
    let value = value.wrappedValue
    self.init(prompt: prompt, label: label) { environment in value.map(format.locale(environment.locale).format) ?? "" }
  }

  public init<Value>(value: Binding<Value>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label)
  {
    let string = formatter.string(for: value.wrappedValue) ?? ""
    self.init(prompt: prompt, label: label()) { _ in string }
  }

  public var body: some View {
    let content = styled(TextField<_StylePart>(field)) { _ in field }
    if isConfiguration { content } else { content.control() }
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
  ) { self.init(title, text: text) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) { self.init(title, text: text) }

  public init(_ title: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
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
  ) { self.init(title, value: value, formatter: formatter) }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) { self.init(title, value: value, formatter: formatter) }

  public init<Value>(
    _ title: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
  ) { self.init(title, value: value, formatter: formatter) }

  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
  ) { self.init(title, value: value, formatter: formatter) }
}

/// A field that shows a dot for each character.
/// - Support: approximate
public struct SecureField<Label: View>: View {
  private let field: TextField<Label>

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    field = TextField(
      text: .constant(String(repeating: "•", count: text.wrappedValue.count)), prompt: prompt, label: label)
  }

  public var body: some View { field }
}

extension SecureField where Label == Text {
  public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(title, text: text)
  }
}
