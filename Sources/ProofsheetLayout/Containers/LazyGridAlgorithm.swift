import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// LazyVGrid and LazyHGrid.
///
/// In a LazyVGrid a track is a column and a line is a row. The tracks follow from the items and the offered breadth
/// alone; the children have no say. Each line is as long as its longest child.
package struct LazyGridAlgorithm: LayoutAlgorithm {
  /// Marks a section's header or footer, which takes a whole line.
  package enum SpansLine: TraitKey { package typealias Value = Bool }

  private struct Track {
    var start, length: CGFloat
    var alignment: Alignment?

    var end: CGFloat { start + length }
  }

  /// Keeps an adaptive item in an enormous breadth from exhausting memory.
  private static let mostTracksPerItem: CGFloat = 10_000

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

  /// Where each track starts and ends, from the first one's start.
  package func trackSpans(for proposal: ProposedViewSize) -> [ClosedRange<CGFloat>] {
    tracks(in: proposal[axis.other]).map { $0.start...max($0.start, $0.end) }
  }

  package func size(of children: [Node], for proposal: ProposedViewSize) -> CGSize {
    let tracks = tracks(in: proposal[axis.other])
    let breadth = proposal[axis.other] ?? tracks.last?.end ?? 0
    let length = fill(tracks, with: children, breadth: breadth) { _, _, _ in }
    return CGSize(along: axis, length, across: breadth)
  }

  package func placements(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [Placement] {
    let tracks = alignedTracks(for: proposal, size: size)
    var placements: [Placement] = []
    _ = fill(tracks, with: children, breadth: size[axis.other]) { child, slot, alignment in
      var placement = Placement(
        child, proposal: ProposedViewSize(slot.size), aligned: alignment, in: ViewDimensions(size: slot.size))
      placement.origin = placement.origin.moved(x: slot.minX, y: slot.minY)
      placements.append(placement)
    }
    return placements
  }

  /// The room that each child has.
  func slots(of children: [Node], for proposal: ProposedViewSize, size: CGSize) -> [CGRect] {
    var slots: [CGRect] = []
    let tracks = alignedTracks(for: proposal, size: size)
    _ = fill(tracks, with: children, breadth: size[axis.other]) { _, slot, _ in slots.append(slot) }
    return slots
  }

  /// Tracks that do not fill the breadth are aligned in it as one block.
  private func alignedTracks(for proposal: ProposedViewSize, size: CGSize) -> [Track] {
    var tracks = tracks(in: proposal[axis.other])
    let block = CGSize(along: axis, 0, across: tracks.last?.end ?? 0)
    let shift = alignment.implicitValue(in: size) - alignment.implicitValue(in: block)
    for index in tracks.indices { tracks[index].start += shift }
    return tracks
  }

  private var headerAlignment: Alignment {
    switch axis {
    case .vertical: Alignment(horizontal: HorizontalAlignment(alignment), vertical: .center)
    case .horizontal: Alignment(horizontal: .center, vertical: VerticalAlignment(alignment))
    }
  }

  /// Deals the children into lines, tells `place` each child's slot, and returns the length of all the lines.
  private func fill(
    _ tracks: [Track], with children: [Node], breadth: CGFloat, place: (Node, CGRect, Alignment) -> Void
  ) -> CGFloat {
    let headerTracks = [Track(start: 0, length: breadth, alignment: headerAlignment)]
    var rest = children[...]
    var position: CGFloat = 0
    while let first = rest.first {
      let isHeader = first[SpansLine.self] == true
      let members = isHeader ? rest.prefix(1) : rest.prefix(tracks.count).prefix { $0[SpansLine.self] != true }
      let line = zip(members, isHeader ? headerTracks : tracks)
      let isFirstLine = rest.startIndex == 0
      if !isFirstLine { position += gap ?? ViewSpacing.standardGap }
      rest = rest.dropFirst(members.count)
      let lengths = line.map { child, track in
        child.size(for: ProposedViewSize(along: axis, nil, across: track.length))[axis]
      }
      let length = lengths.max() ?? 0
      for (child, track) in line {
        let origin = CGPoint(along: axis, position, across: track.start)
        let size = CGSize(along: axis, length, across: track.length)
        place(child, CGRect(origin: origin, size: size), track.alignment ?? .center)
      }
      position += length
    }
    return position
  }

  /// Gaps and fixed items are taken off the breadth first. Each other item, in order, then gets an equal share of what
  /// is left, which an adaptive item divides into as many tracks as fit. There is always at least one track.
  private func tracks(in breadth: CGFloat?) -> [Track] {
    var remaining = breadth.map { min($0, Limits.length) } ?? 0
    var waitingItems: CGFloat = 0
    for (index, item) in items.enumerated() {
      if index < items.count - 1 { remaining -= item.gap }
      if case .fixed(let length) = item.size { remaining -= length } else { waitingItems += 1 }
    }
    var tracks: [Track] = []
    var position: CGFloat = 0
    for item in items {
      let gap = item.gap
      let share = max(0, remaining / max(1, waitingItems))
      var count: CGFloat = 1
      let length: CGFloat
      switch item.size {
      case .fixed(let fixed): length = fixed
      case .flexible(let minimum, let maximum): length = share.clamped(minimum, maximum)
      case .adaptive(let minimum, let maximum):
        let fitting = ((share + gap + .slack) / max(1, minimum + gap)).rounded(.down)
        if fitting > 1 { count = min(fitting, Self.mostTracksPerItem) }
        length = breadth == nil ? minimum : min((share - gap * (count - 1)) / count, maximum)
      }
      if !item.isFixed {
        remaining = remaining - count * (length + gap) + gap
        waitingItems -= 1
      }
      for _ in 0..<Int(count) {
        tracks.append(Track(start: position, length: length, alignment: item.alignment))
        position += length + gap
      }
    }
    return tracks
  }
}

extension GridItem {
  /// The gap after each of the item's tracks.
  fileprivate var gap: CGFloat { spacing ?? ViewSpacing.standardGap }

  fileprivate var isFixed: Bool {
    if case .fixed = size { true } else { false }
  }
}
