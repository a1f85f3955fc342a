/// A page's toolbar items, resolved and sorted by the place that they go to.
@MainActor struct BarItems {
  private var nodes: [ToolbarItemPlacement.Slot: [Node]] = [:]

  init(_ requests: BarRequests) {
    for toolbar in requests.toolbars {
      var context = toolbar.context.inside(axis: .horizontal)
      context.environment.enterBar(requests[.navigationBar])
      context.environment.styleToolbarItem()
      for node in context.nodes(of: toolbar.content) {
        let slot = node[ToolbarItemPlacement.Slot.self] ?? .trailing
        nodes[slot, default: []].append(node)
      }
    }
  }

  subscript(slot: ToolbarItemPlacement.Slot) -> [Node] { nodes[slot] ?? [] }

  /// A `ToolbarTitleMenu` is an unseen item that makes the request.
  var hasTitleMenu: Bool { self[.unseen].contains { BarRequests(in: $0, size: .zero).hasTitleMenu } }
}
