/// Content on a rounded panel.
/// - Support: approximate
public struct GroupBox<Label: View, Content: View>: View {
  private let configuration: GroupBoxStyleConfiguration

  public init(label: Label, @ViewBuilder content: () -> Content) {
    configuration = GroupBoxStyleConfiguration(label: _StylePart(label), content: _StylePart(content()))
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(label: label(), content: content)
  }
  public init(@ViewBuilder content: () -> Content) where Label == EmptyView {
    self.init(label: EmptyView(), content: content)
  }

  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(label: Text(title), content: content)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(label: Text(title), content: content)
  }

  public init(_ configuration: GroupBoxStyleConfiguration) where Label == _StylePart, Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View {
    styled(configuration) { _ in DefaultGroupBoxStyle().makeBody(configuration: configuration) }
  }
}

/// - Support: approximate
public struct GroupBoxStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  public let label: Label
  public let content: Content
}

/// - Support: approximate
@MainActor @preconcurrency public protocol GroupBoxStyle {
  associatedtype Body: View
  typealias Configuration = GroupBoxStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct DefaultGroupBoxStyle: GroupBoxStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    GroupBoxPanel(configuration: configuration)
  }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle { public static var automatic: Self { Self() } }
