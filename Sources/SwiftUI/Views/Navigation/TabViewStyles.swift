/// - Support: approximate
public protocol TabViewStyle {}

/// - Support: approximate
public struct DefaultTabViewStyle: TabViewStyle {
  public init() {}
}

extension TabViewStyle where Self == DefaultTabViewStyle { public static var automatic: Self { Self() } }

/// - Support: approximate
public struct TabBarOnlyTabViewStyle: TabViewStyle {
  public init() {}
}

extension TabViewStyle where Self == TabBarOnlyTabViewStyle { public static var tabBarOnly: Self { Self() } }

/// - Support: approximate
public struct SidebarAdaptableTabViewStyle: TabViewStyle {
  public init() {}
}

extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
  public static var sidebarAdaptable: Self { Self() }
}

/// - Support: approximate
public struct PageTabViewStyle: TabViewStyle {
  public enum IndexDisplayMode: Sendable {
    case automatic, always, never
  }

  let mode: IndexDisplayMode

  public init(indexDisplayMode: IndexDisplayMode = .automatic) { mode = indexDisplayMode }
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }
  public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self { Self(indexDisplayMode: indexDisplayMode) }
}

/// - Support: approximate
public protocol IndexViewStyle {}

/// - Support: approximate
public struct PageIndexViewStyle: IndexViewStyle {
  public enum BackgroundDisplayMode: Sendable {
    case automatic, interactive, always, never
  }

  let mode: BackgroundDisplayMode

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) { mode = backgroundDisplayMode }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
  public static var page: Self { Self() }

  public static func page(backgroundDisplayMode: Self.BackgroundDisplayMode) -> Self {
    Self(backgroundDisplayMode: backgroundDisplayMode)
  }
}

/// What tab views inherit.
struct TabSettings: EnvironmentGroup {
  /// Nil for a tab bar.
  var paging: PageTabViewStyle.IndexDisplayMode?
  var adaptsToSidebar = false
  var hasIndexBackground = false
}

/// - Support: approximate
extension View {
  public func tabViewStyle(_ style: some TabViewStyle) -> some View {
    changingEnvironment { environment in
      environment[TabSettings.self].paging = (style as? PageTabViewStyle)?.mode
      environment[TabSettings.self].adaptsToSidebar = style is SidebarAdaptableTabViewStyle
    }
  }

  public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
    changingEnvironment { $0[TabSettings.self].hasIndexBackground = (style as? PageIndexViewStyle)?.mode == .always }
  }
}
