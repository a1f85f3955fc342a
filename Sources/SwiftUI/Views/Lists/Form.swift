/// Controls in grouped rows.
/// - Support: approximate
public struct Form<Content: View>: _Container {
  public var _resolver: AnyView

  public init(@ViewBuilder content: () -> Content) {
    _resolver = Form<_StylePart>(FormStyleConfiguration(content: _StylePart(content())))._resolver
  }
}

extension Form where Content == _StylePart {
  public init(_ configuration: FormStyleConfiguration) {
    _resolver = AnyView(styled(configuration) { _ in GroupedFormStyle().makeBody(configuration: configuration) })
  }
}

/// - Support: approximate
public struct FormStyleConfiguration {
  public typealias Content = _StylePart

  public let content: Content
}

/// - Support: approximate
@MainActor @preconcurrency public protocol FormStyle {
  associatedtype Body: View
  typealias Configuration = FormStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
public struct GroupedFormStyle: FormStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    ListBody(content: configuration.content, isForm: true).listStyle(.insetGrouped)
  }
}

/// - Support: approximate
public struct AutomaticFormStyle: FormStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { Form(configuration) }
}

/// - Support: approximate
public struct ColumnsFormStyle: FormStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    chrome { _, _ in VStack(alignment: .leading) { configuration.content } }
  }
}

extension FormStyle where Self == AutomaticFormStyle { public static var automatic: Self { Self() } }
extension FormStyle where Self == GroupedFormStyle { public static var grouped: Self { Self() } }
extension FormStyle where Self == ColumnsFormStyle { public static var columns: Self { Self() } }

/// - Support: approximate
extension View {
  public func formStyle(_ style: some FormStyle) -> some View { pushingStyle(style) { $0.makeBody(configuration: $1) } }
}
