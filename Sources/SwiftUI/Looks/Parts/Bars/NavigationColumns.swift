/// Pages side by side. The last takes what the others leave.
struct NavigationColumns: View {
  let pages: [Resolver]

  var body: some View {
    chrome { look, _ in
      HStack(spacing: 0) {
        ForEach(pages.indices, id: \.self) { index in
          if index == pages.count - 1 {
            page(at: index)
          } else {
            narrowColumn(page(at: index), standardWidth: look.containers.bars.page.columnWidth)
            Divider().ignoresSafeArea()
          }
        }
      }
    }
    .changingContext { context in
      guard pages.count > 1, context.environment[EnclosingTab.self].sharesTopRow else { return }
      context.environment[EnclosingTab.self].sharesTopRow = false
      context.warn("The bars of a split view are drawn below an iPad's tab bar, and not in the same row.")
    }
  }

  /// Only the first page gets a search field that was asked for around the columns.
  private func page(at index: Int) -> some View {
    pages[index].usersContent().changingEnvironment { environment in
      if index > 0 { environment[SearchRequest.Inherited.self].request = nil }
    }
  }

  private func narrowColumn(_ page: some View, standardWidth: CGFloat) -> some View {
    page.environment(\.horizontalSizeClass, .compact).wrapping { node, context in
      let width = NavigationColumnWidth.asked(in: node) ?? standardWidth
      return context.secondary.column(of: Resolver([node]).frame(width: width))
    }
  }
}
