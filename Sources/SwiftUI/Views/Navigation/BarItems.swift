/// A page's toolbar items, resolved and sorted by the place that they go to.
@MainActor struct BarItems {
  private var nodes: [ToolbarItemPlacement.Slot: [Node]] = [:]

  init(_ requests: BarRequests) {
    for toolbar in requests.toolbars {
      var context = toolbar.context.inside(axis: .horizontal)
      context.environment.enterBar(requests[.navigationBar])
      context.environment.styleToolbarItem()
      for node in context.nodes(of: toolbar.content) {
        let slot = node[PlacementTrait.self]?.slot ?? .trailing
        nodes[slot, default: []].append(node)
      }
    }
  }

  /// The page that a link among the items shows.
  var push: Push? {
    let all = [.leading, .principal, .trailing, .bottom].flatMap { self[$0] }
    return all.lazy.compactMap { BarRequests(in: $0, size: .zero).push }.first
  }

  subscript(slot: ToolbarItemPlacement.Slot) -> [Node] { nodes[slot] ?? [] }

  /// Whether the bottom bar is free for a search field, or keeps a place for it.
  var leavesRoomForSearch: Bool {
    let isEmpty = self[.bottom].isEmpty && self[.status].isEmpty
    return isEmpty || self[.bottom].contains { $0[SearchFieldPlace.self] != nil }
  }

  /// A `ToolbarTitleMenu` is an unseen item that makes the request.
  var hasTitleMenu: Bool { self[.unseen].contains { BarRequests(in: $0, size: .zero).hasTitleMenu } }
}
