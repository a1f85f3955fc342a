/// An icon and a title.
/// - Support: approximate
public struct Label<Title: View, Icon: View>: _Container {
  public var _resolver: AnyView

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    let configuration = LabelStyleConfiguration(
      title: _StylePart(title(), groupedAlong: .vertical), icon: _StylePart(icon()))
    _resolver = AnyView(
      styled(configuration) { _ in TitleAndIconLabelStyle().makeBody(configuration: configuration) }.named(
        by: configuration.title))
  }
}

extension Label where Title == Text, Icon == Image {
  public init(_ title: LocalizedStringKey, systemImage name: String) { self.init(Text(title), Image(systemName: name)) }
  @_disfavoredOverload public init(_ title: some StringProtocol, systemImage name: String) {
    self.init(Text(title), Image(systemName: name))
  }

  init(_ title: Text, _ image: Image) { self.init(title: { return title }, icon: { return image }) }
}

extension Label where Title == _StylePart, Icon == _StylePart {
  public init(_ configuration: LabelStyleConfiguration) {
    self.init(title: { return configuration.title }, icon: { return configuration.icon })
  }
}

/// - Support: approximate
public struct LabelStyleConfiguration {
  public typealias Title = _StylePart
  public typealias Icon = _StylePart

  public let title: Title
  public let icon: Icon
}

/// - Support: approximate
@MainActor @preconcurrency public protocol LabelStyle {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
public struct TitleAndIconLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    IconAndTitle(configuration: configuration)
  }
}

/// - Support: approximate
public struct IconOnlyLabelStyle: LabelStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { configuration.icon }
}

/// - Support: approximate
public struct TitleOnlyLabelStyle: LabelStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

/// - Support: approximate
public struct DefaultLabelStyle: LabelStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { Label(configuration) }
}

extension LabelStyle where Self == DefaultLabelStyle { public static var automatic: Self { Self() } }
extension LabelStyle where Self == TitleAndIconLabelStyle { public static var titleAndIcon: Self { Self() } }
extension LabelStyle where Self == IconOnlyLabelStyle { public static var iconOnly: Self { Self() } }
extension LabelStyle where Self == TitleOnlyLabelStyle { public static var titleOnly: Self { Self() } }

/// - Support: approximate
extension View {
  public func labelStyle(_ style: some LabelStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}
