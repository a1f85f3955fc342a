/// - Support: inert
public enum ToolbarRole: Sendable {
  case automatic, navigationStack, browser, editor
}

/// - Support: inert
public enum ToolbarDefaultItemKind: Sendable {
  case sidebarToggle, title
}

/// - Support: inert
public enum TabBarMinimizeBehavior: Sendable {
  case automatic, never, onScrollDown, onScrollUp
}

/// A picture shows a stack's root, which has no back button, and bars that are at rest.
/// - Support: inert
extension View {
  public func toolbarRole(_ role: ToolbarRole) -> some View { self }
  public func toolbar(removing item: ToolbarDefaultItemKind?) -> some View { self }
  public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View { self }
}
