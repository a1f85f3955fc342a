/// - Support: approximate
public struct DismissSearchAction: Sendable {
  nonisolated(unsafe) var action: (() -> Void)?

  public func callAsFunction() { action?() }
}

/// A search is under way once a step has typed in its field.
struct SearchState: EnvironmentGroup {
  var isSearching = false
  var dismiss = DismissSearchAction()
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
  public var isSearching: Bool { self[SearchState.self].isSearching }
  public var dismissSearch: DismissSearchAction { self[SearchState.self].dismiss }
}

extension View {
  func undrawnInSearch(_ modifier: String) -> Resolver {
    Resolver { context, list in
      _resolve(in: context, into: &list)
      if context.session.has(.search) { context.warn("A search is under way, but '.\(modifier)' is not drawn.") }
    }
  }
}

/// These show only during a search, and are a gap then.
/// - Support: inert
extension View {
  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    undrawnInSearch("searchSuggestions")
  }
  public func searchSuggestions(_ visibility: Visibility, for placements: SearchSuggestionsPlacement.Set) -> some View {
    self
  }
  public func searchCompletion(_ completion: String) -> some View { self }
  public func searchCompletion(_ token: some Identifiable) -> some View { self }
  public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View { self }

  public func searchScopes(
    _ scope: Binding<some Hashable>, activation: SearchScopeActivation = .automatic,
    @ViewBuilder scopes: () -> some View
  ) -> some View { undrawnInSearch("searchScopes") }
}

/// The search field is drawn at rest.
/// - Support: inert
extension View {
  public func searchFocused(_ condition: FocusState<Bool>.Binding) -> some View { self }
  public func searchFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View { self }
}
