import SwiftUI

extension WidthSum {
  /// `measured` is the node whose offer decides, and `content` the one whose children are shown inside that. Without
  /// `content` the offer is one segment.
  @MainActor init?(offeredTo measured: Node, showing content: Node?, named name: String?, cellWidth: CGFloat) {
    guard let offer = measured.placedProposal.width, offer > 0, cellWidth.looksAtLeast(offer) else { return nil }
    let outside = max(0, cellWidth - offer)
    let padding = measured.enclosingPadding
    isPadded = outside.looksEqual(to: padding.left + padding.right)
    let left = isPadded ? padding.left : (measured.frame.midX - offer / 2).clamped(0, outside)
    container = left...(left + offer)
    containerName = name
    total = cellWidth

    let inside = content.map { Self.segments(of: $0, within: left...(left + offer)) } ?? []
    let all =
      [Segment(kind: .outside, span: 0...left)]
      + (inside.isEmpty ? [Segment(kind: .view, span: container)] : inside)
      + [Segment(kind: .outside, span: container.upperBound...max(cellWidth, container.upperBound))]
    segments = all.filter { $0.span.length > .slack }
  }

  /// The views side by side in a container, and the gaps between them.
  @MainActor private static func segments(of content: Node, within span: ClosedRange<CGFloat>) -> [Segment] {
    var segments: [Segment] = []
    var end = span.lowerBound
    for view in views(across: content).sorted(by: { $0.span.lowerBound < $1.span.lowerBound }) {
      guard view.span.lowerBound.looksAtLeast(end), span.upperBound.looksAtLeast(view.span.upperBound) else { continue }
      if view.span.lowerBound > end { segments.append(Segment(kind: .gap, span: end...view.span.lowerBound)) }
      segments.append(view)
      end = view.span.upperBound
    }
    if !segments.isEmpty, end < span.upperBound { segments.append(Segment(kind: .gap, span: end...span.upperBound)) }
    return segments
  }

  /// A column is as wide as its widest line, so that line stands for it.
  @MainActor private static func views(across node: Node) -> [Segment] {
    let view = node.unmodified
    if let grid = view.algorithm(as: LazyGridAlgorithm.self), grid.axis == .vertical {
      let tracks = grid.trackSpans(for: view.placedProposal)
      let start = view.frame.minX
      return tracks.map { Segment(kind: .view, span: (start + $0.lowerBound)...(start + $0.upperBound)) }
    }
    guard !view.isChrome, view.kind != .control, !view.placed.isEmpty else { return [segment(for: node)] }
    guard view.kind != .hstack, view.kind != .layout else { return view.placed.map(segment(for:)) }
    let widest = view.placed.max { $0.size(for: .unspecified).width < $1.size(for: .unspecified).width }
    return widest.map(views(across:)) ?? []
  }

  @MainActor private static func segment(for node: Node) -> Segment {
    let view = node.unmodified
    return Segment(
      kind: view.kind == .spacer ? .gap : .view, span: node.frame.minX...node.frame.maxX,
      title: node.firstShownText.map(Excerpt.init), typeName: Origin(node).typeName)
  }
}

extension Node {
  fileprivate var firstShownText: String? { shownText ?? placed.lazy.compactMap(\.firstShownText).first }

  fileprivate var enclosingPadding: (left: CGFloat, right: CGFloat) {
    var padding: (left: CGFloat, right: CGFloat) = (0, 0)
    for node in sequence(first: self, next: \.parent) {
      guard let outer = node.parent, outer.kind == .padding else { continue }
      padding.left += node.frame.minX - outer.frame.minX
      padding.right += outer.frame.maxX - node.frame.maxX
    }
    return padding
  }
}
