import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A column of a LazyVGrid or a row of a LazyHGrid.
/// - Support: exact
public struct GridItem: Sendable {
  public enum Size: Sendable {
    case fixed(CGFloat)
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  public var size: Size
  public var spacing: CGFloat?
  public var alignment: Alignment?

  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}

/// LazyVGrid and LazyHGrid.
package struct LazyGridAlgorithm: LayoutAlgorithm {
  /// Marks a section's header or footer, which takes a whole line.
  package enum SpansLine: TraitKey { package typealias Value = Bool }

  private struct Track {
    var start, length: CGFloat
    var alignment: Alignment?
  }

  /// The axis along which the grid grows.
  package let axis: Axis
  let items: [GridItem]
  let alignment: Guide
  let gap: CGFloat?

  package init(items: [GridItem], alignment: Guide, gap: CGFloat?) {
    axis = alignment.axis.other
    self.alignment = alignment
    self.gap = gap
    self.items = items.isEmpty ? [GridItem()] : items
  }

  package var kind: Element.Kind? { .grid }

  package func spacing(of children: [Node]) -> ViewSpacing { .plain }

  package func trackCount(for proposal: ProposedViewSize) -> Int { tracks(in: proposal[axis.other]).count }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let tracks = tracks(in: proposal[axis.other])
    let breadth = proposal[axis.other] ?? tracks.last.map { $0.start + $0.length } ?? 0
    return CGSize(along: axis, fill(tracks, with: children, breadth: breadth) { _, _, _ in }, across: breadth)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    var tracks = tracks(in: proposal[axis.other])
    let block = CGSize(along: axis, 0, across: tracks.last.map { $0.start + $0.length } ?? 0)
    let shift = alignment.implicitValue(in: size) - alignment.implicitValue(in: block)
    for index in tracks.indices { tracks[index].start += shift }
    var placements: [Placement] = []
    _ = fill(tracks, with: children, breadth: size[axis.other]) { child, slot, alignment in
      var placement = Placement(
        child, proposal: .init(slot.size), aligned: alignment, in: ViewDimensions(size: slot.size))
      placement.origin = placement.origin.moved(x: slot.minX, y: slot.minY)
      placements.append(placement)
    }
    return placements
  }

  /// Deals the children into lines, and returns the length of them all.
  private func fill(_ tracks: [Track], with children: [Node], breadth: CGFloat, slot: (Node, CGRect, Alignment) -> Void)
    -> CGFloat
  {
    let whole = Track(
      start: 0, length: breadth,
      alignment: axis == .vertical
        ? .init(horizontal: .init(alignment), vertical: .center)
        : .init(horizontal: .center, vertical: .init(alignment)))
    var rest = children[...]
    var position = CGFloat(0)
    while let first = rest.first {
      let spans = first[SpansLine.self] == true
      let line =
        spans ? [(first, whole)] : Array(zip(rest.prefix(tracks.count).prefix { $0[SpansLine.self] != true }, tracks))
      if rest.startIndex > 0 { position += gap ?? ViewSpacing.standardGap }
      rest = rest.dropFirst(line.count)
      let length = line.map { $0.size(for: .init(along: axis, nil, across: $1.length))[axis] }.max() ?? 0
      for (child, track) in line {
        let origin = CGPoint(along: axis, position, across: track.start)
        slot(
          child, CGRect(origin: origin, size: CGSize(along: axis, length, across: track.length)),
          track.alignment ?? .center)
      }
      position += length
    }
    return position
  }

  private func tracks(in offered: CGFloat?) -> [Track] {
    var remaining = offered.map { min($0, Limits.length) } ?? 0
    var flexible = CGFloat(0)
    for (index, item) in items.enumerated() {
      if index < items.count - 1 { remaining -= item.spacing ?? ViewSpacing.standardGap }
      if case .fixed(let length) = item.size { remaining -= length } else { flexible += 1 }
    }
    var tracks = [Track]()
    var position = CGFloat(0)
    for item in items {
      let gap = item.spacing ?? ViewSpacing.standardGap
      let share = max(0, remaining / max(1, flexible))
      var count = CGFloat(1)
      var length = CGFloat(0)
      switch item.size {
      case .fixed(let fixed): length = fixed
      case .flexible(let minimum, let maximum): length = share.clamped(minimum, maximum)
      case .adaptive(let minimum, let maximum):
        let fitting = ((share + gap + .slack) / max(1, minimum + gap)).rounded(.down)
        count = fitting > 1 ? min(fitting, 10_000) : 1
        length = offered == nil ? minimum : min((share - gap * (count - 1)) / count, maximum)
      }
      if case .fixed = item.size {
      } else {
        remaining = remaining - count * (length + gap) + gap
        flexible = flexible - 1
      }
      for _ in 0..<Int(count) {
        tracks.append(Track(start: position, length: length, alignment: item.alignment))
        position += length + gap
      }
    }
    return tracks
  }
}
