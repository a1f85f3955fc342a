/// - Support: inert
public struct ContextMenu<MenuItems: View> {
  public init(@ViewBuilder menuItems: () -> MenuItems) {}
}

/// A menu shows only during a long press.
/// - Support: inert
extension View {
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }
  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View {
    self
  }
  public func contextMenu<Items>(_ menu: ContextMenu<Items>?) -> some View { self }
  public func contextMenu<Item: Hashable>(
    forSelectionType type: Item.Type = Item.self, @ViewBuilder menu: @escaping (Set<Item>) -> some View,
    primaryAction: ((Set<Item>) -> Void)? = nil
  ) -> some View { self }
}
