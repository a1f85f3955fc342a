import SwiftUI

/// Text cut by a clip, other than along a scrolling axis.
enum ClippedRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    let cuts = straightCuts(in: inspection)
    return cuts
      + inspection.texts.filter { text in !cuts.contains { $0.victims == [text] } }.compactMap {
        roundCut(of: $0, in: inspection)
      }
  }

  /// Text that fits the box around a circle, but not the circle.
  private static func roundCut(of index: Int, in inspection: Inspection) -> Fault? {
    let elements = inspection.elements
    guard
      let current = inspection.lineage(index).first(where: { elements[$0].clip != nil }),
      elements[current].kind == .clip, let clip = elements[current].clip, abs(clip.width - clip.height) < 0.5,
      elements[index].displacements == elements[current].displacements
    else { return nil }
    func corners(_ box: CGRect) -> [CGPoint] {
      [UnitPoint.topLeading, .topTrailing, .bottomLeading, .bottomTrailing].map { $0.point(in: box) }
    }
    func excess(_ point: CGPoint) -> CGFloat { hypot(point.x - clip.midX, point.y - clip.midY) - clip.width / 2 }
    guard corners(elements[index].frame).contains(where: { excess($0) > 0 }) else { return nil }
    // Most letters do not fill the corners of their boxes.
    let points = (elements[index].ink?() ?? []).flatMap {
      corners($0.insetBy(dx: $0.width * 0.15, dy: $0.height * 0.15))
    }
    guard let worst = points.max(by: { excess($0) < excess($1) }), excess(worst) > 0.5,
      inspection.painted.run(of: elements[index])?.clips.last?.contains(worst) == false
    else { return nil }
    return inspection.fault(
      .clipped, isError: excess(worst) > 1.5, at: current, victims: [index], amount: excess(worst),
      "\(inspection.name(of: index)) loses its corners to a round clip",
      hint: "Take the clipped view's size from @ScaledMetric, or give the text more padding.")
  }

  private static func straightCuts(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    return inspection.texts.flatMap { index in
      Axis.allCases.compactMap { axis -> Fault? in
        var ancestor = elements[index].parent
        while let current = ancestor, !elements[current].scrolls(along: axis) {
          ancestor = elements[current].parent
          guard let clip = elements[current].clip, elements[index].frame.excess(over: clip, along: axis) > 0.5 else {
            continue
          }
          let ink = inspection.ink(of: index)
          let excess = ink.excess(over: clip, along: axis)
          // Text that was moved wholly out of a clip is hidden on purpose, as in a ticker or a collapsed panel.
          guard excess > 0.5, !clip.isEmpty, !hasTwin(index, outside: current, in: inspection),
            !slides(index, in: current, along: axis, in: inspection),
            ink.intersects(clip) || elements[index].displacements == elements[current].displacements
          else { continue }
          return inspection.fault(
            .clipped, isError: !inspection.isSlight(excess, along: axis, of: index), at: current, victims: [index],
            amount: excess,
            "\(inspection.name(of: index)) loses \(excess.rounded(.up).label) pt to a clip",
            hint:
              "Let the clipped view grow: use \(axis == .vertical ? "minHeight for a fixed height" : "maxWidth for a fixed width")."
          )
        }
        return nil
      }
    }
  }

  /// Whether the text is on something as large as the clip that was moved, as a swiped row or a page is. A moved badge
  /// is smaller, and is not meant to be cut.
  private static func slides(_ index: Int, in clip: Int, along axis: Axis, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    guard
      let moved = inspection.lineage(index).last(where: { elements[$0].displacements > elements[clip].displacements })
    else { return false }
    let frame = elements[moved].frame
    let window = elements[clip].frame
    let hangsOnOneSide = frame.start(axis) > window.start(axis) + 0.5 || frame.end(axis) < window.end(axis) - 0.5
    return frame.size[axis] >= window.size[axis] - 0.5 && hangsOnOneSide
  }

  /// A cut copy over the same text colours a part of it, as in a progress bar or a rating.
  private static func hasTwin(_ index: Int, outside clip: Int, in inspection: Inspection) -> Bool {
    let text = inspection.elements[index]
    let clipped = inspection.descendants(of: clip)
    return inspection.texts.contains {
      let other = inspection.elements[$0]
      return !clipped.contains($0) && other.text?.string == text.text?.string && other.frame.contains(text.frame.center)
    }
  }
}
