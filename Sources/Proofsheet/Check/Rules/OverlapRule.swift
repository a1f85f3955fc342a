import SwiftUI

/// Glyphs whose ink meets other text or an image.
enum OverlapRule: Rule {
  /// A pile of views has a fault for every pair, so only this many are sought in a cell.
  private static let mostFaults = 100

  /// Goes from the top down, and compares each element only with the nearest that begin above its bottom.
  static func faults(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    let images = elements.indices.filter { elements[$0].kind == .image && elements[$0].isVisible }
    let inked = (inspection.texts + images).sorted {
      (elements[$0].frame.minY, elements[$0].frame.minX) < (elements[$1].frame.minY, elements[$1].frame.minX)
    }
    var faults: [Fault] = []
    for (position, upper) in inked.enumerated() {
      let bottom = elements[upper].frame.maxY - Tolerance.rounding
      let neighbours = inked[(position + 1)...].prefix(Tolerance.neighbours).prefix { elements[$0].frame.minY < bottom }
      for lower in neighbours {
        guard let fault = Overlap(upper, lower, in: inspection)?.fault else { continue }
        faults.append(fault)
        if faults.count == mostFaults { return faults }
      }
    }
    return faults
  }
}

/// Two elements whose frames meet, at least one of them a text.
private struct Overlap {
  /// Larger than an icon gets at any type size.
  private static let pictureSide: CGFloat = 80
  /// Each glyph of one is compared with each of the other, so a long text is judged by its first.
  private static let mostGlyphs = 400
  /// A panel is sought among this many views before the front one.
  private static let mostBetween = 400

  private let inspection: Inspection
  private let back: Int
  private let front: Int
  /// Where the frames meet.
  private let shared: CGRect

  private var elements: [Element] { inspection.elements }

  init?(_ first: Int, _ second: Int, in inspection: Inspection) {
    let elements = inspection.elements
    let shared = elements[first].frame.intersection(elements[second].frame)
    guard shared.width > Tolerance.rounding else { return nil }
    // Where two parts of stock controls meet, the user can change neither.
    guard !elements[first].isChrome || !elements[second].isChrome else { return nil }
    guard elements[first].text != nil || elements[second].text != nil else { return nil }
    self.inspection = inspection
    self.shared = shared
    back = min(first, second)
    front = max(first, second)
  }

  /// The cheaper questions come first.
  var fault: Fault? {
    guard !isDeliberate, !scrollsClear else { return nil }
    let depth = depthOfInk
    guard depth > Tolerance.rounding, !isPaintedApart else { return nil }
    let text = elements[front].text != nil ? front : back
    return inspection.fault(
      .overlap, isError: depth > Tolerance.slight, at: text, victims: [back, front], amount: depth,
      "\(inspection.name(of: front)) runs into \(inspection.name(of: back))",
      hint: "Let a stack place these views, and use minHeight or maxWidth for a fixed frame.")
  }

  /// What excuses an overlap depends on the innermost container that holds both.
  private var isDeliberate: Bool {
    let aroundBack = inspection.lineage(back)
    guard let container = inspection.lineage(front).first(where: aroundBack.contains) else { return false }
    switch elements[container].kind {
    case .background: return true
    case .overlay: return isDeliberateLayering || isBadge
    case .zstack: return isDeliberateLayering
    default: return isPile(in: container)
    }
  }

  /// A copy of the text as its shadow, a picture behind a caption, or a panel laid over the rest.
  private var isDeliberateLayering: Bool {
    let isCopy = elements[back].text?.string == elements[front].text?.string
    return isCopy || isCaptionOnPicture || hasPanel(among: between)
  }

  private var isCaptionOnPicture: Bool {
    guard elements[back].text == nil else { return false }
    let picture = elements[back].frame
    if picture.contains(elements[front].frame.center) { return true }
    return picture.shorterSide >= Self.pictureSide || isFrontMoved
  }

  /// A badge is hung on a corner, and may touch what it counts.
  private var isBadge: Bool { isFrontMoved && between.contains { elements[$0].isFill } }

  /// A stack's own children meet only by a negative spacing, as in a pile of avatars.
  private func isPile(in stack: Int) -> Bool {
    guard hasPanel(among: between) else { return false }
    let children = lineages.filter { elements[$0].parent == stack }
    let meeting = children.reduce(shared) { $0.intersection(elements[$1].frame) }
    return meeting.shorterSide > Tolerance.rounding
  }

  /// Whether scrolling can bring the back one out from under a view that floats over its scroll view.
  private var scrollsClear: Bool {
    let lineage = inspection.lineage(back)
    return zip(lineage, lineage.dropFirst()).contains { content, parent in
      Axis.allCases.contains { scrollsClear(content, in: parent, along: $0) }
    }
  }

  private func scrollsClear(_ content: Int, in scrollView: Int, along axis: Axis) -> Bool {
    guard elements.scrolls(scrollView, along: axis) else { return false }
    guard !inspection.descendants(of: scrollView).contains(front) else { return false }
    let whole = elements[content].frame
    let window = elements[scrollView].frame
    let cover = elements[front].frame

    let roomAhead = whole.end(axis) - window.end(axis)
    let isInFarHalf = cover.start(axis) > window.start(axis) + window.size[axis] / 2
    if isInFarHalf, roomAhead > Tolerance.rounding { return true }

    // A bar across the start covers what cannot be scrolled back from under it.
    let roomBehind = window.start(axis) - whole.start(axis)
    return roomBehind >= cover.end(axis) - elements[back].frame.start(axis)
  }

  /// How deeply the glyphs that can be seen go into each other.
  private var depthOfInk: CGFloat {
    let clips = lineages.compactMap { elements[$0].clip }
    let visible = clips.reduce(shared) { $0.intersection($1) }
    let backGlyphs = glyphs(of: back, within: visible)
    let frontGlyphs = glyphs(of: front, within: visible)
    var depth: CGFloat = 0
    for backGlyph in backGlyphs {
      for frontGlyph in frontGlyphs {
        let meeting = backGlyph.intersection(frontGlyph)
        if !meeting.isEmpty { depth = max(depth, meeting.shorterSide) }
      }
    }
    return depth
  }

  private func glyphs(of index: Int, within area: CGRect) -> ArraySlice<CGRect> {
    let boxes = elements[index].ink?() ?? []
    return boxes.map { $0.intersection(area) }.filter { !$0.isEmpty }.prefix(Self.mostGlyphs)
  }

  /// One of the two is not there to be read, or `zIndex` lifts the back one, on its panel, over the front one.
  private var isPaintedApart: Bool {
    let backRun = inspection.painted.run(of: elements[back])
    let frontRun = inspection.painted.run(of: elements[front])
    if backRun?.isLegible == false || frontRun?.isLegible == false { return true }
    guard let backRun, let frontRun, backRun.order > frontRun.order else { return false }
    let lifted = inspection.lineage(back).last { !inspection.descendants(of: $0).contains(front) }
    guard let lifted else { return false }
    return hasPanel(among: max(lifted, back - Self.mostBetween)..<back)
  }

  /// Both elements and all their ancestors.
  private var lineages: [Int] { inspection.lineage(back) + inspection.lineage(front) }
  /// What is painted over the back one and under the front one.
  private var between: Range<Int> { max(back + 1, front - Self.mostBetween)..<front }
  private var isFrontMoved: Bool { elements[front].displacements > elements[back].displacements }

  /// Whether a shape or a colour covers all of the place where the two meet.
  private func hasPanel(among candidates: Range<Int>) -> Bool {
    candidates.contains { elements[$0].isFill && elements[$0].frame.insetBy(dx: -1, dy: -1).contains(shared) }
  }
}
