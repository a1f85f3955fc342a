import SwiftUI

/// Text cut by a clip, other than along a scrolling axis.
enum ClippedRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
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
    let (frame, window) = (elements[moved].frame, elements[clip].frame)
    let hangsOnOneSide = frame.start(axis) > window.start(axis) + 0.5 || frame.end(axis) < window.end(axis) - 0.5
    return frame.size[axis] >= window.size[axis] - 0.5 && hangsOnOneSide
  }

  /// A cut copy over the same text colours a part of it, as in a progress bar or a rating.
  private static func hasTwin(_ index: Int, outside clip: Int, in inspection: Inspection) -> Bool {
    let (text, clipped) = (inspection.elements[index], inspection.descendants(of: clip))
    return inspection.texts.contains {
      let other = inspection.elements[$0]
      return !clipped.contains($0) && other.text?.string == text.text?.string && other.frame.contains(text.frame.center)
    }
  }
}
