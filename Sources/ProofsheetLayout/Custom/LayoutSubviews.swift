import Foundation
import ProofsheetDrawing

/// Remembers the last place that a layout gave one subview.
final class SubviewSlot {
  let node: Node
  var placement: Placement?

  init(_ node: Node) { self.node = node }
}

/// A layout's handle on one of its subviews.
/// - Support: exact
public struct LayoutSubview: Equatable {
  let slot: SubviewSlot

  public var priority: Double { slot.node.priority }
  public var spacing: ViewSpacing { slot.node.spacing }

  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    slot.node.value(ObjectIdentifier(key)).flatMap { $0 as? Key.Value } ?? Key.defaultValue
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { slot.node.size(for: proposal) }
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { slot.node.dimensions(for: proposal) }

  public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
    let size = sizeThatFits(proposal)
    // The top leading anchor is taken apart, because zero times an infinite size is not a number.
    let origin =
      anchor == .topLeading ? position : position.moved(x: -anchor.x * size.width, y: -anchor.y * size.height)
    slot.placement = Placement(slot.node, at: origin, proposal: proposal)
  }

  public static func == (a: LayoutSubview, b: LayoutSubview) -> Bool { a.slot === b.slot }
}

/// A layout's subviews, in source order.
/// - Support: exact
public struct LayoutSubviews: RandomAccessCollection, Equatable {
  public typealias SubSequence = LayoutSubviews

  let subviews: ArraySlice<LayoutSubview>
  public var layoutDirection: LayoutDirection

  var nodes: [Node] { subviews.map(\.slot.node) }

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }
  public subscript(index: Int) -> LayoutSubview { subviews[index] }

  public subscript(bounds: Range<Int>) -> LayoutSubviews {
    LayoutSubviews(subviews: subviews[bounds], layoutDirection: layoutDirection)
  }

  public subscript<Indices: Sequence<Int>>(indices: Indices) -> LayoutSubviews {
    LayoutSubviews(subviews: ArraySlice(indices.map { subviews[$0] }), layoutDirection: layoutDirection)
  }
}
