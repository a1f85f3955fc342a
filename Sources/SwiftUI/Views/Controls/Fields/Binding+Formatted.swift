/// A value as the text of a field.
extension Binding where Value == String {
  /// Nil is shown as no text, and text that cannot be parsed sets nil.
  init<Format: ParseableFormatStyle>(_ value: Binding<Format.FormatInput?>, format: Format)
  where Format.FormatOutput == String {
    self.init(
      get: { value.wrappedValue.map(format.format) ?? "" },
      set: { text in value.wrappedValue = try? format.parseStrategy.parse(text) })
  }

  /// Text that cannot be parsed leaves the value as it is.
  init<Formatted>(_ value: Binding<Formatted>, formatter: Formatter) {
    self.init(
      get: { formatter.string(for: value.wrappedValue) ?? "" },
      set: { text in
        guard let parsed = formatter.parsed(text), let newValue = parsed as? Formatted else { return }
        value.wrappedValue = newValue
      })
  }
}

extension Formatter {
  /// Foundation on Linux has no `getObjectValue`, so only these kinds of formatter can parse.
  fileprivate func parsed(_ text: String) -> Any? {
    switch self {
    case let formatter as NumberFormatter: formatter.number(from: text)
    case let formatter as DateFormatter: formatter.date(from: text)
    case let formatter as ISO8601DateFormatter: formatter.date(from: text)
    default: nil
    }
  }
}
