/// - Support: approximate
public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable {
    case automatic, always
  }

  var staysUnderTitle = false

  public static let automatic = Self()
  public static let toolbar = Self()
  public static let sidebar = Self(staysUnderTitle: true)
  public static let navigationBarDrawer = Self(staysUnderTitle: true)
  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { navigationBarDrawer }
}

/// What `searchable` asks of its page.
struct SearchRequest {
  /// A field that was asked for outside a navigation container goes to that container's first page.
  struct Inherited: EnvironmentGroup {
    var request: SearchRequest?
  }

  let text: Binding<String>
  let prompt: Text?
  let staysUnderTitle: Bool
  var submit: (() -> Void)?
}

/// The text of a search field, which the field's node carries.
enum SearchText: TraitKey {
  typealias Value = Binding<String>
}

/// - Support: approximate
extension View {
  private func searchField(_ text: Binding<String>, _ placement: SearchFieldPlacement, _ prompt: Text?) -> Resolver {
    Resolver { context, list in
      let isSearching = context.stepState(false)
      let typed = Binding(
        get: { text.wrappedValue },
        set: { query in
          text.wrappedValue = query
          isSearching.wrappedValue = true
        })
      let dismiss = DismissSearchAction {
        text.wrappedValue = ""
        isSearching.wrappedValue = false
      }
      let state = SearchState(isSearching: isSearching.wrappedValue, dismiss: dismiss)
      if state.isSearching { context.session.note(.search) }
      searchField(SearchRequest(text: typed, prompt: prompt, staysUnderTitle: placement.staysUnderTitle))
        .changingEnvironment { $0[SearchState.self] = state }
        ._resolve(in: context, into: &list)
    }
  }

  private func searchField(_ request: SearchRequest) -> Resolver {
    requesting { bars, context in
      var request = request
      request.submit = context.environment[SubmitActions.self].ofSearch
      bars.search = bars.search ?? request
    }
    .changingEnvironment { $0[SearchRequest.Inherited.self].request = request }
  }

  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  { searchField(text, placement, prompt) }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View { searchField(text, placement, Text(prompt)) }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  ) -> some View { searchField(text, placement, Text(prompt)) }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View { searchField(text, placement, prompt) }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View { searchField(text, placement, Text(prompt)) }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol
  ) -> some View { searchField(text, placement, Text(prompt)) }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder suggestions: () -> some View
  ) -> some View { searchField(text, placement, prompt).undrawnInSearch("searchSuggestions") }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder suggestions: () -> some View
  ) -> some View { searchField(text, placement, Text(prompt)).undrawnInSearch("searchSuggestions") }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder suggestions: () -> some View
  ) -> some View { searchField(text, placement, Text(prompt)).undrawnInSearch("searchSuggestions") }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, placement, prompt) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey, @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, placement, Text(prompt)) }

  @_disfavoredOverload
  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol, @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, placement, Text(prompt)) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
    placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, placement, prompt) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
    placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, placement, Text(prompt)) }

  @_disfavoredOverload
  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
    placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, placement, Text(prompt)) }
}
