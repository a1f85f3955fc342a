/// - Support: approximate
public struct ContextMenu<MenuItems: View> {
  fileprivate let items: MenuItems?

  public init(@ViewBuilder menuItems: () -> MenuItems) { items = reachableBySteps(menuItems) }
}

/// The step `hold` opens it. The view is not lifted, and the page is not blurred.
/// - Support: approximate
extension View {
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
    contextMenu(ContextMenu(menuItems: menuItems))
  }

  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View {
    contextMenu(ContextMenu { menuItems().warning("A context menu's preview is not drawn.") })
  }

  public func contextMenu<Items>(_ menu: ContextMenu<Items>?) -> some View {
    openingMenu(of: menu?.items) { open in stepTarget { _ in menu.map { _ in StepTarget(.view, hold: open) } } }
  }

  /// - Support: inert
  public func contextMenu<Item: Hashable>(
    forSelectionType type: Item.Type = Item.self, @ViewBuilder menu: @escaping (Set<Item>) -> some View,
    primaryAction: ((Set<Item>) -> Void)? = nil
  ) -> some View { self }
}

/// A view that presents a menu. `presenter` gets the action that opens it.
@MainActor func openingMenu(
  of items: (some View)?,
  @ViewBuilder presenter: @escaping @MainActor (_ open: @escaping @MainActor () -> Void) -> some View
) -> Resolver {
  Resolver { context, list in
    guard context.session.isInteractive else { return presenter({})._resolve(in: context, into: &list) }
    let isOpen = context.stepState(false)
    presenter({ isOpen.wrappedValue = true })
      .presenting(Presentation(kind: .menu, isPresented: isOpen, content: { items.map { AnyView($0) } }))
      ._resolve(in: context, into: &list)
  }
}
