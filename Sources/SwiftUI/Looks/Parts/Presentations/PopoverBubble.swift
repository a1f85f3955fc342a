struct PopoverFigures: Sendable {
  var cornerRadius: CGFloat
  /// Its base and how far it reaches.
  var arrow: CGSize
  /// The least distance to the safe area's edges. Alerts keep it too.
  var screenMargin: CGFloat
  var surface: CardSurface
  var dimming: Color?
}

/// A popover's content on a card with an arrow, which lies outside the frame.
struct PopoverBubble: View {
  let content: Node
  let placement: AnchoredPlacement
  let cornerRadius: CGFloat
  let background: AnyView?

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.presentations.popover
      let outline = outline(arrow: figures.arrow)
      filling(content)
        .clipShape(RoundedRectangle(cornerRadius: cornerRadius))
        .background {
          if let background {
            background.usersContent().padding(-figures.arrow.height).clipped(to: outline, in: placement.frame)
          } else {
            figures.surface.view(in: outline)
          }
        }
    }
  }

  /// In the bubble's own coordinates.
  private func outline(arrow: CGSize) -> Path {
    let frame = placement.frame
    let card = Path(roundedRect: CGRect(origin: .zero, size: frame.size), cornerRadius: cornerRadius)
    guard let edge = placement.arrowEdge else { return card }
    let axis: Axis = edge == .top || edge == .bottom ? .horizontal : .vertical
    let length = frame.size[axis]
    // The arrow keeps clear of the corners.
    let clearance = min(length / 2, cornerRadius + arrow.width / 2)
    let middle = (placement.target[axis] - frame.origin[axis]).clamped(clearance, length - clearance)
    let isAtStart = edge == .top || edge == .leading
    func point(along: CGFloat, out: CGFloat) -> CGPoint {
      var point = CGPoint.zero
      point[axis] = middle + along
      point[axis.other] = isAtStart ? -out : frame.size[axis.other] + out
      return point
    }
    // It goes on inside the card, so that the two meet even where a corner has begun.
    let half = arrow.width / 2
    var tip = Path()
    tip.move(to: point(along: -2 * half, out: -arrow.height))
    tip.addLine(to: point(along: -half / 2, out: arrow.height / 2))
    tip.addQuadCurve(
      to: point(along: half / 2, out: arrow.height / 2), control: point(along: 0, out: arrow.height * 3 / 2))
    tip.addLine(to: point(along: 2 * half, out: -arrow.height))
    tip.closeSubpath()
    return card.union(tip)
  }
}

extension View {
  fileprivate func clipped(to outline: Path, in frame: CGRect) -> some View {
    effect { _, _ in .clip(outline.offsetBy(dx: frame.minX, dy: frame.minY)) }
  }
}
