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
    _ sidebar: Sidebar, _ content: Content?, _ detail: Detail, _ visibility: NavigationSplitViewVisibility,
    _ compactColumn: NavigationSplitViewColumn
  ) {
    let pages = [
      NavigationPage.view(of: sidebar), content.map { NavigationPage.view(of: $0) }, NavigationPage.view(of: detail),
    ].compactMap { $0 }
    _resolver = AnyView(
      readingEnvironment { environment in
        if environment.horizontalSizeClass == .regular {
          NavigationColumns(pages: pages.suffix(visibility == .detailOnly ? 1 : visibility == .doubleColumn ? 2 : 3))
        } else {
          pages[compactColumn == .sidebar ? 0 : compactColumn == .content ? 1 : pages.count - 1]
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
    self.init(sidebar(), content(), detail(), columnVisibility.wrappedValue, preferredCompactColumn.wrappedValue)
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    preferredCompactColumn: Binding<NavigationSplitViewColumn> = .constant(.sidebar),
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    self.init(sidebar(), nil, detail(), columnVisibility.wrappedValue, preferredCompactColumn.wrappedValue)
  }
}

/// Pages side by side. The last takes what the others leave.
struct NavigationColumns: View {
  let pages: [Resolver]

  var body: some View {
    HStack(spacing: 0) {
      ForEach(pages.indices, id: \.self) { index in
        let page = pages[index].changingEnvironment { if index > 0 { $0[SearchField.Inherited.self].field = nil } }
        if index == pages.count - 1 {
          page
        } else {
          page.environment(\.horizontalSizeClass, .compact).wrapping { node, context in
            context.secondary.column(of: Resolver([node]).frame(width: Self.width(askedIn: node) ?? 320))
          }
          Divider().ignoresSafeArea()
        }
      }
    }
  }

  private static func width(askedIn node: Node) -> CGFloat? {
    node.carried(ColumnWidth.self) ?? node.children.compactMap { width(askedIn: $0) }.first
  }
}

private enum ColumnWidth: TraitKey {
  typealias Value = CGFloat
}

/// - Support: approximate
extension View {
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View { trait(ColumnWidth.self, width) }

  public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    navigationSplitViewColumnWidth(ideal)
  }
}
