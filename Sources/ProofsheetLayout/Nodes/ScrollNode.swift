import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A viewport onto content that may be larger.
package final class ScrollNode: Node {
  package struct Options {
    /// How far the content is scrolled. With a value, the indicator shows as it does while scrolling.
    package var offset: CGFloat?
    /// Paints what lies outside the viewport too, faded, and marks the viewport's edge.
    package var revealsContent = false
    package var anchor: UnitPoint?
    package var showsIndicators = true
    package var clips = true
    /// Off while a cell that is as tall as its content changes height, when the viewport is no real edge.
    package var clipsVertically = true
    package var indicatorColor = RGBA.black
    package var edgeColor = RGBA.black

    package init() {}
  }

  package let axes: Axis.Set
  private let options: Options
  private var content: Node { children[0] }

  package init(axes: Axis.Set, options: Options, content: Node) {
    self.axes = axes
    self.options = options
    super.init(children: [content])
  }

  package override var kind: Element.Kind? { .scrollView }

  private var scrollingAxes: [Axis] { Axis.allCases.filter { axes.contains(Axis.Set($0)) } }

  private var scrollingEdges: Edge.Set {
    Edge.Set(scrollingAxes.flatMap { $0 == .horizontal ? [Edge.Set.horizontal] : [.vertical] })
  }

  /// Content scrolls under bars, so the viewport reaches into the safe-area margins.
  private var viewport: CGRect { frame.inset(by: safeArea.insets(of: frame).only(scrollingEdges).negated) }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    var size = content.size(for: proposal.unspecified(on: axes))
    for axis in scrollingAxes { size[axis] = proposal[axis] ?? size[axis] }
    return size
  }

  override func placeChildren() {
    let proposal = placedProposal.unspecified(on: axes)
    var origin = CGPoint.zero
    for axis in scrollingAxes {
      let travel = content.size(for: proposal)[axis] - frame.size[axis]
      let anchor = options.anchor.map { axis == .horizontal ? $0.x : $0.y }
      if travel < 0 {
        origin[axis] = -travel * (anchor ?? (scrollingAxes.count == 2 ? 0.5 : 0))
      } else {
        origin[axis] = -(options.offset ?? travel * (anchor ?? 0)).clamped(0, travel)
      }
    }
    place(content, at: origin, proposal: proposal, safeArea: safeArea.ignoring(scrollingEdges))
    placed = children
  }

  override func paint(with pen: inout Pen) {
    let window = viewport.snapped(toScale: pen.scale)
    let whole = window.union(content.frame)
    let isRevealed = options.revealsContent && max(whole.width - window.width, whole.height - window.height) > 0.5
    if isRevealed {
      let outside = Path { $0.addRects([whole, window]) }
      pen.group(.clip(outside, evenOdd: true)) { $0.group(.opacity(0.45)) { super.paint(with: &$0) } }
      pen.revealed = pen.revealed.union(whole)
    }
    if options.clips, options.clipsVertically || axes != .vertical {
      pen.group(.clip(Path(window))) { super.paint(with: &$0) }
    } else {
      super.paint(with: &pen)
    }
    if options.offset != nil, options.showsIndicators { pen.items += scrollingAxes.compactMap(indicator) }
    if isRevealed {
      let edge = Path(window.insetBy(dx: 0.75, dy: 0.75))
      pen.items.append(.stroke(edge, .color(options.edgeColor), StrokeStyle(lineWidth: 1.5, dash: [6, 4])))
    }
  }

  private func indicator(along axis: Axis) -> DrawItem? {
    let visible = frame.size[axis]
    let total = content.frame.size[axis]
    let (thickness, inset): (CGFloat, CGFloat) = (3, 3)
    guard total > visible + 0.5, visible > 4 * inset else { return nil }
    let track = visible - 2 * inset
    let length = min(track, max(36, track * visible / total))
    let start = (track - length) * (frame.start(axis) - content.frame.start(axis)) / (total - visible)
    let side = axis == .vertical && isRightToLeft ? frame.minX + inset : frame.end(axis.other) - inset - thickness
    let bar = CGRect(
      origin: CGPoint(along: axis, frame.start(axis) + inset + start, across: side),
      size: CGSize(along: axis, length, across: thickness))
    return .fill(Path(roundedRect: bar, cornerRadius: thickness / 2), .color(options.indicatorColor))
  }

  package override func inspect(with inspector: inout Inspector) {
    inspector.visit(self) { element in
      element.axes = axes
      element.clip = options.clips ? viewport : nil
    }
  }
}
