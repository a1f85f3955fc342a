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
          guard excess > 0.5, !clip.isEmpty,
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
}
