import SwiftUI

/// Content past the cell or past a fixed frame, with no scroll view to reach it. What was offset, and what decorates,
/// may lie anywhere.
enum OverflowRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    let searches = Axis.allCases.map { OverflowSearch(inspection: inspection, axis: $0) }
    var faults: [Fault] = []
    for index in inspection.elements.indices where inspection.elements[index].isVisible {
      for search in searches {
        if let fault = search.fault(of: index) { faults.append(fault) }
      }
    }
    return faults
  }

  static func hintForTooLarge(along axis: Axis) -> String {
    switch axis {
    case .vertical: "Put the content in a ScrollView."
    case .horizontal: "Use maxWidth for a fixed width, or turn the row into a column when it does not fit."
    }
  }
}

/// The rule along one axis.
private final class OverflowSearch {
  /// An overflow of no more points than this is not reported.
  private static let allowedExcess: CGFloat = 1
  /// A smaller shape, such as a dot or a line, is a mere anchor for its label.
  private static let smallestPlate: CGFloat = 16

  let inspection: Inspection
  let axis: Axis
  /// Many texts may ask about one container.
  private var innermostByContainer: [Int: Int] = [:]

  init(inspection: Inspection, axis: Axis) {
    self.inspection = inspection
    self.axis = axis
  }

  private var elements: [Element] { inspection.elements }

  /// Goes outwards from the element, to the first ancestor that excuses it or that it overflows, or else to the screen.
  func fault(of index: Int) -> Fault? {
    let isContent = isContent(index)
    guard isContent || isBox(index) else { return nil }
    if let pushedOut = fault(ofPositioned: index) { return pushedOut }
    var isLayered = elements[index].layers > 0
    for ancestor in inspection.ancestors(of: index) {
      if excuses(ancestor, index) { return nil }
      if isContent, confines(ancestor, index) {
        let amount = excess(of: index, over: elements[ancestor].frame)
        if amount > Self.allowedExcess { return fault(of: index, pastFrame: ancestor, by: amount) }
      }
      if elements[ancestor].kind == .zstack { isLayered = true }
    }

    guard elements[index].displacements == 0 else { return nil }
    let amount = excess(of: index, over: inspection.bounds)
    guard amount > Self.allowedExcess else { return nil }
    let isDecoration = isLayered && !isReadOrTapped(index)
    return isDecoration ? nil : fault(of: index, pastScreenBy: amount)
  }

  /// Text that `position` leaves partly on the screen. What is wholly off it is waiting there on purpose.
  private func fault(ofPositioned index: Int) -> Fault? {
    guard elements[index].positions > 0 else { return nil }
    let element = elements[index]
    guard element.positions == element.displacements, element.text != nil else { return nil }
    let amount = excess(of: index, over: inspection.bounds)
    guard amount > Tolerance.slight, inspection.ink(of: index).intersects(inspection.bounds) else { return nil }
    let isWindowed = inspection.ancestors(of: index).contains {
      elements.scrolls($0, along: axis) || elements[$0].kind == .clip
    }
    guard !isWindowed else { return nil }
    return inspection.fault(
      .overflow, isError: false, at: index, amount: amount,
      "\(inspection.name(of: index)) is positioned \(amount.rounded(.up).label) pt past the screen",
      hint: "Take the position from the container's size, or use an alignment.")
  }

  /// How far the element's ink reaches past `limit`. The frame is tried first, since ink is costly.
  private func excess(of index: Int, over limit: CGRect) -> CGFloat {
    guard elements[index].frame.excess(over: limit, along: axis) > Tolerance.rounding else { return 0 }
    return inspection.ink(of: index).excess(over: limit, along: axis)
  }

  /// A text, a control, or an image that is neither a background nor an overlay.
  private func isContent(_ index: Int) -> Bool {
    switch elements[index].kind {
    case .text, .control: true
    case .image: elements[index].layers == 0
    default: false
    }
  }

  private func isBox(_ index: Int) -> Bool {
    let stack: Element.Kind = axis == .horizontal ? .hstack : .vstack
    return elements[index].kind == stack || elements.isFrame(index, along: axis)
  }

  private func isReadOrTapped(_ index: Int) -> Bool {
    elements[index].kind == .control || !inspection.texts(in: index).isEmpty
  }

  /// Whether the element can be scrolled to, was moved on purpose, or is cut by a clip. What a clip cuts is the clipped
  /// rule's business, or is cropped on purpose.
  private func excuses(_ ancestor: Int, _ index: Int) -> Bool {
    if elements.scrolls(ancestor, along: axis) { return true }
    if elements[ancestor].displacements < elements[index].displacements { return true }
    guard let clip = elements[ancestor].clip else { return false }
    return excess(of: index, over: clip) > 0
  }

  /// Whether the element is meant to stay inside the ancestor.
  private func confines(_ ancestor: Int, _ index: Int) -> Bool {
    guard isFrame(ancestor, inLayerOf: index) || isPlate(ancestor, under: index) else { return false }
    return length(of: ancestor) > 0
  }

  private func isFrame(_ candidate: Int, inLayerOf index: Int) -> Bool {
    elements.isFrame(candidate, along: axis) && elements[candidate].layers == elements[index].layers
  }

  /// Whether `overlay` lays the text on a shape of fixed size, which then serves as its frame.
  private func isPlate(_ overlay: Int, under text: Int) -> Bool {
    guard elements[overlay].kind == .overlay, elements[text].layers == elements[overlay].layers + 1 else {
      return false
    }
    let plate = elements[overlay].frame
    guard plate.shorterSide >= Self.smallestPlate, plate.contains(elements[text].frame.center) else { return false }
    let base = overlay + 1
    return elements.isFrame(base, along: axis) && inspection.descendants(of: base).allSatisfy { elements[$0].isFill }
  }

  private func fault(of index: Int, pastFrame frame: Int, by amount: CGFloat) -> Fault? {
    // An icon that outgrows its slot harms nothing until it meets text, which the overlap rule finds.
    guard elements[index].kind != .image else { return nil }
    let hint =
      switch axis {
      case .vertical: "Use minHeight for the fixed height, or a ScrollView."
      case .horizontal: "Use minWidth for the fixed width, or let the text wrap."
      }
    return inspection.fault(
      .overflow, isError: !inspection.isSlight(amount, along: axis, of: index), at: frame, victims: [index],
      amount: amount, "\(inspection.name(of: index)) reaches \(amount.rounded(.up).label) pt past its frame", hint: hint
    )
  }

  private func fault(of index: Int, pastScreenBy amount: CGFloat) -> Fault {
    let oversized = innermostOversized(near: index)
    let frame = fixedFrame(around: oversized)
    var named = oversized
    if let frame, isLargerThanScreen(frame) { named = frame }

    // What is too wide is centred, so each side has half of the font's error.
    let dependsOnFont = axis == .horizontal && elements[named].kind != .frame && inspection.holdsEstimatedText(named)
    let fontError = dependsOnFont ? inspection.bounds.width * TextRules.widthError / 2 : 0
    let hint = OverflowRule.hintForTooLarge(along: axis)
    return inspection.fault(
      .overflow, isError: amount > max(Tolerance.slight, fontError), at: frame ?? oversized, victims: [index],
      amount: amount, "\(inspection.name(of: named)) reaches \(amount.rounded(.up).label) pt past the screen",
      hint: hint)
  }

  /// The blame goes to the innermost text or container that is too large by itself, or with none, to the element.
  private func innermostOversized(near index: Int) -> Int {
    let outer = inspection.lineage(index).first(where: isLargerThanScreen) ?? index
    if let known = innermostByContainer[outer] { return known }
    let inner = inspection.descendants(of: outer).last { candidate in
      guard isLargerThanScreen(candidate), elements[candidate].layers == elements[outer].layers else { return false }
      return elements[candidate].text != nil || !inspection.descendants(of: candidate).isEmpty
    }
    innermostByContainer[outer] = inner ?? outer
    return inner ?? outer
  }

  /// What is inside a fixed frame has its size or its place from that frame, so all of it is one fault.
  private func fixedFrame(around index: Int) -> Int? {
    inspection.lineage(index).first { candidate in
      guard isFrame(candidate, inLayerOf: index) else { return false }
      let isOutgrown = length(of: index) > length(of: candidate) + Self.allowedExcess
      return isOutgrown || isLargerThanScreen(candidate)
    }
  }

  private func length(of index: Int) -> CGFloat { elements[index].frame.size[axis] }

  private func isLargerThanScreen(_ index: Int) -> Bool {
    length(of: index) > inspection.bounds.size[axis] + Tolerance.rounding
  }
}
