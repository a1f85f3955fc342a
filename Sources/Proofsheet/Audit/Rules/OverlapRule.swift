import SwiftUI

/// Glyphs whose ink meets other text or an image.
enum OverlapRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    let elements = inspection.elements
    let inked = (inspection.texts + elements.indices.filter { elements[$0].kind == .image && elements[$0].isVisible })
      .sorted { elements[$0].frame.minY < elements[$1].frame.minY }
    var faults: [Fault] = []
    for (position, first) in inked.enumerated() {
      for second in inked[(position + 1)...].prefix(while: {
        elements[$0].frame.minY < elements[first].frame.maxY - 0.5
      }) where faults.count < 100 {
        let (back, front, shared) = (
          min(first, second), max(first, second), elements[first].frame.intersection(elements[second].frame)
        )
        guard shared.width > 0.5, elements[back].text != nil || elements[front].text != nil,
          !isDeliberate(back, front, shared: shared, in: inspection),
          let depth = depthOfInk(back, front, within: shared, in: inspection)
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
    let (elements, behind) = (inspection.elements, inspection.lineage(back))
    guard let common = inspection.lineage(front).first(where: behind.contains),
      [.background, .overlay, .zstack].contains(elements[common].kind)
    else { return false }
    if elements[common].kind == .background || elements[back].text?.string == elements[front].text?.string {
      return true
    }
    if elements[back].text == nil,
      elements[back].frame.contains(elements[front].frame.center)
        || elements[front].displacements > elements[back].displacements
    {
      return true
    }
    return (back + 1..<front).contains {
      [.color, .shape].contains(elements[$0].kind) && elements[$0].frame.insetBy(dx: -1, dy: -1).contains(shared)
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
