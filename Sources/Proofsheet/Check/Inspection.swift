import SwiftUI

protocol Rule: SendableMetatype {
  static func faults(in inspection: Inspection) throws -> [Fault]
}

/// What a rule found in one cell.
struct Fault {
  var kind: Finding.Kind
  var isError: Bool
  var message: String
  var hint: String
  /// The element to mend, and those that suffer.
  var guilty: Int
  var victims: [Int]
  /// Equal for faults that one change to the source would mend.
  var cause: String
  var amount: CGFloat
  var boxes: [CGRect]
  var source: SourceLine?

  var weight: (Int, Int, CGFloat) { (isError ? 1 : 0, kind.rank, amount) }

  /// Outlines around what is wrong, kept inside the cell.
  @MainActor func mark(in cell: Cell) -> [DrawItem] {
    var environment = EnvironmentValues()
    environment.colorScheme = cell.appearance
    let color = (isError ? Theme.error : Theme.caution).rgba(in: environment)
    let bounds = CGRect(origin: .zero, size: cell.size).insetBy(dx: 1, dy: 1)
    return boxes.map { $0.insetBy(dx: -2, dy: -1).intersection(bounds) }.filter { !$0.isEmpty }.map {
      .stroke(Path(roundedRect: $0, cornerRadius: 3), .color(color), StrokeStyle(lineWidth: 1.5))
    }
  }
}

/// A cell's elements, and the questions that rules ask about them.
struct Inspection {
  let elements: [Element]
  let bounds: CGRect
  let minimumTarget: CGFloat
  /// Each text's ascent at a very different type size, by position.
  let otherAscents: () throws -> [StableHash: CGFloat]
  /// The visible texts with something in them.
  let texts: [Int]
  let painted: PaintedText

  @MainActor init(_ cell: Cell, minimumTarget: CGFloat, otherAscents: @escaping () throws -> [StableHash: CGFloat]) {
    let elements = cell.elements
    self.elements = elements
    bounds = CGRect(origin: .zero, size: cell.size)
    self.minimumTarget = minimumTarget
    self.otherAscents = otherAscents
    painted = PaintedText {
      var pen = Pen(scale: cell.variant.scale)
      cell.root.draw(with: &pen)
      return pen.items
    }
    texts = elements.indices.filter { elements[$0].isVisible && elements[$0].text?.string.isEmpty == false }
  }

  /// The element, and then its ancestors.
  func lineage(_ index: Int) -> [Int] { Array(sequence(first: index) { elements[$0].parent }) }

  func descendants(of index: Int) -> Range<Int> {
    index + 1..<index + 1 + elements[(index + 1)...].prefix { $0.depth > elements[index].depth }.count
  }

  func ink(of index: Int) -> CGRect {
    elements[index].ink?().reduce(CGRect.null) { $0.union($1) } ?? elements[index].frame
  }

  /// Such as "“Reset”" or "the row “toolbar”".
  func name(of index: Int) -> String {
    let element = elements[index]
    if let text = element.text { return Switch.quoted(text.string) }
    let noun = [.hstack: "row", .vstack: "column", .scrollView: "scroll view"][element.kind] ?? element.kind.rawValue
    if let identifier = element.identifier { return "the \(noun) \(Switch.quoted(identifier))" }
    return "the \(noun)"
      + (descendants(of: index).lazy.compactMap { elements[$0].text }.first.map { " with \(Switch.quoted($0.string))" }
        ?? "")
  }

  func fault(
    _ kind: Finding.Kind, isError: Bool, at guilty: Int, victims: [Int]? = nil, amount: CGFloat = 0, _ message: String,
    hint: String
  ) -> Fault {
    let place = elements[guilty].source?.line.description ?? elements[guilty].position.hex
    return Fault(
      kind: kind, isError: isError, message: message.prefix(1).uppercased() + message.dropFirst(), hint: hint,
      guilty: guilty,
      victims: victims ?? [guilty], cause: "\(kind.rawValue) \(elements[guilty].kind) \(place)", amount: amount,
      boxes: (victims ?? [guilty]).map { elements[$0].frame })
  }

  /// Whether an excess could be the stand-in font's doing, and so not be there on iOS.
  func isSlight(_ excess: CGFloat, along axis: Axis, of index: Int) -> Bool {
    excess
      <= max(
        1.5, axis == .horizontal && elements[index].text != nil ? elements[index].frame.width * TextRules.widthError : 0
      )
  }
}

extension Element {
  var ascent: CGFloat? { text?.baselines.first.map { $0 - frame.minY } }

  /// Whether this is a frame that is fixed or capped on the axis.
  func isFrame(along axis: Axis) -> Bool { kind == .frame && axes.contains(Axis.Set(axis)) }
  func scrolls(along axis: Axis) -> Bool { kind == .scrollView && axes.contains(Axis.Set(axis)) }
}

extension CGRect {
  /// How far this reaches past `limit` at its worse end.
  func excess(over limit: CGRect, along axis: Axis) -> CGFloat {
    isNull ? 0 : Swift.max(0, limit.start(axis) - start(axis), end(axis) - limit.end(axis))
  }
}
