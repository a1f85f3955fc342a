import SwiftUI

/// Glyphs whose ink meets other text or an image.
enum OverlapRule: Rule {
  /// Larger than an icon gets at any type size.
  private static let pictureSide: CGFloat = 80

  static func faults(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    let inked = (inspection.texts + elements.indices.filter { elements[$0].kind == .image && elements[$0].isVisible })
      .sorted { elements[$0].frame.minY < elements[$1].frame.minY }
    var faults: [Fault] = []
    for (position, first) in inked.enumerated() {
      for second in inked[(position + 1)...].prefix(while: {
        elements[$0].frame.minY < elements[first].frame.maxY - 0.5
      }) where faults.count < 100 {
        let back = min(first, second)
        let front = max(first, second)
        let shared = elements[first].frame.intersection(elements[second].frame)
        guard shared.width > 0.5, elements[back].text != nil || elements[front].text != nil,
          !isDeliberate(back, front, shared: shared, in: inspection),
          !scrollsClear(back, of: front, in: inspection),
          let depth = depthOfInk(back, front, within: shared, in: inspection),
          !isPaintedApart(back, front, shared: shared, in: inspection)
        else { continue }
        faults.append(
          inspection.fault(
            .overlap, isError: depth > 1.5, at: elements[front].text != nil ? front : back, victims: [back, front],
            amount: depth,
            "\(inspection.name(of: front)) runs into \(inspection.name(of: back))",
            hint: "Let a stack place these views, and use minHeight or maxWidth for a fixed frame."))
      }
    }
    return faults
  }

  /// A background, a picture behind a caption, a copy of the text as its shadow, or a panel laid over the rest.
  private static func isDeliberate(_ back: Int, _ front: Int, shared: CGRect, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let behind = inspection.lineage(back)
    guard let common = inspection.lineage(front).first(where: behind.contains) else { return false }
    let isCovered = (back + 1..<front).contains { elements[$0].covers(shared) }
    guard [.background, .overlay, .zstack].contains(elements[common].kind) else {
      // A stack's own children meet only by a negative spacing, as in a pile of avatars.
      let children = (behind + inspection.lineage(front)).filter { elements[$0].parent == common }
      let meeting = children.reduce(shared) { $0.intersection(elements[$1].frame) }
      return isCovered && min(meeting.width, meeting.height) > 0.5
    }
    if elements[common].kind == .background || elements[back].text?.string == elements[front].text?.string {
      return true
    }
    if elements[back].text == nil,
      elements[back].frame.contains(elements[front].frame.center)
        || min(elements[back].frame.width, elements[back].frame.height) >= pictureSide
        || elements[front].displacements > elements[back].displacements
    {
      return true
    }
    // A badge is hung on a corner, and may touch what it counts.
    let isBadge =
      elements[common].kind == .overlay && elements[front].displacements > elements[back].displacements
      && (back + 1..<front).contains { elements[$0].kind == .shape || elements[$0].kind == .color }
    return isCovered || isBadge
  }

  /// One of the two is not there to be read, or `zIndex` lifts the first, on its panel, over the second.
  private static func isPaintedApart(_ back: Int, _ front: Int, shared: CGRect, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let runs = [back, front].compactMap { inspection.painted.run(of: elements[$0]) }
    guard runs.allSatisfy(\.isLegible) else { return true }
    guard runs.count == 2, runs[0].order > runs[1].order,
      let branch = inspection.lineage(back).last(where: { !inspection.descendants(of: $0).contains(front) })
    else { return false }
    return (branch..<back).contains { elements[$0].covers(shared) }
  }

  /// Whether scrolling can bring `back` out from under a view that floats over its scroll view.
  private static func scrollsClear(_ back: Int, of front: Int, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let lineage = inspection.lineage(back)
    let covered = elements[back].frame
    let cover = elements[front].frame
    return zip(lineage, lineage.dropFirst()).contains { content, scroll in
      Axis.allCases.contains { axis in
        guard elements[scroll].scrolls(along: axis), !inspection.descendants(of: scroll).contains(front) else {
          return false
        }
        let whole = elements[content].frame
        let window = elements[scroll].frame
        let ahead = whole.end(axis) - window.end(axis)
        let behind = window.start(axis) - whole.start(axis)
        // A bar across the start covers what cannot be scrolled back from under it.
        return ahead > 0.5 && cover.start(axis) > window.start(axis) + window.size[axis] / 2
          || behind >= cover.end(axis) - covered.start(axis)
      }
    }
  }

  /// How deeply the glyphs that can be seen go into each other.
  private static func depthOfInk(_ back: Int, _ front: Int, within shared: CGRect, in inspection: Inspection)
    -> CGFloat?
  {
    let visible = (inspection.lineage(back) + inspection.lineage(front)).compactMap { inspection.elements[$0].clip }
      .reduce(shared) { $0.intersection($1) }
    let boxes = [back, front].map {
      (inspection.elements[$0].ink?() ?? []).map { $0.intersection(visible) }.filter { !$0.isEmpty }.prefix(400)
    }
    let depths = boxes[0].flatMap { a in boxes[1].map { a.intersection($0) } }.filter { !$0.isEmpty }.map {
      min($0.width, $0.height)
    }
    return depths.max().flatMap { $0 > 0.5 ? $0 : nil }
  }
}

extension Element {
  fileprivate func covers(_ area: CGRect) -> Bool {
    [.color, .shape].contains(kind) && frame.insetBy(dx: -1, dy: -1).contains(area)
  }
}
