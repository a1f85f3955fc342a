/// Explains why there is nothing to show.
/// - Support: approximate
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
  private let label: Label
  private let description: Description
  private let actions: Actions

  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.label = label()
    self.description = description()
    self.actions = actions()
  }

  public var body: some View {
    UnavailableContent(label: _StylePart(label), description: _StylePart(description), actions: _StylePart(actions))
  }
}

extension ContentUnavailableView where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  public init(_ title: LocalizedStringKey, systemImage: String, description: Text? = nil) {
    self.init(Label(title, systemImage: systemImage), description)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, description: Text? = nil) {
    self.init(Label(title, systemImage: systemImage), description)
  }

  init(_ label: Label, _ description: Text?) {
    self.label = label
    self.description = description
    actions = EmptyView()
  }

  public static var search: Self { search(text: "") }

  public static func search(text: String) -> Self {
    Self(
      ._system(text.isEmpty ? "No Results" : "No Results for “\(text)”"), systemImage: "magnifyingglass",
      description: Text(._system("Check the spelling or try a new search.")))
  }
}
