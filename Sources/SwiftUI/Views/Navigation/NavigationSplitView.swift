/// - Support: approximate
public enum NavigationSplitViewVisibility: Hashable, Codable, Sendable {
  case automatic, all, doubleColumn, detailOnly
}

/// - Support: approximate
public enum NavigationSplitViewColumn: Hashable, Sendable {
  case sidebar, content, detail
}

/// Two or three columns, or one of them at compact width.
/// - Support: approximate
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: _Container {
  public var _resolver: AnyView

  private init(
    sidebar: Sidebar, content: Content?, detail: Detail, visibility: NavigationSplitViewVisibility,
    compactColumn: NavigationSplitViewColumn
  ) {
    let pages = SplitViewPages(
      sidebar: NavigationPage.view(of: sidebar), content: content.map { NavigationPage.view(of: $0) },
      detail: NavigationPage.view(of: detail))
    _resolver = AnyView(
      readingEnvironment { environment in
        if environment.horizontalSizeClass == .regular {
          let shown = pages.shown(with: visibility)
          NavigationColumns(pages: shown).stockArrangement(.columns(shown.count), of: "NavigationSplitView")
        } else {
          pages[compactColumn].stockArrangement(.columns(1), of: "NavigationSplitView")
        }
      })
  }
}

extension NavigationSplitView {
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    preferredCompactColumn: Binding<NavigationSplitViewColumn> = .constant(.sidebar),
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    self.init(
      sidebar: sidebar(), content: content(), detail: detail(), visibility: columnVisibility.wrappedValue,
      compactColumn: preferredCompactColumn.wrappedValue)
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    preferredCompactColumn: Binding<NavigationSplitViewColumn> = .constant(.sidebar),
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    self.init(
      sidebar: sidebar(), content: nil, detail: detail(), visibility: columnVisibility.wrappedValue,
      compactColumn: preferredCompactColumn.wrappedValue)
  }
}

private struct SplitViewPages {
  let sidebar: Resolver
  /// Nil in a split view of two columns.
  let content: Resolver?
  let detail: Resolver

  subscript(column: NavigationSplitViewColumn) -> Resolver {
    switch column {
    case .sidebar: sidebar
    case .content: content ?? detail
    case .detail: detail
    }
  }

  func shown(with visibility: NavigationSplitViewVisibility) -> [Resolver] {
    switch visibility {
    case .automatic, .all: [sidebar, content, detail].compactMap { $0 }
    case .doubleColumn: [content ?? sidebar, detail]
    case .detailOnly: [detail]
    }
  }
}

enum NavigationColumnWidth: TraitKey {
  typealias Value = CGFloat

  /// The first width that is asked for anywhere in a page.
  static func asked(in node: Node) -> CGFloat? {
    node.carried(Self.self) ?? node.children.compactMap(asked).first
  }
}

/// - Support: approximate
extension View {
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View { trait(NavigationColumnWidth.self, width) }

  public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    navigationSplitViewColumnWidth(ideal)
  }
}
