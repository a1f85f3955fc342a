/// Related controls, side by side.
/// - Support: approximate
public struct ControlGroup<Content: View>: View {
  private let configuration: ControlGroupStyleConfiguration

  public init(@ViewBuilder content: () -> Content) { self.init(content: content) {} }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    configuration = ControlGroupStyleConfiguration(content: _StylePart(content()), label: _StylePart(label()))
  }

  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  public init(_ configuration: ControlGroupStyleConfiguration) where Content == _StylePart {
    self.configuration = configuration
  }

  public var body: some View {
    readingEnvironment { environment in
      if environment[PresentationContext.self].menu == nil {
        styled(configuration) { _ in configuration.segments }
      } else {
        Section { configuration.content }
      }
    }
  }
}

/// - Support: approximate
public struct ControlGroupStyleConfiguration {
  public typealias Content = _StylePart
  public typealias Label = _StylePart

  public let content: Content
  public let label: Label

  /// The controls' icons as segments, of which none is chosen.
  @MainActor fileprivate var segments: some View {
    let icons = AnyView(content.labelStyle(.iconOnly))
    return SegmentedPicker(options: PickerOptions(content: icons, isSelected: { _ in false }, select: { _ in }))
  }

  @MainActor fileprivate var closedMenu: some View {
    openingMenu(of: content) { Button(input: .menu(primaryAction: {}), label: label, action: $0) }
  }
}

/// - Support: approximate
@MainActor @preconcurrency public protocol ControlGroupStyle {
  associatedtype Body: View
  typealias Configuration = ControlGroupStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func controlGroupStyle(_ style: some ControlGroupStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct AutomaticControlGroupStyle: ControlGroupStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.segments
  }
}

extension ControlGroupStyle where Self == AutomaticControlGroupStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct PaletteControlGroupStyle: ControlGroupStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.segments
  }
}

extension ControlGroupStyle where Self == PaletteControlGroupStyle { public static var palette: Self { Self() } }

/// - Support: approximate
public struct NavigationControlGroupStyle: ControlGroupStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    ControlGroupRow(content: configuration.content)
  }
}

extension ControlGroupStyle where Self == NavigationControlGroupStyle { public static var navigation: Self { Self() } }

/// - Support: approximate
public struct MenuControlGroupStyle: ControlGroupStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.closedMenu
  }
}

extension ControlGroupStyle where Self == MenuControlGroupStyle { public static var menu: Self { Self() } }

/// - Support: approximate
public struct CompactMenuControlGroupStyle: ControlGroupStyle {
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.closedMenu
  }
}

extension ControlGroupStyle where Self == CompactMenuControlGroupStyle {
  public static var compactMenu: Self { Self() }
}
