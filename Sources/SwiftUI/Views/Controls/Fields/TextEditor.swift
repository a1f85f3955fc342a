/// A scrolling area of editable text.
/// - Support: approximate
public struct TextEditor: View {
  private let string: String

  public init(text: Binding<String>) { string = text.wrappedValue }

  public var body: some View {
    readingEnvironment { environment in
      // The insets are UITextView's. It has no background here, since apps mostly hide it to show their own.
      ScrollView {
        Text(verbatim: string).lineLimit(nil).padding(.horizontal, 5).padding(.vertical, 8)
          .frame(maxWidth: .infinity, alignment: .leading)
      }
      .frame(minHeight: environment[ListRowContext.self].isInList ? environment.controlFontSize * 1.2 + 16 : nil)
      .clipped()
    }
    .control()
  }
}

/// - Support: approximate
public protocol TextEditorStyle {}
/// - Support: approximate
public struct AutomaticTextEditorStyle: TextEditorStyle { public init() {} }
/// - Support: approximate
public struct PlainTextEditorStyle: TextEditorStyle { public init() {} }

extension TextEditorStyle where Self == AutomaticTextEditorStyle { public static var automatic: Self { Self() } }

extension TextEditorStyle where Self == PlainTextEditorStyle { public static var plain: Self { Self() } }

/// - Support: approximate
extension View {
  public func textEditorStyle(_ style: some TextEditorStyle) -> some View { self }
}
