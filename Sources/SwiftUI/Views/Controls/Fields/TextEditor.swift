/// A scrolling area of editable text.
/// - Support: approximate
public struct TextEditor: View {
  private let text: Binding<String>

  public init(text: Binding<String>) { self.text = text }

  public var body: some View {
    let input = FieldInput(text: text)
    return EditorText(string: text.wrappedValue).control(.text(input)).stepTarget {
      StepTarget(input, in: $0.environment)
    }
  }
}

/// - Support: inert
public protocol TextEditorStyle {}

/// - Support: inert
public struct AutomaticTextEditorStyle: TextEditorStyle { public init() {} }

/// - Support: inert
public struct PlainTextEditorStyle: TextEditorStyle { public init() {} }

extension TextEditorStyle where Self == AutomaticTextEditorStyle { public static var automatic: Self { Self() } }

extension TextEditorStyle where Self == PlainTextEditorStyle { public static var plain: Self { Self() } }

/// - Support: inert
extension View {
  public func textEditorStyle(_ style: some TextEditorStyle) -> some View { self }
}
