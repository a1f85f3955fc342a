/// Pages of which one shows, above a tab bar or a row of dots.
/// - Support: approximate
public struct TabView<SelectionValue: Hashable, Content: View>: _Container {
  public var _resolver: AnyView

  private init(_ content: Content, selection: AnyHashable?) {
    _resolver = AnyView(
      Resolver { context, list in
        guard !context.skipsPreview(in: &list) else { return }
        let settings = context.environment[TabSettings.self]
        var inner = context.inside(axis: nil)
        inner.collectsTags = true
        inner.environment[TabSettings.self] = TabSettings()
        inner.environment[ListRowContext.self] = ListRowContext()
        let tabs = inner.nodes(of: content)
        let selected = tabs.indices.first { (tabs[$0][Tag.self] ?? AnyHashable($0)) == selection } ?? 0
        let page = Resolver(tabs.isEmpty ? [context.column([])] : [tabs[selected]])
          .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        let outer = context.entering(.chrome)
        if let mode = settings.paging {
          let showsDots = mode == .always || (mode == .automatic && tabs.count > 1)
          let dots = PageDots(count: tabs.count, selected: selected, hasBackground: settings.hasIndexBackground)
          page.overlay(alignment: .bottom) { if showsDots { dots } }._resolve(in: outer, into: &list)
        } else {
          page.safeAreaInset(edge: .bottom, spacing: 0) { if !tabs.isEmpty { TabBar(tabs: tabs, selected: selected) } }
            .background(SystemColor.background)._resolve(in: outer, into: &list)
        }
      })
  }

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.init(content(), selection: selection?.wrappedValue)
  }

  @_disfavoredOverload
  public init(selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> Content)
  where Content == _Tabs<SelectionValue> {
    self.init(content(), selection: selection.wrappedValue)
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int { self.init(content(), selection: nil) }
}

/// - Support: approximate
extension View {
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    trait(TabBar.Item.self, AnyView(label()))
  }
}

private struct PageDots: View {
  let count: Int
  let selected: Int
  let hasBackground: Bool

  var body: some View {
    // A page control shows a window onto many pages.
    let first = max(0, min(selected - 5, count - 11))
    HStack(spacing: 10) {
      ForEach(first..<min(count, first + 11)) {
        Circle().fill(.white.opacity($0 == selected ? 1 : 0.45)).frame(width: 8, height: 8)
      }
    }
    .padding(.horizontal, 12).padding(.vertical, 9)
    .background(Color.gray.opacity(hasBackground ? 0.45 : 0), in: Capsule()).padding(.bottom, 11)
  }
}
