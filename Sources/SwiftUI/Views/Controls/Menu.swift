/// A button that opens a list of actions. A picture shows it closed.
/// - Support: approximate
public struct Menu<Label: View, Content: View>: View {
  private let configuration: MenuStyleConfiguration

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(content: content, label: label, primaryAction: {})
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    configuration = MenuStyleConfiguration(label: _StylePart(label())) { primaryAction() }
  }

  public init(_ configuration: MenuStyleConfiguration) where Label == _StylePart, Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View { styled(configuration) { _ in configuration.button } }
}

extension Menu where Label == Text {
  public init(
    _ title: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void = {}
  ) { self.init(content: content, label: { Text(title) }, primaryAction: primaryAction) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void = {}
  ) { self.init(content: content, label: { Text(title) }, primaryAction: primaryAction) }
}

extension Menu where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content,
    primaryAction: @escaping () -> Void = {}
  ) { self.init(content: content, label: { Label(title, systemImage: systemImage) }, primaryAction: primaryAction) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content,
    primaryAction: @escaping () -> Void = {}
  ) { self.init(content: content, label: { Label(title, systemImage: systemImage) }, primaryAction: primaryAction) }
}

/// - Support: approximate
public struct MenuStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  let label: Label
  let primaryAction: @MainActor () -> Void

  @MainActor fileprivate var button: some View {
    Button(input: .menu(primaryAction: primaryAction), label: label, action: primaryAction)
  }
}

/// - Support: approximate
@MainActor @preconcurrency public protocol MenuStyle {
  associatedtype Body: View
  typealias Configuration = MenuStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func menuStyle(_ style: some MenuStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct DefaultMenuStyle: MenuStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.button
  }
}

extension MenuStyle where Self == DefaultMenuStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct ButtonMenuStyle: MenuStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.button
  }
}

extension MenuStyle where Self == ButtonMenuStyle { public static var button: Self { Self() } }

/// - Support: approximate
public struct BorderlessButtonMenuStyle: MenuStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.button.buttonStyle(.borderless)
  }
}

extension MenuStyle where Self == BorderlessButtonMenuStyle { public static var borderlessButton: Self { Self() } }
