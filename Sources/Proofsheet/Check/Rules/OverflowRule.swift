import SwiftUI

/// Content past the cell or past a fixed frame, with no scroll view to reach it. What was offset, and what decorates,
/// may lie anywhere.
enum OverflowRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    var faults: [Fault] = []
    for (index, element) in inspection.elements.enumerated() where element.isVisible {
      for axis in Axis.allCases {
        let isContent = element.text != nil || element.kind == .control || element.kind == .image && element.layers == 0
        let isBox =
          element.kind == (axis == .horizontal ? .hstack : .vstack)
          || element.isFrame(along: axis)
        if isContent || isBox, let fault = fault(of: index, isContent: isContent, along: axis, in: inspection) {
          faults.append(fault)
        }
      }
    }
    return faults
  }

  /// Whether `overlay` lays the text on a shape of fixed size, which then serves as its frame.
  private static func isPlate(_ overlay: Int, under text: Int, along axis: Axis, in inspection: Inspection) -> Bool {
    let elements = inspection.elements
    guard elements[overlay].kind == .overlay, elements[text].layers == elements[overlay].layers + 1,
      elements[overlay + 1].isFrame(along: axis), elements[overlay].frame.contains(elements[text].frame.center),
      // A dot or a line is a mere anchor for its label.
      min(elements[overlay].frame.width, elements[overlay].frame.height) >= 16
    else { return false }
    return inspection.descendants(of: overlay + 1).allSatisfy { [.shape, .color].contains(elements[$0].kind) }
  }

  private static func fault(of index: Int, isContent: Bool, along axis: Axis, in inspection: Inspection) -> Fault? {
    let elements = inspection.elements
    let element = inspection.elements[index]
    func excess(over limit: CGRect) -> CGFloat {
      element.frame.excess(over: limit, along: axis) > 0.5
        ? inspection.ink(of: index).excess(over: limit, along: axis) : 0
    }
    var ancestor = element.parent
    var isLayered = element.layers > 0
    while let current = ancestor {
      let frame = elements[current]
      // What a clip cuts is the clipped rule's business, or is cropped on purpose.
      if frame.scrolls(along: axis) || frame.displacements < element.displacements
        || frame.clip.map({ excess(over: $0) > 0 }) == true
      {
        return nil
      }
      if isContent,
        frame.isFrame(along: axis) && frame.layers == element.layers
          || isPlate(current, under: index, along: axis, in: inspection),
        frame.frame.size[axis] > 0,
        case let amount = excess(over: frame.frame), amount > 1
      {
        // An icon that outgrows its slot harms nothing until it meets text, which the overlap rule finds.
        guard element.kind != .image else { return nil }
        return inspection.fault(
          .overflow, isError: !inspection.isSlight(amount, along: axis, of: index), at: current, victims: [index],
          amount: amount,
          "\(inspection.name(of: index)) reaches \(amount.rounded(.up).label) pt past its frame",
          hint: axis == .vertical
            ? "Use minHeight for the fixed height, or a ScrollView."
            : "Use minWidth for the fixed width, or let the text wrap.")
      }
      ancestor = frame.parent
      isLayered = isLayered || frame.kind == .zstack
    }
    let amount = element.displacements > 0 ? 0 : excess(over: inspection.bounds)
    guard amount > 1,
      !isLayered || element.text != nil || element.kind == .control
        || inspection.descendants(of: index).contains(where: { elements[$0].text != nil })
    else { return nil }
    // The blame goes to the innermost view that is too large by itself.
    func isTooLarge(_ candidate: Int) -> Bool {
      elements[candidate].frame.size[axis] > inspection.bounds.size[axis] + 0.5
    }
    let top = inspection.lineage(index).first(where: isTooLarge) ?? index
    let guilty =
      inspection.descendants(of: top).last {
        isTooLarge($0) && elements[$0].layers == elements[top].layers
          && (elements[$0].text != nil || !inspection.descendants(of: $0).isEmpty)
      } ?? top
    // What is inside a fixed frame has its size or its place from that frame, so all of it is one fault.
    let fixed = inspection.lineage(guilty).first {
      elements[$0].isFrame(along: axis) && elements[$0].layers == elements[guilty].layers
        && (isTooLarge($0) || elements[guilty].frame.size[axis] > elements[$0].frame.size[axis] + 1)
    }
    let culprit = fixed.flatMap { isTooLarge($0) ? $0 : nil } ?? guilty
    return inspection.fault(
      .overflow,
      isError: amount
        > max(
          1.5,
          axis == .horizontal && elements[culprit].kind != .frame
            ? inspection.bounds.width * TextRules.widthError / 2 : 0),
      at: fixed ?? guilty, victims: [index], amount: amount,
      "\(inspection.name(of: culprit)) reaches \(amount.rounded(.up).label) pt past the screen",
      hint: axis == .vertical
        ? "Put the content in a ScrollView."
        : "Use maxWidth for a fixed width, or turn the row into a column when it does not fit.")
  }
}
