/// - Support: approximate
@MainActor @preconcurrency public protocol TextFieldStyle {
  associatedtype _Body: View
  typealias _Label = _StylePart

  @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

/// - Support: approximate
public struct DefaultTextFieldStyle: TextFieldStyle {
  public init() {}
  public func _body(configuration: TextField<_Label>) -> some View { FieldText(content: configuration.content) }
}

/// - Support: approximate
public struct PlainTextFieldStyle: TextFieldStyle {
  public init() {}
  public func _body(configuration: TextField<_Label>) -> some View { FieldText(content: configuration.content) }
}

/// - Support: approximate
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  public init() {}

  public func _body(configuration: TextField<_Label>) -> some View {
    BorderedField(content: configuration.content)
  }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle { public static var automatic: Self { Self() } }

extension TextFieldStyle where Self == PlainTextFieldStyle { public static var plain: Self { Self() } }

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle { public static var roundedBorder: Self { Self() } }

/// - Support: approximate
extension View {
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    pushingStyle(style) { $0._body(configuration: $1) }
  }
}
