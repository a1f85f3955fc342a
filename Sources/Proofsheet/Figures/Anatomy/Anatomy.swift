import SwiftUI

/// The paddings, gaps and corners that the user wrote and that can be seen in a cell, and the content between them.
@MainActor struct Anatomy {
  /// What a label must not hide.
  enum Content {
    /// Glyphs.
    case ink
    /// A shape, a colour or a picture. To the measures that lie wholly on it, it is only the ground.
    case surface
  }

  /// Anything thinner is a rounding error.
  private static let leastLength: CGFloat = 0.25
  /// Above and below a line of text.
  private static let inkClearance: CGFloat = 1
  /// How far the middle of a corner's curve is from each side, in radii: 1 - cos 45°.
  private static let apexInset: CGFloat = 0.293

  /// The part of the cell that the picture shows.
  let window: CGRect
  private(set) var measures: [Measure] = []
  /// Where one padding ends and another begins.
  private(set) var paddedBoxes: [CGRect] = []
  private(set) var content = BoxIndex<Content>()
  /// For each element, the box in which its children can be seen.
  private var openings: [CGRect] = []

  init(of cell: Cell, window: CGRect) {
    self.window = window
    let revealsScrolledContent = !cell.scene.painted(scale: cell.variant.scale).revealed.isNull
    cell.scene.read { root in
      let (elements, sightings) = Inspector.sightings(in: root)
      for element in elements {
        let outer = opening(in: element.parent)
        if element.isVisible { addContent(of: element, within: outer) }
        let clip = Self.clip(of: element, revealsScrolledContent: revealsScrolledContent)
        openings.append(clip.map(outer.intersection) ?? outer)
      }
      for sighting in sightings where sighting.isVisible {
        if !sighting.node.isChrome { addBands(at: sighting) }
        if let rounding = sighting.node.rounding?(sighting.node.frame.size) {
          measures += corners(of: rounding, at: sighting)
        }
      }
    }
    dropRepeatedCorners()
  }

  private func opening(in parent: Int?) -> CGRect { parent.map { openings[$0] } ?? window }

  /// What has scrolled under a bar is as good as hidden, so a scroll view counts without its margins.
  private static func clip(of element: Element, revealsScrolledContent: Bool) -> CGRect? {
    guard element.kind == .scrollView, element.clip != nil else { return element.clip }
    return revealsScrolledContent ? nil : element.frame
  }

  private mutating func addContent(of element: Element, within opening: CGRect) {
    switch element.kind {
    case .text:
      for box in element.ink?() ?? [] {
        content.insert(box.insetBy(dx: 0, dy: -Self.inkClearance).intersection(opening), .ink)
      }
    case .image, .shape, .color, .divider:
      content.insert((element.ink?().first ?? element.frame).intersection(opening), .surface)
    default:
      break
    }
  }

  private mutating func addBands(at sighting: Sighting) {
    let bands = sighting.node.spaces.compactMap { band(of: $0, at: sighting) }
    measures += bands
    let isUpright = sighting.transform.b == 0 && sighting.transform.c == 0
    guard !bands.isEmpty, isUpright, Self.adjoinsInnerPadding(sighting.node) else { return }
    let inner = sighting.node.children[0].frame.applying(sighting.transform)
    paddedBoxes.append(inner.intersection(opening(in: sighting.parent)))
  }

  /// Two such paddings would look like one band.
  private static func adjoinsInnerPadding(_ node: Node) -> Bool {
    func axes(of node: Node) -> Set<Axis> { Set(node.spaces.filter { $0.length > leastLength }.map(\.axis)) }
    let inner = sequence(first: node, next: \.primary).dropFirst().filter { $0.kind == .padding }
    return inner.contains { !axes(of: $0).isDisjoint(with: axes(of: node)) }
  }

  /// Nil if less than half of its length can be seen.
  private func band(of space: Space, at sighting: Sighting) -> Measure? {
    guard abs(space.length) > Self.leastLength, space.length.isFinite else { return nil }
    let placement = sighting.placement
    let isTurned = abs(placement.b) > abs(placement.a)
    let axis = isTurned ? space.axis.other : space.axis
    let whole = space.box.applying(placement)
    let box = whole.intersection(opening(in: sighting.parent))
    guard !box.isEmpty, box.size[axis] >= whole.size[axis] / 2 else { return nil }
    return Measure(
      kind: Measure.Kind(space.kind), length: space.length, name: space.name, source: sighting.node.source?.line,
      box: box, outline: Path(space.box).applying(placement), axis: axis)
  }

  private func corners(of rounding: Rounding, at sighting: Sighting) -> [Measure] {
    let placement = sighting.placement
    let outline = rounding.path.applying(placement)
    let largestRadius = min(rounding.box.width, rounding.box.height) / 2
    let center = rounding.box.center
    return rounding.box.corners.enumerated().compactMap { index, tip in
      let radius = min(rounding.radii[index], largestRadius)
      guard radius > Self.leastLength else { return nil }
      func inward(_ length: CGFloat) -> CGPoint {
        tip.moved(x: tip.x < center.x ? length : -length, y: tip.y < center.y ? length : -length)
      }
      let apex = inward(radius * Self.apexInset).applying(placement)
      guard opening(in: sighting.parent).contains(apex) else { return nil }
      return Measure(
        kind: .corner, length: rounding.radii[index], name: rounding.name(ofCorner: index),
        source: sighting.node.source?.line, box: CGRect(around: [tip, inward(radius)]).applying(placement),
        outline: outline, axis: nil, apex: apex)
    }
  }

  /// A card's fill, border and clip often have one shape. That with a name stays.
  private mutating func dropRepeatedCorners() {
    let corners = measures.filter { $0.kind == .corner }
    var seen = BoxIndex<Void>()
    measures.removeAll { $0.kind == .corner }
    for corner in corners.filter({ $0.name != nil }) + corners.filter({ $0.name == nil }) {
      let isRepeat = seen.entries(meeting: corner.box).contains { $0.box.looksEqual(to: corner.box) }
      guard !isRepeat else { continue }
      seen.insert(corner.box)
      measures.append(corner)
    }
  }
}

extension Measure.Kind {
  fileprivate init(_ kind: Space.Kind) {
    switch kind {
    case .padding: self = .padding
    case .gap: self = .gap
    case .spacer: self = .spacer
    }
  }
}

extension CGRect {
  fileprivate func looksEqual(to other: CGRect) -> Bool {
    Axis.allCases.allSatisfy { start($0).looksEqual(to: other.start($0)) && end($0).looksEqual(to: other.end($0)) }
  }
}
