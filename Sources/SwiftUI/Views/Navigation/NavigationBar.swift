/// The bar at the top of a page: items and an inline title, then a large title, then a search field.
struct NavigationBar: View {
  let requests: BarRequests
  let items: BarItems
  let content: Node
  let environment: EnvironmentValues

  var isShown: Bool {
    let hasItems = [.leading, .principal, .trailing, .overflow].contains { !items[$0].isEmpty }
    return requests[.navigationBar].visibility != .hidden
      && (requests.title != nil || requests.search != nil || hasItems)
  }

  var isTall: Bool { hasLargeTitle || requests.search != nil }

  private var hasLargeTitle: Bool {
    let isScrolled = (environment[ScrollSettings.self].options.offset ?? 0) > 0
    return requests.title != nil && requests.displayMode != .inline && environment.verticalSizeClass != .compact
      && !isScrolled
  }

  private var rowHeight: CGFloat {
    if environment.horizontalSizeClass == .regular { return environment.verticalSizeClass == .regular ? 50 : 44 }
    return environment.verticalSizeClass == .compact ? 32 : 44
  }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      BarRowLayout {
        HStack(spacing: 16) { Resolver(items[.leading]) }
        HStack(spacing: 4) { middle }
        HStack(spacing: 16) {
          Resolver(items[.trailing])
          if !items[.overflow].isEmpty {
            Image(systemName: "ellipsis.circle").imageScale(.large).foregroundStyle(.tint)
          }
        }
      }
      .frame(height: rowHeight)
      if hasLargeTitle {
        requests.title?.font(.largeTitle.bold()).padding(.top, 3).padding(.bottom, 8).frame(minHeight: 52)
          .dynamicTypeSize(max(environment.dynamicTypeSize, .large))
      }
      requests.search?.padding(.top, 1).padding(.bottom, 15).dynamicTypeSize(environment.dynamicTypeSize)
    }
    .padding(.horizontal, environment.systemMargin)
    .changingEnvironment { $0.enterBar(requests[.navigationBar]) }
    .background { BarBackdrop(edge: .top, appearance: requests[.navigationBar], content: content) }
  }

  @ViewBuilder private var middle: some View {
    if !items[.principal].isEmpty {
      Resolver(items[.principal])
    } else if !hasLargeTitle, let title = requests.title {
      title.font(.headline)
      if requests.hasTitleMenu {
        Image(systemName: "chevron.down.circle.fill").font(.footnote).foregroundStyle(SystemColor.tertiaryLabel)
      }
    }
  }
}

/// Leading items, a title and trailing items. The title is centred in the bar as far as the items let it.
private struct BarRowLayout: Layout {
  private let gap: CGFloat = 8

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let width = subviews.reduce(2 * gap) { $0 + $1.sizeThatFits(.unspecified).width }
    return proposal.replacingUnspecifiedDimensions(by: CGSize(width: width, height: 44))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    func offer(_ width: CGFloat) -> ProposedViewSize { ProposedViewSize(width: max(0, width), height: bounds.height) }
    let trailing = min(subviews[2].sizeThatFits(.unspecified).width.rounded(.up), bounds.width)
    let leading = min(subviews[0].sizeThatFits(.unspecified).width.rounded(.up), bounds.width - trailing)
    subviews[0].place(at: CGPoint(x: bounds.minX, y: bounds.midY), anchor: .leading, proposal: offer(leading))
    subviews[2].place(at: CGPoint(x: bounds.maxX, y: bounds.midY), anchor: .trailing, proposal: offer(trailing))
    let start = bounds.minX + leading + gap
    let end = bounds.maxX - trailing - gap
    let width = subviews[1].sizeThatFits(offer(end - start)).width
    let x = max(start, min(bounds.midX - width / 2, end - width))
    subviews[1].place(at: CGPoint(x: x, y: bounds.midY), anchor: .leading, proposal: offer(end - start))
  }
}

/// A bar's background and hairline. Unless asked for, they show only while content is scrolled beneath the bar.
struct BarBackdrop: View {
  let edge: VerticalEdge
  let appearance: BarRequests.Appearance
  let content: Node

  var body: some View {
    Resolver(node: { context in
      let environment = context.environment
      let visibility = appearance.backgroundVisibility
      let content = content
      let isTop = edge == .top
      // Without a blur, a translucent bar would let text show through.
      var standard = environment
      standard.colorScheme = appearance.colorScheme ?? environment.colorScheme
      let brush =
        appearance.background?._brush(in: environment) ?? Color(light: 0xF9F9F9, dark: 0x161616)._brush(in: standard)
      let line = SystemColor.separator.rgba(in: environment)
      let thickness = environment.pixelLength
      return LeafNode(.shape, size: { $0.replacingUnspecifiedDimensions() }) { frame in
        guard visibility != .hidden, visibility == .visible || Self.scrolls(content, beneath: frame, isTop: isTop)
        else {
          return []
        }
        let hairline = CGRect(
          x: frame.minX, y: isTop ? frame.maxY - thickness : frame.minY, width: frame.width, height: thickness)
        return [.fill(Path(frame), brush.paint(frame)), .fill(Path(hairline), .color(line))]
      }
    })
    .ignoresSafeArea()
  }

  private nonisolated static func scrolls(_ node: Node, beneath bar: CGRect, isTop: Bool) -> Bool {
    guard let scroll = node as? ScrollNode, scroll.axes.contains(.vertical) else {
      return node.placed.contains { scrolls($0, beneath: bar, isTop: isTop) }
    }
    let window = scroll.frame
    let content = scroll.children[0].frame
    return isTop
      ? window.minY < bar.maxY + 0.5 && content.minY < window.minY - 0.5
      : window.maxY > bar.minY - 0.5 && content.maxY > window.maxY + 0.5
  }
}
