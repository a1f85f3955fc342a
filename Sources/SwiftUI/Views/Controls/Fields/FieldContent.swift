/// All that a text field was given, without the type of its label.
struct FieldContent {
  /// The text as it is typed. For a formatted value, that depends on the locale.
  let text: (Locale) -> Binding<String>
  let prompt: AnyView
  let axis: Axis
  var isSecure = false
  var onEditingChanged: ((Bool) -> Void)?
  var onCommit: (() -> Void)?

  func shownText(in locale: Locale) -> String {
    let string = text(locale).wrappedValue
    return isSecure ? String(repeating: "•", count: string.count) : string
  }

  func input(in locale: Locale) -> FieldInput {
    FieldInput(text: text(locale), onEditingChanged: onEditingChanged, onCommit: onCommit)
  }
}

/// The text of a field or an editor, and the actions that its initialiser took.
package struct FieldInput {
  /// Setting it parses the text, if the field shows a formatted value.
  package let text: Binding<String>
  package var onEditingChanged: ((Bool) -> Void)?
  package var onCommit: (() -> Void)?
}
