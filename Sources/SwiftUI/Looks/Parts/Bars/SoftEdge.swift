struct SoftEdgeFigures: Sendable {
  /// Distances are from the bar's inner edge.
  struct Fade: Sendable {
    /// Where the fade begins, outside the bar.
    var lead: CGFloat
    /// Where it is complete, inside the bar.
    var depth: CGFloat
    /// How much of the content is gone from there on.
    var strength: Double
  }

  var top: Fade
  var bottom: Fade
}

/// Fades what is scrolled beneath a bar into whatever lies behind the scroll view, by painting that again over it.
struct SoftEdge: View {
  let edge: VerticalEdge
  let content: Node
  let figures: SoftEdgeFigures

  var body: some View {
    Resolver(node: { [edge, content, figures] context in
      let scale = context.environment.displayScale
      return LeafNode(
        .view,
        paint: { bar in
          guard let scrollView = content.scrollView(beneath: bar, at: edge) else { return [] }
          return [Self.veil(of: scrollView.ground(scale: scale), over: bar, at: edge, figures)]
        })
    })
  }

  private nonisolated static func veil(
    of ground: [DrawItem], over bar: CGRect, at edge: VerticalEdge, _ figures: SoftEdgeFigures
  ) -> DrawItem {
    let fade = edge == .top ? figures.top : figures.bottom
    let innerEdge = edge == .top ? bar.maxY : bar.minY
    let outwards: CGFloat = edge == .top ? -1 : 1
    let start = CGPoint(x: bar.minX, y: innerEdge - outwards * fade.lead)
    let end = CGPoint(x: bar.minX, y: innerEdge + outwards * fade.depth)
    let top = min(bar.minY, start.y)
    let area = Path(CGRect(x: bar.minX, y: top, width: bar.width, height: bar.height + fade.lead))
    let stops = [
      Paint.Stop(color: RGBA.black.faded(0), location: 0),
      Paint.Stop(color: RGBA.black.faded(fade.strength), location: 1),
    ]
    let stencil = DrawItem.fill(area, .gradient(stops, .linear(from: start, to: end)))
    return .group(.clip(area), [.group(.mask([stencil]), ground)])
  }
}

/// Marks a page together with its opaque background, behind which nothing shows.
enum OpaquePage: TraitKey {
  typealias Value = Bool
}

extension Node {
  /// What is painted behind this node on its page, back to front.
  fileprivate func ground(scale: CGFloat) -> [DrawItem] {
    guard let parent, carried(OpaquePage.self) == nil else { return [] }
    var pen = Pen(scale: scale)
    if parent.kind == .background || parent.kind == .overlay || parent.kind == .zstack {
      for layer in parent.placed.prefix(while: { $0 !== self }) { layer.draw(with: &pen) }
    }
    return parent.ground(scale: scale) + pen.items
  }
}
