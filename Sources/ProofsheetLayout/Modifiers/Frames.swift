import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// What the two forms of `frame` share.
protocol Framing: LayoutAlgorithm {
  /// The edges that are the frame's own, and so hide what lies at the child's.
  var constrainedEdges: Edge.Set { get }
}

extension Framing {
  package var kind: Element.Kind? { .frame }
  package var isModifier: Bool { true }

  package func spacing(of children: [Node]) -> ViewSpacing {
    children[0].spacing.madePlain(constrainedEdges, keepingSpacers: true)
  }
}

/// `frame(width:height:)`. It has the given lengths whatever its child answers.
package struct FixedFrame: Framing {
  package let width, height: CGFloat?
  let alignment: Alignment

  package init(width: CGFloat?, height: CGFloat?, alignment: Alignment) {
    self.width = width
    self.height = height
    self.alignment = alignment
  }

  package var limitedAxes: Axis.Set { [width == nil ? [] : .horizontal, height == nil ? [] : .vertical] }
  var constrainedEdges: Edge.Set { [width == nil ? [] : .horizontal, height == nil ? [] : .vertical] }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
  }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    if let width, let height { return CGSize(width: width, height: height) }
    let child = children[0].size(for: offer(proposal))
    return CGSize(width: width ?? child.width, height: height ?? child.height)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    [Placement(children[0], proposal: offer(proposal), aligned: alignment, in: ViewDimensions(size: size))]
  }
}

/// `frame(minWidth:idealWidth:maxWidth:…)`.
package struct FlexibleFrame: Framing {
  /// The limits on one axis.
  package struct Bounds {
    let least, ideal, most: CGFloat?

    package init(least: CGFloat?, ideal: CGFloat?, most: CGFloat?) {
      self.least = least
      self.ideal = ideal
      self.most = most.map { max($0, least ?? 0) }
    }

    var isEmpty: Bool { least == nil && ideal == nil && most == nil }
    var isLimited: Bool { most?.isFinite == true }

    func clamp(_ length: CGFloat) -> CGFloat { length.clamped(least ?? 0, most ?? .infinity) }
    func offer(_ proposed: CGFloat?) -> CGFloat? { (proposed ?? ideal).map(clamp) }

    /// The frame's length. It follows the proposal only in a direction that has a limit: with a greatest length it
    /// grows past its child, and with a least length it shrinks below it.
    func answer(_ proposed: CGFloat?, child: CGFloat) -> CGFloat {
      guard let proposed else { return clamp(ideal ?? child) }
      switch (least, most) {
      case (nil, nil): return child
      case (nil, _): return clamp(max(proposed, child))
      case (_, nil): return clamp(min(proposed, child))
      default: return clamp(proposed)
      }
    }

    /// Placing offers the frame's own length, unless nothing has decided one.
    func finalOffer(_ proposed: CGFloat?, length: CGFloat) -> CGFloat? {
      guard proposed == nil, ideal == nil else { return length }
      let isBetweenLimits = length > (least ?? -.infinity) && length < (most ?? .infinity)
      return isBetweenLimits ? nil : length
    }
  }

  let width, height: Bounds
  let alignment: Alignment

  package init(width: Bounds, height: Bounds, alignment: Alignment) {
    self.width = width
    self.height = height
    self.alignment = alignment
  }

  package var limitedAxes: Axis.Set { [width.isLimited ? .horizontal : [], height.isLimited ? .vertical : []] }
  var constrainedEdges: Edge.Set { [width.isEmpty ? [] : .horizontal, height.isEmpty ? [] : .vertical] }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let offer = ProposedViewSize(width: width.offer(proposal.width), height: height.offer(proposal.height))
    let child = children[0].size(for: offer)
    return CGSize(
      width: width.answer(proposal.width, child: child.width),
      height: height.answer(proposal.height, child: child.height))
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let offer = ProposedViewSize(
      width: width.finalOffer(proposal.width, length: size.width),
      height: height.finalOffer(proposal.height, length: size.height))
    return [Placement(children[0], proposal: offer, aligned: alignment, in: ViewDimensions(size: size))]
  }
}
