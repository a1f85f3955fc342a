import SwiftUI

/// A gauge's missing point, magnified.
enum Loupe {
  private static let spotRadius: CGFloat = 8
  private static let radius: CGFloat = 29
  /// From the spot that is magnified.
  private static let center = CGPoint(x: 43, y: -47)
  /// The size of the missing point under the glass.
  private static let block = CGSize(width: 16, height: 18)
  /// From the centre of the glass to the cell's edge and to the top of the bar.
  private static let corner = CGPoint(x: -7, y: -3)
  private static let font = Font.system(size: 11, weight: .semibold)

  /// A drawing with no size, whose origin is the spot.
  @MainActor static func draw(in swatch: Palette.Swatch, with typesetter: Typesetter) throws -> Drawing {
    var sketch = Sketch(typesetter)
    let glass = CGRect(center: center, size: CGSize(width: 2 * radius, height: 2 * radius))
    let spot = CGRect(center: .zero, size: CGSize(width: 2 * spotRadius, height: 2 * spotRadius))
    let share = spotRadius / hypot(center.x, center.y)
    sketch.stroke(Path { $0.addLines([CGPoint(x: center.x * share, y: center.y * share), center]) }, Theme.quietInk)
    sketch.stroke(Path(ellipseIn: spot), Theme.quietInk)
    sketch.fill(Path(ellipseIn: glass), Theme.highlight)

    let missing = CGRect(origin: center.moved(x: corner.x, y: corner.y), size: block)
    sketch.clipped(to: Path(ellipseIn: glass)) { inner in
      let hollow = CGRect(
        x: glass.minX - 2, y: missing.minY, width: missing.minX - glass.minX + 2, height: block.height)
      inner.stroke(Path(hollow.insetBy(dx: 0, dy: 0.75)), swatch.bar, width: 1.5)
      inner.fill(missing, swatch.bar)
      inner.rule(
        from: CGPoint(x: missing.minX, y: glass.minY), to: CGPoint(x: missing.minX, y: glass.maxY), Theme.ink,
        width: 1.5)
    }
    let label = Text("1 pt").font(font).foregroundStyle(swatch.text)
    try sketch.place(label, at: missing.origin.moved(x: 4, y: -2), anchor: .bottomLeading)
    sketch.stroke(Path(ellipseIn: glass), Theme.quietInk)
    return sketch.drawing(size: .zero)
  }
}
