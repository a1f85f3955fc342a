struct BottomBarFigures: Sendable {
  /// A bar of glass, clear of the screen's edges.
  struct Floating: Sendable {
    var margin: CGFloat
    var topPadding: CGFloat
    var foot: BarFootFigures
  }

  var height: CGFloat
  var floating: Floating?
}

/// The toolbar at the foot of a page, with the status in its centre.
struct BottomBar: View {
  let items: BarItems
  /// A field that stands among the items, or fills the bar.
  let search: SearchRequest?
  let appearance: BarRequests.Appearance
  /// The page that may scroll beneath the bar.
  let content: Node

  var isShown: Bool {
    let hasItems = !items[.bottom].isEmpty || !items[.status].isEmpty || search != nil
    return hasItems && appearance.visibility != .hidden
  }

  var body: some View {
    chrome { look, environment in
      let figures = look.containers.bars.bottomBar
      row(height: figures.height)
        .frame(maxWidth: .infinity)
        .overlay { HStack { Resolver(items[.status]) } }
        .padding(.horizontal, figures.floating?.margin ?? environment.barMargin)
        .frame(height: figures.height)
        .padding(.top, figures.floating?.topPadding ?? 0)
        .padding(.bottom, figures.floating?.foot.clearance ?? 0)
        .background { BarBackdrop(edge: .bottom, appearance: appearance, content: content) }
    }
  }

  private func row(height: CGFloat) -> Resolver {
    Resolver { context, list in
      var nodes = items[.bottom]
      if let search {
        // The field takes all the spare room, so a spacer only parts its neighbours.
        nodes = nodes.map { $0.isSpacer ? TraitNode(GlassSharing.self, .gap, child: $0) : $0 }
        let field = FloatingSearchField(request: search, height: height).trait(GlassSharing.self, .bare)
        let fieldNodes = context.secondary.nodes(of: field.changingEnvironment { $0.enterBar(appearance) })
        let place = nodes.firstIndex { $0[SearchFieldPlace.self] != nil }
        nodes.insert(contentsOf: fieldNodes, at: place ?? nodes.count)
      }
      BarItemRow(items: nodes, slot: .bottom)._resolve(in: context, into: &list)
    }
  }
}
