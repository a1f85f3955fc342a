/// - Support: inert
public struct DismissSearchAction: Sendable {
  public func callAsFunction() {}
}

/// - Support: inert
public enum SearchScopeActivation: Sendable {
  case automatic, onTextEntry, onSearchPresentation
}

/// - Support: inert
public enum SearchPresentationToolbarBehavior: Sendable {
  case automatic, avoidHidingContent
}

/// - Support: inert
public struct SearchSuggestionsPlacement: Equatable, Sendable {
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let menu = Set(rawValue: 1)
    public static let content = Set(rawValue: 2)
  }
}

extension EnvironmentValues {
  public var isSearching: Bool { false }
  public var dismissSearch: DismissSearchAction { DismissSearchAction() }
}

/// These show only while the search field has the focus.
/// - Support: inert
extension View {
  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View { self }
  public func searchSuggestions(_ visibility: Visibility, for placements: SearchSuggestionsPlacement.Set) -> some View {
    self
  }
  public func searchCompletion(_ completion: String) -> some View { self }
  public func searchCompletion(_ token: some Identifiable) -> some View { self }
  public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View { self }

  public func searchScopes(
    _ scope: Binding<some Hashable>, activation: SearchScopeActivation = .automatic,
    @ViewBuilder scopes: () -> some View
  ) -> some View { self }
}
