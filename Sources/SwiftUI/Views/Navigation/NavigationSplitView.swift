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
    let pages = SplitViewPages(sidebar: AnyView(sidebar), content: content.map { AnyView($0) }, detail: AnyView(detail))
    _resolver = AnyView(
      readingContext { context in
        if context.environment.horizontalSizeClass == .regular {
          let navigator = Navigator(in: context)
          let earlier = pages.beforeDetail(with: visibility).map { navigator.column(of: $0) }
          NavigationColumns(pages: earlier + [navigator.pile(on: pages.detail)])
            .stockArrangement(.columns(earlier.count + 1), of: "NavigationSplitView")
        } else {
          let columns = pages.columns(from: compactColumn)
          Navigator.stack(of: columns[0], laterColumns: Array(columns.dropFirst()))
            .stockArrangement(.columns(1), of: "NavigationSplitView")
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
  let sidebar: AnyView
  /// Nil in a split view of two columns.
  let content: AnyView?
  let detail: AnyView

  func columns(from first: NavigationSplitViewColumn) -> [AnyView] {
    switch first {
    case .sidebar: [sidebar, content, detail].compactMap(\.self)
    case .content: [content, detail].compactMap(\.self)
    case .detail: [detail]
    }
  }

  func beforeDetail(with visibility: NavigationSplitViewVisibility) -> [AnyView] {
    switch visibility {
    case .automatic, .all: [sidebar, content].compactMap(\.self)
    case .doubleColumn: [content ?? sidebar]
    case .detailOnly: []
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
