/// - Support: approximate
public struct NavigationBarItem: Sendable {
  public enum TitleDisplayMode: Hashable, Sendable {
    case automatic, inline, large
  }
}

/// - Support: approximate
public struct ToolbarTitleDisplayMode: Sendable {
  let mode: NavigationBarItem.TitleDisplayMode

  public static let automatic = Self(mode: .automatic)
  public static let inline = Self(mode: .inline)
  public static let large = Self(mode: .large)
  public static let inlineLarge = Self(mode: .large)
}

/// - Support: approximate
extension View {
  public func navigationTitle(_ title: Text) -> some View { requesting { bars, _ in bars.title = bars.title ?? title } }
  public func navigationTitle(_ title: LocalizedStringKey) -> some View { navigationTitle(Text(title)) }
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }
  public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }

  public func navigationSubtitle(_ subtitle: Text) -> some View {
    requesting { bars, _ in bars.subtitle = bars.subtitle ?? subtitle }
  }
  public func navigationSubtitle(_ subtitle: LocalizedStringKey) -> some View { navigationSubtitle(Text(subtitle)) }
  @_disfavoredOverload public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View {
    navigationSubtitle(Text(subtitle))
  }

  public func navigationBarTitle(_ title: Text) -> some View { navigationTitle(title) }
  public func navigationBarTitle(_ title: LocalizedStringKey) -> some View { navigationTitle(title) }
  @_disfavoredOverload public func navigationBarTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(title)
  }

  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  public func navigationBarTitle(_ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode)
    -> some View
  {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  @_disfavoredOverload
  public func navigationBarTitle(_ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode)
    -> some View
  {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  public func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
    requesting { bars, _ in bars.displayMode = bars.displayMode ?? mode }
  }

  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    navigationBarTitleDisplayMode(mode.mode)
  }

  public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
    requesting { bars, _ in bars.hasTitleMenu = true }
  }

  public func navigationBarBackButtonHidden(_ isHidden: Bool = true) -> some View {
    requesting { bars, _ in bars.hidesBackButton = bars.hidesBackButton || isHidden }
  }

  public func navigationBarHidden(_ isHidden: Bool) -> some View {
    toolbar(isHidden ? .hidden : .automatic, for: .navigationBar)
  }

  public func navigationBarItems(leading: some View, trailing: some View) -> some View {
    navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
  }

  public func navigationBarItems(leading: some View) -> some View {
    toolbar { ToolbarItem(placement: .topBarLeading) { leading } }
  }

  public func navigationBarItems(trailing: some View) -> some View {
    toolbar { ToolbarItem(placement: .topBarTrailing) { trailing } }
  }
}
