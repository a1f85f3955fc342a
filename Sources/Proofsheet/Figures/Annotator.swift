import SwiftUI

/// Collects the lines and labels that explain one cell.
@MainActor struct Annotator {
  private static let frameColor = RGBA(hex: 0x0A7AFF)
  private static let baselineColor = RGBA(hex: 0xF0264F)
  private static let hairline: CGFloat = 0.5
  private static let dashed = StrokeStyle(lineWidth: 1, dash: [4, 3])

  private enum Opacity {
    static let outline = 0.8
    static let takenSize = 0.12
  }

  /// Ink as tall as this is a picture or a long text, which labels could not keep off.
  private static let tallestAvoidedInk: CGFloat = 120
  private static let baselineOverhang: CGFloat = 3
  /// How far the centre of a size's label is from the box's top or bottom, and from its side.
  private static let labelRise: CGFloat = 9
  private static let labelIndent: CGFloat = 40

  let elements: [Element]
  private let bounds: CGRect
  private let typesetter: Typesetter
  private var lines: [DrawItem] = []
  private var labels: LabelPlacer

  init(_ cell: Cell) throws {
    elements = cell.elements
    bounds = CGRect(origin: .zero, size: cell.size)
    typesetter = try Typesetter(appearance: cell.appearance, scale: cell.variant.scale)
    let inkBounds = elements.compactMap { $0.ink?().reduce(CGRect.null) { $0.union($1) } }
    let inked = inkBounds.filter { !$0.isNull && $0.height < Self.tallestAvoidedInk }
    labels = LabelPlacer(in: bounds, avoiding: inked, typesetter: typesetter)
  }

  var items: [DrawItem] { lines + labels.items }
  var labelBoxes: [CGRect] { labels.boxes }

  mutating func outlineFrames() {
    let inset = Self.hairline / 2
    let frames = elements.filter(\.isOutlined).map(\.frame).uniqued()
    let outlines = frames.map { $0.snapped(toScale: typesetter.scale).insetBy(dx: inset, dy: inset) }
    let path = Path { $0.addRects(outlines.filter { !$0.isNull }) }
    lines.append(.stroke(path, .color(Self.frameColor.faded(Opacity.outline)), StrokeStyle(lineWidth: Self.hairline)))
  }

  mutating func drawBaselines() {
    var path = Path()
    for element in elements {
      let left = element.frame.minX - Self.baselineOverhang
      let right = element.frame.maxX + Self.baselineOverhang
      for baseline in element.text?.baselines ?? [] {
        let y = baseline + Self.hairline / 2
        path.addLines([CGPoint(x: left, y: y), CGPoint(x: right, y: y)])
      }
    }
    lines.append(.stroke(path, .color(Self.baselineColor), StrokeStyle(lineWidth: Self.hairline)))
  }

  /// Draws the size that a view was offered, dashed, around the size that it took.
  mutating func explainSize(of index: Int) throws {
    let element = elements[index]
    let taken = element.frame
    let offered = offeredBox(of: index)
    let offerColor = Theme.guide.rgba(in: EnvironmentValues())
    lines += [
      .fill(Path(taken), .color(Self.frameColor.faded(Opacity.takenSize))),
      .stroke(Path(taken), .color(Self.frameColor), StrokeStyle(lineWidth: 1)),
      .stroke(Path(offered.insetBy(dx: -1, dy: -1)), .color(offerColor), Self.dashed),
    ]

    // The offer's label prefers the top and the other the bottom, so that both fit where the boxes coincide.
    let rise = Self.labelRise
    let offer = [element.offeredWidth, element.offeredHeight].map { $0?.label ?? "any" }.joined(separator: " × ")
    try addSizeLabel(
      "offered \(offer)", color: offerColor, to: offered,
      levels: [offered.minY - rise, offered.maxY + rise, offered.minY + rise, offered.midY])
    try addSizeLabel(
      "took \(taken.width.label) × \(taken.height.label)", color: Self.frameColor, to: taken,
      levels: [taken.maxY + rise, taken.minY - rise, taken.maxY - rise, taken.midY])
  }

  /// An offer has no place of its own, so it is centred on the view and then moved into the nearest container that
  /// holds it.
  private func offeredBox(of index: Int) -> CGRect {
    let element = elements[index]
    let size = CGSize(
      width: min(element.offeredWidth ?? element.frame.width, Limits.length),
      height: min(element.offeredHeight ?? element.frame.height, Limits.length))
    let lineage = sequence(first: element) { inner in inner.parent.map { elements[$0] } }
    let container = lineage.first {
      $0.frame.width.looksAtLeast(size.width) && $0.frame.height.looksAtLeast(size.height)
    }
    let room = container?.frame ?? bounds
    var box = CGRect(center: element.frame.center, size: size)
    for axis in Axis.allCases where room.size[axis].looksAtLeast(size[axis]) {
      box.origin[axis] = box.origin[axis].clamped(room.start(axis), room.end(axis) - size[axis])
    }
    return box
  }

  /// Tries each level in turn: at the middle of the box, then near its sides.
  private mutating func addSizeLabel(_ text: String, color: RGBA, to box: CGRect, levels: [CGFloat]) throws {
    let places = [box.midX, box.maxX - Self.labelIndent, box.minX + Self.labelIndent]
    let spots = levels.flatMap { y in places.map { CGPoint(x: $0, y: y) } }
    try labels.add(text, color: color, near: spots)
  }
}

extension Element {
  /// False for an empty view, and for a modifier whose frame only repeats its content's.
  var isOutlined: Bool { ![.background, .overlay, .clip].contains(kind) && !frame.isEmpty }
}
