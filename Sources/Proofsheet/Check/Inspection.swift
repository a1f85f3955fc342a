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

  let elements: [Element]
  let bounds: CGRect
  let minimumTarget: CGFloat
  /// The ascents at a very different type size. The first call lays out another cell.
  let otherAscents: () throws -> Ascents
  /// The visible texts with something in them.
  let texts: [Int]
  let painted: PaintedText

  @MainActor init(_ cell: Cell, minimumTarget: CGFloat, otherAscents: @escaping () throws -> Ascents) {
    let elements = cell.elements
    self.elements = elements
    self.minimumTarget = minimumTarget
    self.otherAscents = otherAscents
    bounds = CGRect(origin: .zero, size: cell.size)
    texts = elements.indices.filter { elements[$0].isVisible && elements[$0].text?.string.isEmpty == false }
    painted = PaintedText { cell.scene.painted(scale: cell.variant.scale).items }
  }

  func ancestors(of index: Int) -> Ancestors { Ancestors(elements: elements, current: index) }

  /// The element, and then its ancestors.
  func lineage(_ index: Int) -> [Int] { Array(sequence(first: index) { elements[$0].parent }) }

  func descendants(of index: Int) -> Range<Int> {
    let depth = elements[index].depth
    return elements[(index + 1)...].prefix { $0.depth > depth }.indices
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
    let textsInside = descendants(of: index).lazy.compactMap { elements[$0].text }
    guard let text = textsInside.first else { return "the \(element.noun)" }
    return "the \(element.noun) with \(Excerpt(text.string).quoted)"
  }

  /// A fault that is blamed on `guilty`, which by default is its only victim too. Faults of one kind that blame the
  /// same view in the source have the same cause, in whichever cell they are.
  func fault(
    _ kind: Finding.Kind, isError: Bool, at guilty: Int, victims: [Int]? = nil, amount: CGFloat = 0, _ message: String,
    hint: String
  ) -> Fault {
    let victims = victims ?? [guilty]
    let place = elements[guilty].source?.line.description ?? elements[guilty].position.hex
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
    ([index] + descendants(of: index)).contains { elements[$0].text?.hasEstimatedWidth == true }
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

  /// Whether this is a frame that is fixed or capped on the axis.
  func isFrame(along axis: Axis) -> Bool { kind == .frame && axes.contains(Axis.Set(axis)) }
  func scrolls(along axis: Axis) -> Bool { kind == .scrollView && axes.contains(Axis.Set(axis)) }

  fileprivate var noun: String {
    switch kind {
    case .hstack: "row"
    case .vstack: "column"
    case .scrollView: "scroll view"
    default: kind.rawValue
    }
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
