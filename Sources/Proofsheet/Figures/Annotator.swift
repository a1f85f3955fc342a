import SwiftUI

/// Collects the lines and labels that explain one cell.
@MainActor struct Annotator {
  private static let frameColor = RGBA(hex: 0x0A7AFF)
  private static let paddingColor = RGBA(hex: 0x12874A)
  private static let gapColor = RGBA(hex: 0xC75B00)
  private static let baselineColor = RGBA(hex: 0xF0264F)

  let elements: [Element]
  private let bounds: CGRect
  private let typesetter: Typesetter
  /// The boxes around text and symbols, which guides and labels keep off.
  private let inked: [CGRect]
  private var lines: [DrawItem] = []
  private var labels: [(box: CGRect, item: DrawItem)] = []

  init(_ cell: Cell) throws {
    elements = cell.elements
    bounds = CGRect(origin: .zero, size: cell.size)
    typesetter = try Typesetter(appearance: cell.appearance, scale: cell.variant.scale)
    inked = elements.compactMap { $0.ink?().reduce(CGRect.null) { $0.union($1) } }.filter {
      !$0.isNull && $0.height < 120
    }
  }

  var items: [DrawItem] { lines + labels.map(\.item) }

  mutating func outlineFrames() {
    let shown = elements.filter { ![.background, .overlay, .clip].contains($0.kind) && !$0.frame.isEmpty }.map(\.frame)
      .uniqued()
    let path = Path {
      $0.addRects(shown.map { $0.snapped(toScale: typesetter.scale).insetBy(dx: 0.25, dy: 0.25) }.filter { !$0.isNull })
    }
    lines.append(.stroke(path, .color(Self.frameColor.faded(0.8)), StrokeStyle(lineWidth: 0.5)))
  }

  mutating func drawBaselines() {
    let path = Path { path in
      for element in elements {
        for y in element.text?.baselines ?? [] {
          path.addLines([
            CGPoint(x: element.frame.minX - 3, y: y + 0.25), CGPoint(x: element.frame.maxX + 3, y: y + 0.25),
          ])
        }
      }
    }
    lines.append(.stroke(path, .color(Self.baselineColor), StrokeStyle(lineWidth: 0.5)))
  }

  /// Tints each padding and each gap in a stack, and labels those for which there is room, the widest first.
  mutating func measureSpacing() throws {
    var bands: [(box: CGRect, length: CGFloat, color: RGBA)] = []
    let children = Dictionary(grouping: elements.filter { $0.parent != nil }) { $0.parent ?? 0 }
    for (index, element) in elements.enumerated() {
      let outer = element.frame
      let frames = children[index, default: []].map(\.frame)
      if element.kind == .padding, let inner = frames.first {
        bands += [
          (
            CGRect(x: outer.minX, y: outer.minY, width: outer.width, height: inner.minY - outer.minY),
            inner.minY - outer.minY, Self.paddingColor
          ),
          (
            CGRect(x: outer.minX, y: inner.minY, width: inner.minX - outer.minX, height: inner.height),
            inner.minX - outer.minX, Self.paddingColor
          ),
          (
            CGRect(x: outer.minX, y: inner.maxY, width: outer.width, height: outer.maxY - inner.maxY),
            outer.maxY - inner.maxY, Self.paddingColor
          ),
          (
            CGRect(x: inner.maxX, y: inner.minY, width: outer.maxX - inner.maxX, height: inner.height),
            outer.maxX - inner.maxX, Self.paddingColor
          ),
        ]
      } else if let axis = [Element.Kind.hstack: Axis.horizontal, .vstack: .vertical][element.kind] {
        let sorted = frames.sorted { $0.start(axis) < $1.start(axis) }
        for (before, after) in zip(sorted, sorted.dropFirst()) {
          let length = after.start(axis) - before.end(axis)
          let origin = CGPoint(along: axis, before.end(axis), across: outer.start(axis.other))
          bands.append(
            (
              CGRect(origin: origin, size: CGSize(along: axis, length, across: outer.size[axis.other])), length,
              Self.gapColor
            ))
        }
      }
    }
    for band in bands.filter({ $0.length > 0.25 }).sorted(by: { $0.length > $1.length }) {
      lines.append(.fill(Path(band.box), .color(band.color.faded(0.2))))
      let along = [0.5, 0.7, 0.3, 0.88, 0.12].map {
        band.box.width > band.box.height ? UnitPoint(x: $0, y: 0.5) : UnitPoint(x: 0.5, y: $0)
      }
      try label(
        ((band.length * 10).rounded() / 10).label, color: band.color, near: along.map { $0.point(in: band.box) },
        mayCoverInk: false)
    }
  }

  /// Draws the size that a view was offered, dashed, around the size that it took.
  mutating func explainSize(of index: Int) throws {
    let element = elements[index]
    let taken = elements[index].frame
    let size = CGSize(
      width: min(element.offeredWidth ?? taken.width, Limits.length),
      height: min(element.offeredHeight ?? taken.height, Limits.length))
    // The offer has no place of its own, so it is centred on the view and then moved into the container.
    var offered = CGRect(center: taken.center, size: size)
    let room =
      sequence(first: index) { [elements] in elements[$0].parent }.map { elements[$0].frame }.first {
        $0.width >= size.width - 0.5 && $0.height >= size.height - 0.5
      } ?? bounds
    for axis in Axis.allCases where room.size[axis] >= size[axis] - 0.5 {
      offered.origin[axis] = offered.origin[axis].clamped(room.start(axis), room.end(axis) - size[axis])
    }
    let color = Theme.guide.rgba(in: EnvironmentValues())
    lines += [
      .fill(Path(taken), .color(Self.frameColor.faded(0.12))),
      .stroke(Path(taken), .color(Self.frameColor), StrokeStyle(lineWidth: 1)),
      .stroke(Path(offered.insetBy(dx: -1, dy: -1)), .color(color), StrokeStyle(lineWidth: 1, dash: [4, 3])),
    ]
    func spots(_ box: CGRect, _ ys: [CGFloat]) -> [CGPoint] {
      ys.flatMap { y in [box.midX, box.maxX - 40, box.minX + 40].map { CGPoint(x: $0, y: y) } }
    }
    let words = [element.offeredWidth, element.offeredHeight].map { $0?.label ?? "any" }.joined(separator: " × ")
    try label(
      "offered " + words, color: color,
      near: spots(offered, [offered.minY - 9, offered.maxY + 9, offered.minY + 9, offered.midY]), mayCoverInk: true)
    try label(
      "took \(taken.width.label) × \(taken.height.label)", color: Self.frameColor,
      near: spots(taken, [taken.maxY + 9, taken.minY - 9, taken.maxY - 9, taken.midY]), mayCoverInk: true)
  }

  /// The lines stop short of text and symbols, so that those stay readable.
  mutating func drawGuides(_ guides: [CGRect]) throws {
    guard !guides.isEmpty else { return }
    let drawn = try typesetter.draw(ZStack { ForEach(guides.indices, id: \.self) { ThresholdGuide(box: guides[$0]) } })
      .items
    let edges = guides.flatMap { box in
      [box.minX, box.maxX].map { CGRect(x: $0 - 1, y: box.minY - 7, width: 2, height: box.height + 14) } + [
        CGRect(x: box.minX, y: box.minY - 7, width: box.width, height: 2)
      ]
    }
    let gaps = inked.map { $0.insetBy(dx: -3, dy: -3) }.filter { gap in edges.contains(where: gap.intersects) }.prefix(
      60)
    let whole = guides.reduce(bounds) { $0.union($1) }.insetBy(dx: -10, dy: -10)
    lines += gaps.reduce(drawn) { items, gap in
      [.group(.clip(Path { $0.addRects([whole, gap]) }, evenOdd: true), items)]
    }
  }

  /// Puts a label at the first spot where it meets no other label and no ink. With no such spot, it is left out.
  private mutating func label(_ text: String, color: RGBA, near spots: [CGPoint], mayCoverInk: Bool) throws {
    let pill = try typesetter.draw(
      Text(text).font(.system(size: 9, weight: .semibold)).foregroundStyle(.white).padding(.horizontal, 3).padding(
        .vertical, 0.5
      ).background(Color(color), in: .rect(cornerRadius: 3)))
    let boxes = spots.map { spot in
      var box = CGRect(center: spot, size: pill.size)
      for axis in Axis.allCases {
        box.origin[axis] = box.origin[axis].clamped(1, max(1, bounds.size[axis] - pill.size[axis] - 1))
      }
      return box
    }
    let free = boxes.filter { box in !labels.contains { $0.box.insetBy(dx: -1.5, dy: -1.5).intersects(box) } }
    guard let box = free.first(where: { !inked.contains(where: $0.intersects) }) ?? (mayCoverInk ? free.first : nil)
    else { return }
    labels.append((box, .shifted(pill.items, by: box.snapped(toScale: typesetter.scale).origin)))
  }

  var labelBoxes: [CGRect] { labels.map(\.box) }
}
