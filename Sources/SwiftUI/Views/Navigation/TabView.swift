/// Pages of which one shows, above a tab bar or a row of dots.
/// - Support: approximate
public struct TabView<SelectionValue: Hashable, Content: View>: _Container {
  public var _resolver: AnyView

  private init(_ content: Content, selection: Binding<SelectionValue>?) {
    let tag = TabSelection.tag(of: selection)
    let body = readingContext { TabViewBody(content: content, selection: tag ?? $0.stepState(AnyHashable(0))) }
    _resolver = AnyView(body.wrapping { node, _ in TraitNode(TabSelection.self, tag, child: node) })
  }

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.init(content(), selection: selection)
  }

  @_disfavoredOverload
  public init(selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> Content)
  where Content == _Tabs<SelectionValue> {
    self.init(content(), selection: selection)
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int { self.init(content(), selection: nil) }
}

/// The tag of a tab view's selected tab.
enum TabSelection: TraitKey {
  typealias Value = Binding<AnyHashable>

  /// A tag of another type than the selection's leaves it as it is.
  fileprivate static func tag<Selection: Hashable>(of selection: Binding<Selection>?) -> Value? {
    guard let selection else { return nil }
    return Binding(
      get: { AnyHashable(selection.wrappedValue) },
      set: { tag in
        if let value = tag.base as? Selection { selection.wrappedValue = value }
      })
  }
}

/// What a tab shows in the tab bar.
enum TabLabel: TraitKey {
  typealias Value = AnyView
}

/// - Support: approximate
extension View {
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View { trait(TabLabel.self, AnyView(label())) }
}
