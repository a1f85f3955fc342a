import SwiftUI

/// A cell's elements, and the questions that rules ask about them.
///
/// An element goes by its index. Each comes directly before its descendants, and apart from `zIndex` a later one is
/// painted over an earlier one.
struct Inspection {
  /// The ascent of each text, by its position in the structure.
  typealias Ascents = [StableHash: CGFloat]

  /// The elements around one, innermost first.
  struct Ancestors: Sequence, IteratorProtocol {
    fileprivate let elements: [ProofsheetLayout.Element]
    fileprivate var current: Int

    mutating func next() -> Int? {
      guard let parent = elements[current].parent else { return nil }
      current = parent
      return parent
    }
  }

  let cell: Cell
  let elements: [Element]
  let bounds: CGRect
  let minimumTarget: CGFloat
  /// The ascents at a very different type size. The first call lays out another cell.
  let otherAscents: () throws -> Ascents
  /// The visible texts with something in them.
  let texts: [Int]
  let painted: PaintedText

  let nodes: ElementNodes
  private let sources: SourceTexts
  /// For each element, the index after its last descendant.
  private let ends: [Int]
  /// For each index, and for the end, how many of `texts` come before it.
  private let textCounts: [Int]

  @MainActor init(
    _ cell: Cell, sources: SourceTexts, minimumTarget: CGFloat, otherAscents: @escaping () throws -> Ascents
  ) {
    let elements = cell.elements
    self.cell = cell
    self.elements = elements
    self.sources = sources
    self.minimumTarget = minimumTarget
    self.otherAscents = otherAscents
    bounds = CGRect(origin: .zero, size: cell.size)
    painted = PaintedText { cell.scene.painted(scale: cell.variant.scale).items }
    nodes = ElementNodes(cell.scene)

    var texts: [Int] = []
    var textCounts = [0]
    var ends = elements.indices.map { $0 + 1 }
    for index in elements.indices {
      if elements[index].isVisible, elements[index].text?.string.isEmpty == false { texts.append(index) }
      textCounts.append(texts.count)
    }
    for index in elements.indices.reversed() {
      if let parent = elements[index].parent { ends[parent] = max(ends[parent], ends[index]) }
    }
    self.texts = texts
    self.textCounts = textCounts
    self.ends = ends
  }

  func ancestors(of index: Int) -> Ancestors { Ancestors(elements: elements, current: index) }

  /// The element, and then its ancestors.
  func lineage(_ index: Int) -> [Int] { Array(sequence(first: index) { elements[$0].parent }) }

  func descendants(of index: Int) -> Range<Int> { index + 1..<ends[index] }

  /// Those of `texts` that are the element or are inside it.
  func texts(in index: Int) -> ArraySlice<Int> { texts[textCounts[index]..<textCounts[ends[index]]] }

  /// The texts just before and after an element. What it can meet is written near it, and a rule that looked further
  /// would not be linear.
  func texts(beside index: Int) -> [Int] {
    Array(
      texts[..<textCounts[index]].suffix(Tolerance.neighbours)
        + texts[textCounts[ends[index]]...].prefix(Tolerance.neighbours))
  }

  /// The texts and controls that the user wrote in a range of elements.
  func content(in range: Range<Int>) -> [Int] {
    range.filter { index in
      let element = elements[index]
      return element.isVisible && !element.isChrome
        && (element.kind == .control || element.text?.string.isEmpty == false)
    }
  }

  /// Whether the ancestor is a `background` modifier, and the element is in what it puts behind its view.
  func isInBackground(_ index: Int, of ancestor: Int) -> Bool {
    let first = ancestor + 1
    return elements[ancestor].kind == .background && elements[first].layers > elements[ancestor].layers
      && index < ends[first]
  }

  /// The line to mend, and a name for the place that is the same for every use of that code.
  func origin(of index: Int) -> (line: SourceLine?, key: String) {
    guard let line = elements[index].source?.line else { return (nil, elements[index].position.hex) }
    guard let helper = sources[line.file].helper(calledAt: line.line) else { return (line, line.description) }
    // The modifiers after the call have its line too, and the views inside it tell the helper's parts apart.
    let holders = ancestors(of: index).prefix { elements[$0].source?.line == line }
    let path = holders.filter { !elements[$0].isModifier }.map { "\(textCounts[index] - textCounts[$0])" }
    return (helper, "\(helper) \(path.joined(separator: " "))")
  }

  /// The box around what the element paints, or else its frame.
  func ink(of index: Int) -> CGRect {
    guard let boxes = elements[index].ink?() else { return elements[index].frame }
    return boxes.reduce(CGRect.null) { $0.union($1) }
  }

  /// Such as "“Reset”" or "the row “toolbar”".
  func name(of index: Int) -> String {
    let element = elements[index]
    if let text = element.text { return Excerpt(text.string).quoted }
    if let identifier = element.identifier { return "the \(element.noun) \(Excerpt(identifier).quoted)" }
    guard let text = texts(in: index).first.flatMap({ elements[$0].text }) else { return "the \(element.noun)" }
    return "the \(element.noun) with \(Excerpt(text.string).quoted)"
  }

  /// A fault that is blamed on `guilty`, which by default is its only victim too. Faults of one kind that blame the
  /// same view in the source have the same cause, in whichever cell they are.
  func fault(
    _ kind: FaultKind, isError: Bool, at guilty: Int, victims: [Int]? = nil, amount: CGFloat = 0, _ message: String,
    hint: String
  ) -> Fault {
    let victims = victims ?? [guilty]
    let place = origin(of: guilty).key
    return Fault(
      kind: kind,
      isError: isError,
      message: message.prefix(1).uppercased() + message.dropFirst(),
      hint: hint,
      guilty: guilty,
      victims: victims,
      cause: "\(kind.rawValue) \(elements[guilty].kind) \(place)",
      amount: amount,
      boxes: victims.map { elements[$0].frame })
  }

  /// Whether the element is or holds a text whose width may differ on iOS.
  func holdsEstimatedText(_ index: Int) -> Bool {
    texts(in: index).prefix(Tolerance.neighbours).contains { elements[$0].text?.hasEstimatedWidth == true }
  }

  /// Whether an excess could be the stand-in font's doing, and so not be there on iOS.
  func isSlight(_ excess: CGFloat, along axis: Axis, of index: Int) -> Bool {
    let dependsOnFont = axis == .horizontal && elements[index].text?.hasEstimatedWidth == true
    let fontError = dependsOnFont ? elements[index].frame.width * TextRules.widthError : 0
    return excess <= max(Tolerance.slight, fontError)
  }
}

extension Element {
  var ascent: CGFloat? { text?.baselines.first.map { $0 - frame.minY } }

  /// Whether this is a shape or a colour.
  var isFill: Bool { kind == .shape || kind == .color }

  var isModifier: Bool { [.frame, .padding, .background, .overlay, .clip].contains(kind) }

  fileprivate var noun: String {
    switch kind {
    case .hstack: "row"
    case .vstack: "column"
    case .scrollView: "scroll view"
    default: kind.rawValue
    }
  }
}

// Rules ask these of every element's ancestors, and a method of the element would copy it out of the array.
extension [Element] {
  /// Whether it is a frame that is fixed or capped on the axis.
  func isFrame(_ index: Int, along axis: Axis) -> Bool {
    self[index].kind == .frame && self[index].axes.contains(Axis.Set(axis))
  }

  func scrolls(_ index: Int, along axis: Axis) -> Bool {
    self[index].kind == .scrollView && self[index].axes.contains(Axis.Set(axis))
  }
}

extension CGRect {
  var shorterSide: CGFloat { Swift.min(width, height) }
  var isNearlySquare: Bool { abs(width - height) < Tolerance.rounding }

  /// How far this reaches past `limit` at its worse end.
  func excess(over limit: CGRect, along axis: Axis) -> CGFloat {
    guard !isNull else { return 0 }
    return Swift.max(0, limit.start(axis) - start(axis), end(axis) - limit.end(axis))
  }
}
