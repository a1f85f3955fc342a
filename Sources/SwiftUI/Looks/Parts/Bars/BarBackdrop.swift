struct BarBackdropFigures: Sendable {
  var color: Color
  var hairlineColor: Color
}

/// A bar's background and hairline. Unless asked for, they show only while content is scrolled beneath the bar.
struct BarBackdrop: View {
  /// Edges that are closer than this are taken to meet.
  private nonisolated static let tolerance: CGFloat = 0.5

  let edge: VerticalEdge
  let appearance: BarRequests.Appearance
  let content: Node

  var body: some View { Resolver(node: { leaf(in: $0.environment) }).ignoresSafeArea() }

  private func leaf(in environment: EnvironmentValues) -> Node {
    let figures = environment.look.containers.bars.backdrop
    var barEnvironment = environment
    barEnvironment.colorScheme = appearance.colorScheme ?? environment.colorScheme
    let brush = appearance.background?._brush(in: environment) ?? figures.color._brush(in: barEnvironment)
    let hairlineColor = figures.hairlineColor.rgba(in: environment)
    let thickness = environment.pixelLength
    let visibility = appearance.backgroundVisibility
    return LeafNode(.shape, size: { $0.replacingUnspecifiedDimensions() }) { [edge, content] frame in
      guard visibility != .hidden else { return [] }
      guard visibility == .visible || Self.scrolls(content, beneath: frame, at: edge) else { return [] }
      let hairlineTop = edge == .top ? frame.maxY - thickness : frame.minY
      let hairline = CGRect(x: frame.minX, y: hairlineTop, width: frame.width, height: thickness)
      return [.fill(Path(frame), brush.paint(frame)), .fill(Path(hairline), .color(hairlineColor))]
    }
  }

  /// Whether a vertical scroll view meets the bar, and has content beyond that edge.
  private nonisolated static func scrolls(_ node: Node, beneath bar: CGRect, at edge: VerticalEdge) -> Bool {
    guard let scroll = node as? ScrollNode, scroll.axes.contains(.vertical) else {
      return node.placed.contains { scrolls($0, beneath: bar, at: edge) }
    }
    let window = scroll.frame
    let content = scroll.children[0].frame
    switch edge {
    case .top: return window.minY < bar.maxY + tolerance && content.minY < window.minY - tolerance
    case .bottom: return window.maxY > bar.minY - tolerance && content.maxY > window.maxY + tolerance
    }
  }
}
