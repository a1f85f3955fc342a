/// - Support: approximate
public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable {
    case automatic, always
  }

  public static let automatic = Self()
  public static let toolbar = Self()
  public static let sidebar = Self()
  public static let navigationBarDrawer = Self()
  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { Self() }
}

/// The field under a page's title, at rest.
struct SearchField: View {
  /// A field that was asked for outside a navigation container goes to that container's first page.
  struct Inherited: EnvironmentGroup {
    var field: SearchField?
  }

  let text: String
  let prompt: Text?

  var body: some View {
    HStack(spacing: 6) {
      Image(systemName: "magnifyingglass")
      if text.isEmpty { prompt ?? Text("Search") } else { Text(text).foregroundStyle(SystemColor.label) }
      Spacer(minLength: 0)
      if !text.isEmpty { Image(systemName: "xmark.circle.fill") }
    }
    .foregroundStyle(SystemColor.secondaryLabel).padding(.horizontal, 8).padding(.vertical, 7).frame(minHeight: 36)
    .background(SystemColor.tertiaryFill, in: RoundedRectangle(cornerRadius: 10))
  }
}

/// - Support: approximate
extension View {
  private func searchField(_ text: Binding<String>, _ prompt: Text?) -> Resolver {
    let field = SearchField(text: text.wrappedValue, prompt: prompt)
    return requesting { bars, _ in bars.search = bars.search ?? field }
      .changingEnvironment { $0[SearchField.Inherited.self].field = field }
  }

  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  { searchField(text, prompt) }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View { searchField(text, Text(prompt)) }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  ) -> some View { searchField(text, Text(prompt)) }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View { searchField(text, prompt) }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View { searchField(text, Text(prompt)) }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol
  ) -> some View { searchField(text, Text(prompt)) }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder suggestions: () -> some View
  ) -> some View { searchField(text, prompt) }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder suggestions: () -> some View
  ) -> some View { searchField(text, Text(prompt)) }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder suggestions: () -> some View
  ) -> some View { searchField(text, Text(prompt)) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, prompt) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey, @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, Text(prompt)) }

  @_disfavoredOverload
  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol, @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, Text(prompt)) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
    placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, prompt) }

  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
    placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, Text(prompt)) }

  @_disfavoredOverload
  public func searchable<Tokens: RandomAccessCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, suggestedTokens: Binding<Tokens>,
    placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View { searchField(text, Text(prompt)) }
}
