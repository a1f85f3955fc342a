struct BottomBarFigures: Sendable {
  var height: CGFloat
  var margin: CGFloat
}

/// The toolbar at the foot of a page, with the status in its centre.
struct BottomBar: View {
  let items: BarItems
  let appearance: BarRequests.Appearance
  /// The page that may scroll beneath the bar.
  let content: Node

  var isShown: Bool {
    let hasItems = !items[.bottom].isEmpty || !items[.status].isEmpty
    return hasItems && appearance.visibility != .hidden
  }

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.bottomBar
      HStack(spacing: look.containers.bars.items.spacing) { Resolver(items[.bottom]) }
        .frame(maxWidth: .infinity)
        .overlay { HStack { Resolver(items[.status]) } }
        .padding(.horizontal, figures.margin)
        .frame(height: figures.height)
        .background { BarBackdrop(edge: .bottom, appearance: appearance, content: content) }
    }
  }
}
