/// A button that opens a list of actions. It is closed until a step taps it.
/// - Support: approximate
public struct Menu<Label: View, Content: View>: View {
  private let configuration: MenuStyleConfiguration

  private init(content: () -> Content, label: Label, primaryAction: (() -> Void)?) {
    let items = reachableBySteps(content).map { AnyView($0) }
    configuration = MenuStyleConfiguration(label: _StylePart(label), items: items, primaryAction: primaryAction)
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(content: content, label: label(), primaryAction: nil)
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.init(content: content, label: label(), primaryAction: primaryAction)
  }

  public init(_ configuration: MenuStyleConfiguration) where Label == _StylePart, Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View { styled(configuration) { _ in configuration.button } }
}

extension Menu where Label == Text {
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content, label: { Text(title) })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content, label: { Text(title) })
  }

  public init(
    _ title: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
  ) { self.init(content: content, label: { Text(title) }, primaryAction: primaryAction) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
  ) { self.init(content: content, label: { Text(title) }, primaryAction: primaryAction) }
}

extension Menu where Label == SwiftUI.Label<Text, Image> {
  public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content, label: { Label(title, systemImage: systemImage) })
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content, label: { Label(title, systemImage: systemImage) })
  }

  public init(
    _ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content,
    primaryAction: @escaping () -> Void
  ) { self.init(content: content, label: { Label(title, systemImage: systemImage) }, primaryAction: primaryAction) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content,
    primaryAction: @escaping () -> Void
  ) { self.init(content: content, label: { Label(title, systemImage: systemImage) }, primaryAction: primaryAction) }
}

/// - Support: approximate
public struct MenuStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  let label: Label
  let items: AnyView?
  let primaryAction: (() -> Void)?

  /// With a primary action, it takes a long press to open the menu.
  @MainActor fileprivate var button: some View {
    openingMenu(of: items) { open in
      let primary: @MainActor () -> Void = { primaryAction?() }
      Button(input: .menu(primaryAction: primary), label: shownLabel, action: primaryAction == nil ? open : primary)
        .stepTarget { _ in primaryAction.map { _ in StepTarget(.view, hold: open) } }
    }
  }

  @MainActor private var shownLabel: Resolver {
    readingEnvironment { environment in
      if environment[PresentationContext.self].menu == nil { label } else { SubmenuLabel(label: label) }
    }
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
