/// Tabs whose values have one type, which lets `value: .home` take its type from the tab view's selection.
/// - Support: approximate
@MainActor @preconcurrency public protocol TabContent<TabValue>: View {
  associatedtype TabValue: Hashable
}

public struct _Tabs<TabValue: Hashable>: TabContent, _Container {
  public var _resolver: AnyView

  init(_ view: some View) { _resolver = AnyView(view) }
}

/// - Support: approximate
@MainActor @preconcurrency @resultBuilder public struct TabContentBuilder<TabValue: Hashable> {
  public typealias Tabs = _Tabs<TabValue>

  public static func buildExpression(_ tabs: some TabContent<TabValue>) -> Tabs { Tabs(tabs) }
  public static func buildExpression<Data, ID, Row: TabContent>(_ tabs: ForEach<Data, ID, Row>) -> Tabs { Tabs(tabs) }
  public static func buildBlock(_ tabs: Tabs...) -> Tabs { Tabs(TupleView<Void>(views: tabs)) }
  public static func buildIf(_ tabs: Tabs?) -> Tabs { Tabs(tabs) }
  public static func buildEither(first: Tabs) -> Tabs { Tabs(_ConditionalContent<Tabs, Tabs>.first(first)) }
  public static func buildEither(second: Tabs) -> Tabs { Tabs(_ConditionalContent<Tabs, Tabs>.second(second)) }
}

extension TabContent {
  public func badge(_ count: Int) -> _Tabs<TabValue> { _Tabs(AnyView(self).badge(count)) }
  public func badge(_ key: LocalizedStringKey) -> _Tabs<TabValue> { _Tabs(AnyView(self).badge(key)) }
  public func customizationID(_ id: String) -> _Tabs<TabValue> { _Tabs(self) }
}

/// - Support: approximate
public enum TabRole: Hashable, Sendable {
  case search
}

enum TabRoleTrait: TraitKey {
  typealias Value = TabRole
}

/// One tab, as iOS 18 spells it.
/// - Support: approximate
public struct Tab<TabValue: Hashable, Content: View>: TabContent, _Container {
  public var _resolver: AnyView

  private init(_ content: Content, _ label: some View, _ tag: AnyHashable?, _ role: TabRole?) {
    let page = Self.page(of: content, role: role).tabItem { label }
    _resolver = tag.map { AnyView(page.trait(Tag.self, $0)) } ?? AnyView(page)
  }

  /// A node of its own makes the content one tab, however many views it has.
  private static func page(of content: Content, role: TabRole?) -> Resolver {
    Resolver { context, list in
      var inner = context
      inner.environment[EnclosingTab.self].role = role
      if role == .search, let request = context.environment[EnclosingTab.self].reservedSearch {
        inner.environment[SearchRequest.Inherited.self].request = request
      }
      let page = LayoutNode(Padding(EdgeInsets()), children: [inner.column(of: content)])
      var outer = context
      outer.isChrome = true
      list.nodes.append(outer.adopt(TraitNode(TabRoleTrait.self, role, child: outer.adopt(page))))
    }
  }

  @ViewBuilder private static func label(for role: TabRole?) -> some View {
    if role == .search { SystemTabLabel.search }
  }
}

extension Tab {
  public init(
    _ title: LocalizedStringKey, systemImage: String, value: TabValue, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) { self.init(content(), Label(title, systemImage: systemImage), value, role) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, value: TabValue, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) { self.init(content(), Label(title, systemImage: systemImage), value, role) }

  public init(
    value: TabValue, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View
  ) { self.init(content(), label(), value, role) }

  public init(value: TabValue, role: TabRole? = nil, @ViewBuilder content: () -> Content) {
    self.init(content(), Self.label(for: role), value, role)
  }
}

extension Tab where TabValue == Never {
  public init(
    _ title: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) { self.init(content(), Label(title, systemImage: systemImage), nil, role) }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) { self.init(content(), Label(title, systemImage: systemImage), nil, role) }

  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    self.init(content(), label(), nil, role)
  }

  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content) {
    self.init(content(), Self.label(for: role), nil, role)
  }
}

/// A tab bar shows a section's tabs without its title.
/// - Support: approximate
public struct TabSection<TabValue: Hashable>: TabContent, _Container {
  public var _resolver: AnyView

  public init(_ title: LocalizedStringKey = "", @TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>) {
    let tabs = content().changingContext { context in
      guard context.environment.hasTabBarAtTop else { return }
      context.warn("An iPad's tab bar has one item for a TabSection, but each of the section's tabs is drawn.")
    }
    _resolver = AnyView(tabs)
  }
}
