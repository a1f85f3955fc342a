import SwiftUI

/// A drawing that is put together piece by piece, for figures whose labels go wherever there is room.
@MainActor struct Sketch {
  let typesetter: Typesetter
  private let environment: EnvironmentValues
  private(set) var items: [DrawItem] = []

  init(_ typesetter: Typesetter) {
    self.typesetter = typesetter
    environment = typesetter.environment
  }

  mutating func fill(_ path: Path, _ color: Color) { items.append(.fill(path, .color(color.rgba(in: environment)))) }

  /// Its edges fall on pixels.
  mutating func fill(_ box: CGRect, _ color: Color) { fill(Path(box.snapped(toScale: typesetter.scale)), color) }

  mutating func stroke(_ path: Path, _ color: Color, width: CGFloat = 1, cap: CGLineCap = .butt) {
    let style = StrokeStyle(lineWidth: width, lineCap: cap, lineJoin: cap == .round ? .round : .miter)
    items.append(.stroke(path, .color(color.rgba(in: environment)), style))
  }

  /// A sharp line from one point to another that is level with it, or directly above or below it.
  mutating func rule(from start: CGPoint, to end: CGPoint, _ color: Color, width: CGFloat = 1) {
    let isLevel = start.y == end.y
    fill(CGRect(around: [start, end]).insetBy(dx: isLevel ? 0 : -width / 2, dy: isLevel ? -width / 2 : 0), color)
  }

  /// Puts a drawing's `anchor` on a point, to the nearest pixel.
  @discardableResult mutating func place(_ drawing: Drawing, at point: CGPoint, anchor: UnitPoint = .topLeading)
    -> CGRect
  {
    let box = drawing.box(at: point, anchor: anchor)
    let origin = CGPoint(x: box.minX.snapped(toScale: typesetter.scale), y: box.minY.snapped(toScale: typesetter.scale))
    items.append(.shifted(drawing.items, by: origin))
    return box
  }

  @discardableResult mutating func place(_ view: some View, at point: CGPoint, anchor: UnitPoint = .topLeading) throws
    -> CGRect
  {
    place(try typesetter.draw(view), at: point, anchor: anchor)
  }

  mutating func clipped(to path: Path, _ draw: (inout Sketch) throws -> Void) rethrows {
    var inner = Sketch(typesetter)
    try draw(&inner)
    items.append(.group(.clip(path), inner.items))
  }

  func drawing(size: CGSize) -> Drawing { Drawing(size: size, items: items) }
}

extension Drawing {
  /// Where the drawing lies with its `anchor` on a point.
  func box(at point: CGPoint, anchor: UnitPoint) -> CGRect {
    CGRect(origin: point.moved(x: -size.width * anchor.x, y: -size.height * anchor.y), size: size)
  }
}

extension Path {
  /// Lines that rise to the right, all on one grid, so that the hatching of neighbouring boxes joins up.
  init(hatching box: CGRect) {
    let pitch: CGFloat = 6
    self.init()
    let first = ((box.minX + box.minY) / pitch).rounded(.down) * pitch
    for sum in stride(from: first, through: box.maxX + box.maxY + pitch, by: pitch) {
      addLines([CGPoint(x: sum - box.maxY - 1, y: box.maxY + 1), CGPoint(x: sum - box.minY + 1, y: box.minY - 1)])
    }
  }
}
