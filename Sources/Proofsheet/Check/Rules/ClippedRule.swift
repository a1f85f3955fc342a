import SwiftUI

/// Text cut by a clip, other than along a scrolling axis.
enum ClippedRule: Rule {
  /// Most letters do not fill the corners of their boxes, so this share of each side is passed over.
  private static let emptyShareOfGlyph: CGFloat = 0.15

  static func faults(in inspection: Inspection) -> [Fault] {
    let straightCuts = inspection.texts.flatMap { text in
      Axis.allCases.compactMap { straightCut(of: text, along: $0, in: inspection) }
    }
    let cut = Set(straightCuts.flatMap(\.victims))
    let uncut = inspection.texts.filter { !cut.contains($0) }
    return straightCuts + uncut.compactMap { roundCut(of: $0, in: inspection) }
  }

  /// Text that reaches past the box of a clip. The innermost such clip is blamed.
  private static func straightCut(of text: Int, along axis: Axis, in inspection: Inspection) -> Fault? {
    for ancestor in inspection.ancestors(of: text) {
      if inspection.elements.scrolls(ancestor, along: axis) { return nil }
      guard let loss = loss(of: text, to: ancestor, along: axis, in: inspection) else { continue }
      let (guilty, hint) = blame(for: ancestor, cutting: text, along: axis, in: inspection)
      return inspection.fault(
        .clipped, isError: !inspection.isSlight(loss, along: axis, of: text), at: guilty, victims: [text],
        amount: loss, "\(inspection.name(of: text)) loses \(loss.rounded(.up).label) pt to a clip", hint: hint)
    }
    return nil
  }

  /// The clip of a list or a sheet cannot be changed, so there the user's outermost view inside it is blamed.
  private static func blame(for clip: Int, cutting text: Int, along axis: Axis, in inspection: Inspection) -> (
    guilty: Int, hint: String
  ) {
    let elements = inspection.elements
    guard elements[clip].isChrome || elements[clip].kind == .scrollView else {
      let remedy = axis == .vertical ? "minHeight for a fixed height" : "maxWidth for a fixed width"
      return (clip, "Let the clipped view grow: use \(remedy).")
    }
    let stack: Element.Kind = axis == .vertical ? .vstack : .hstack
    let own = inspection.lineage(text).prefix { $0 != clip }.filter { !elements[$0].isChrome }
    return (own.last { elements[$0].kind == stack } ?? own.last ?? text, OverflowRule.hintForTooLarge(along: axis))
  }

  /// How much ink an ancestor cuts off. Nil if it cuts none, or does so on purpose.
  private static func loss(of text: Int, to ancestor: Int, along axis: Axis, in inspection: Inspection) -> CGFloat? {
    let elements = inspection.elements
    guard let clip = elements[ancestor].clip, !clip.isEmpty else { return nil }
    guard elements[text].frame.excess(over: clip, along: axis) > Tolerance.rounding else { return nil }
    let ink = inspection.ink(of: text)
    let loss = ink.excess(over: clip, along: axis)
    guard loss > Tolerance.rounding else { return nil }

    // Text that was moved wholly out of a clip is hidden on purpose, as in a ticker or a collapsed panel.
    let wasMoved = elements[text].displacements != elements[ancestor].displacements
    if wasMoved, !ink.intersects(clip) { return nil }
    if hasTwin(text, outside: ancestor, in: inspection) { return nil }
    if slides(text, in: ancestor, along: axis, in: inspection) { return nil }
    return loss
  }

  /// Whether the text is on something as large as the clip that was moved, as a swiped row or a page is. A moved badge
  /// is smaller, and is not meant to be cut.
  private static func slides(_ text: Int, in clip: Int, along axis: Axis, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    let outermostMoved = inspection.lineage(text).last { elements[$0].displacements > elements[clip].displacements }
    guard let outermostMoved else { return false }
    let moved = elements[outermostMoved].frame
    let window = elements[clip].frame
    let isAsLarge = moved.size[axis] >= window.size[axis] - Tolerance.rounding
    let baresStart = moved.start(axis) > window.start(axis) + Tolerance.rounding
    let baresEnd = moved.end(axis) < window.end(axis) - Tolerance.rounding
    return isAsLarge && (baresStart || baresEnd)
  }

  /// A cut copy over the same text colours a part of it, as in a progress bar or a rating.
  private static func hasTwin(_ index: Int, outside clip: Int, in inspection: Inspection) -> Bool {
    let copy = inspection.elements[index]
    return inspection.texts(beside: clip).contains { candidate in
      let twin = inspection.elements[candidate]
      return twin.text?.string == copy.text?.string && twin.frame.contains(copy.frame.center)
    }
  }

  /// Text that fits the box around a circle, but not the circle.
  private static func roundCut(of text: Int, in inspection: Inspection) -> Fault? {
    let elements = inspection.elements
    guard let clip = inspection.lineage(text).first(where: { elements[$0].clip != nil }) else { return nil }
    guard elements[clip].kind == .clip, let box = elements[clip].clip, box.isNearlySquare else { return nil }
    guard elements[text].displacements == elements[clip].displacements else { return nil }

    func distanceOutsideCircle(_ point: CGPoint) -> CGFloat {
      hypot(point.x - box.midX, point.y - box.midY) - box.width / 2
    }
    guard corners(of: elements[text].frame).contains(where: { distanceOutsideCircle($0) > 0 }) else { return nil }
    let glyphs = elements[text].ink?() ?? []
    let inkedCorners = glyphs.flatMap { glyph in
      corners(of: glyph.insetBy(dx: glyph.width * emptyShareOfGlyph, dy: glyph.height * emptyShareOfGlyph))
    }
    let farthest = inkedCorners.max { distanceOutsideCircle($0) < distanceOutsideCircle($1) }
    guard let farthest else { return nil }
    let loss = distanceOutsideCircle(farthest)
    guard loss > Tolerance.rounding else { return nil }

    // A square box need not hold a circle. Only the picture has the clip's shape.
    guard let shape = inspection.painted.run(of: elements[text])?.clips.last, !shape.contains(farthest) else {
      return nil
    }
    return inspection.fault(
      .clipped, isError: loss > Tolerance.slight, at: clip, victims: [text], amount: loss,
      "\(inspection.name(of: text)) loses its corners to a round clip",
      hint: "Take the clipped view's size from @ScaledMetric, or give the text more padding.")
  }

  private static func corners(of box: CGRect) -> [CGPoint] {
    [UnitPoint.topLeading, .topTrailing, .bottomLeading, .bottomTrailing].map { $0.point(in: box) }
  }
}
