struct BarBackdropFigures: Sendable {
  var material: Material
  var hairlineColor: Color
  /// Nil where a bar always stands on a panel.
  var softEdge: SoftEdgeFigures?
}

/// What parts a bar from the content that is scrolled beneath it: a panel with a hairline, or a soft edge. A panel can
/// also be asked to show always.
struct BarBackdrop: View {
  let edge: VerticalEdge
  let appearance: BarRequests.Appearance
  let content: Node

  var body: some View {
    chrome { look, environment in
      let figures = look.containers.bars.backdrop
      if appearance.backgroundVisibility != .hidden {
        if let softEdge = figures.softEdge, !appearance.asksForPanel {
          if appearance.hidesEdgeEffect != true { SoftEdge(edge: edge, content: content, figures: softEdge) }
        } else {
          panel(figures, in: environment)
        }
      }
    }
    .ignoresSafeArea()
  }

  private func panel(_ figures: BarBackdropFigures, in environment: EnvironmentValues) -> some View {
    let isAlwaysShown = appearance.backgroundVisibility == .visible
    let thickness = environment.pixelLength
    return fill(figures, in: environment)
      .overlay(alignment: edge == .top ? .bottom : .top) {
        // The hairline lies just outside the bar.
        figures.hairlineColor.frame(height: thickness).offset(y: edge == .top ? thickness : -thickness)
      }
      .effect { [edge, content] frame, _ in
        let isShown = isAlwaysShown || content.scrollView(beneath: frame, at: edge) != nil
        return .opacity(isShown ? 1 : 0)
      }
  }

  @ViewBuilder private func fill(_ figures: BarBackdropFigures, in environment: EnvironmentValues) -> some View {
    if let background = appearance.background {
      Rectangle().fill(background)
    } else {
      Rectangle().fill(figures.material).environment(\.colorScheme, appearance.colorScheme ?? environment.colorScheme)
    }
  }
}

extension BarRequests.Appearance {
  fileprivate var asksForPanel: Bool { background != nil || backgroundVisibility == .visible || edgeEffect == .hard }
}

extension Node {
  /// Edges that are closer than this are taken to meet.
  private static let meetingDistance: CGFloat = 0.5

  /// The vertical scroll view in this node that meets a bar, and has content beyond that edge.
  func scrollView(beneath bar: CGRect, at edge: VerticalEdge) -> Node? {
    guard let scroll = self as? ScrollNode, scroll.axes.contains(.vertical) else {
      for child in placed {
        if let found = child.scrollView(beneath: bar, at: edge) { return found }
      }
      return nil
    }
    let tolerance = Self.meetingDistance
    let content = children[0].frame
    let isBeneath =
      switch edge {
      case .top: frame.minY < bar.maxY + tolerance && content.minY < frame.minY - tolerance
      case .bottom: frame.maxY > bar.minY - tolerance && content.maxY > frame.maxY + tolerance
      }
    return isBeneath ? self : nil
  }
}
