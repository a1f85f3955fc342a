/// A label that shows or hides its content.
/// - Support: approximate
public struct DisclosureGroup<Label: View, Content: View>: View {
  private let configuration: DisclosureGroupStyleConfiguration

  public init(
    isExpanded: Binding<Bool> = .constant(false), @ViewBuilder content: @escaping () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    // The content is built only if it is shown, since trees of groups may have no end.
    configuration = DisclosureGroupStyleConfiguration(
      label: _StylePart(titles: label()), content: _StylePart(readingEnvironment { _ in content() }),
      isExpanded: isExpanded)
  }

  public init(
    _ title: LocalizedStringKey, isExpanded: Binding<Bool> = .constant(false),
    @ViewBuilder content: @escaping () -> Content
  ) where Label == Text { self.init(isExpanded: isExpanded, content: content) { Text(title) } }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool> = .constant(false),
    @ViewBuilder content: @escaping () -> Content
  ) where Label == Text { self.init(isExpanded: isExpanded, content: content) { Text(title) } }

  public var body: some View {
    readingEnvironment { environment in
      let group = styled(configuration) { _ in AutomaticDisclosureGroupStyle().makeBody(configuration: configuration) }
      // The system's style makes its header the control.
      let hasOwnStyle = !environment[StyleStack<DisclosureGroupStyleConfiguration>.self].styles.isEmpty
      hasOwnStyle ? group.spreadControl(.disclosure(configuration.$isExpanded)) : group
    }
  }
}

/// - Support: approximate
public struct DisclosureGroupStyleConfiguration {
  public typealias Label = _StylePart
  public typealias Content = _StylePart

  public let label: Label
  public let content: Content
  @Binding public var isExpanded: Bool
}

/// - Support: approximate
@MainActor @preconcurrency public protocol DisclosureGroupStyle {
  associatedtype Body: View
  typealias Configuration = DisclosureGroupStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// - Support: approximate
extension View {
  public func disclosureGroupStyle(_ style: some DisclosureGroupStyle) -> some View {
    pushingStyle(style) { $0.makeBody(configuration: $1) }
  }
}

/// - Support: approximate
public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    DisclosureGroupRows(configuration: configuration)
  }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
  public static var automatic: Self { Self() }
}
