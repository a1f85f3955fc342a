import SwiftUI

/// Draws a map: widths across, type sizes down, a tint for each arrangement and an ink staircase between them.
@MainActor struct MapPainter {
  private static let cornerRadius: CGFloat = 8
  private static let staircaseWidth: CGFloat = 1.5
  private static let hatchOpacity = 0.8
  private static let hairlineOpacity = 0.85
  private static let discRim: CGFloat = 1.5
  /// A cell that has no letter, or no room for one.
  private static let dotDiameter: CGFloat = 6
  private static let spaceAboveFooter: CGFloat = 9
  private static let leastFooterGap: CGFloat = 16

  private let figure: MapFigure
  private let palette: Palette
  private let geometry: MapGeometry
  private var sketch: Sketch

  private var rows: [Study.Row] { figure.map.rows }
  private var plot: CGRect { geometry.plot }

  static func draw(
    _ figure: MapFigure, palette: Palette, width: CGFloat, rowHeight: CGFloat, typesetter: Typesetter
  ) throws -> Drawing {
    let geometry = MapGeometry(axis: figure.axis, width: width, rowHeight: rowHeight)
    var painter = MapPainter(figure: figure, palette: palette, geometry: geometry, sketch: Sketch(typesetter))
    try painter.draw()
    return painter.sketch.drawing(size: CGSize(width: width, height: MapGeometry.height(rowHeight: rowHeight)))
  }

  private mutating func draw() throws {
    let scale = DeviceScale(figure: figure, geometry: geometry)
    var ground = Sketch(sketch.typesetter)
    ground.clipped(to: Path(roundedRect: plot, cornerRadius: Self.cornerRadius, style: .circular)) { inner in
      tintRegions(on: &inner)
      for x in scale.hairlines {
        let color = Theme.highlight.opacity(Self.hairlineOpacity)
        inner.rule(from: CGPoint(x: x, y: plot.minY), to: CGPoint(x: x, y: plot.maxY), color)
      }
      hatchFaults(on: &inner)
      drawStaircase(on: &inner)
    }
    sketch = ground
    try scale.draw(on: &sketch)
    try nameRows()
    let keyBoxes = try drawKeys()
    var labeller = MapLabeller(
      figure: figure, geometry: geometry, palette: palette, hairlines: scale.hairlines, taken: keyBoxes)
    try labeller.draw(on: &sketch)
    try drawFooter()
  }

  /// Each colour is one path, so that no seam shows between its rows at any zoom.
  private func tintRegions(on sketch: inout Sketch) {
    for arrangement in figure.map.arrangements {
      let boxes = rows.flatMap { row in
        row.regions.filter { $0.arrangement == arrangement }
          .map { geometry.box($0.widths, at: row.variant.typeSize, within: figure.widths) }
      }
      sketch.fill(Path { $0.addRects(boxes) }, palette.swatch(for: arrangement).tint)
    }
  }

  private func hatchFaults(on sketch: inout Sketch) {
    let boxes = rows.flatMap { row in
      row.faultyWidths.map { geometry.box($0, at: row.variant.typeSize, within: figure.widths) }
    }
    guard let first = boxes.first else { return }
    sketch.clipped(to: Path { $0.addRects(boxes) }) { inner in
      inner.stroke(Path(hatching: boxes.reduce(first) { $0.union($1) }), Theme.error.opacity(Self.hatchOpacity))
    }
  }

  private func drawStaircase(on sketch: inout Sketch) {
    var lines: [CGRect] = []
    for row in rows {
      let band = geometry.band(row.variant.typeSize)
      lines += row.boundaries.map {
        CGRect(x: geometry.x(CGFloat($0.width)), y: band.minY, width: 0, height: band.height)
      }
    }
    for (upper, lower) in zip(rows, rows.dropFirst()) {
      for region in upper.regions {
        for other in lower.regions where other.arrangement != region.arrangement && other.widths.overlaps(region.widths)
        {
          let shared = geometry.box(
            region.widths.clamped(to: other.widths), at: lower.variant.typeSize, within: figure.widths)
          lines.append(CGRect(origin: shared.origin, size: CGSize(width: shared.width, height: 0)))
        }
      }
    }
    let reach = Self.staircaseWidth / 2
    let thick = lines.map { $0.insetBy(dx: -reach, dy: -reach).snapped(toScale: sketch.typesetter.scale) }
    sketch.fill(Path { $0.addRects(thick) }, Theme.ink)
  }

  private mutating func nameRows() throws {
    for size in DynamicTypeSize.allCases {
      let isDrawn = figure.isDrawn(size)
      let name = Text(size.shortTitle).font(isDrawn ? Theme.tag : Theme.footnote)
      let start = CGPoint(x: 0, y: geometry.band(size).midY)
      try sketch.place(name.foregroundStyle(isDrawn ? Theme.ink : Theme.quietInk), at: start, anchor: .leading)
    }
  }

  /// Returns the boxes that they take.
  private mutating func drawKeys() throws -> [CGRect] {
    var discs: [CGRect] = []
    var dots: [CGRect] = []
    for key in figure.keys {
      let center = CGPoint(x: geometry.x(key.width), y: geometry.band(key.typeSize).midY)
      let disc = CGRect(center: center, size: CGSize(width: Disc.diameter, height: Disc.diameter))
      guard let letter = key.letter, !discs.contains(where: { $0.insetBy(dx: 1, dy: 1).intersects(disc) }) else {
        dots.append(CGRect(center: center, size: CGSize(width: Self.dotDiameter, height: Self.dotDiameter)))
        sketch.fill(Path(ellipseIn: dots[dots.count - 1]), key.hasFault ? Theme.error : Theme.ink)
        continue
      }
      sketch.fill(Path(ellipseIn: disc.insetBy(dx: -Self.discRim, dy: -Self.discRim)), Theme.highlight)
      try sketch.place(Disc(letter: letter, hasFault: key.hasFault), at: disc.origin)
      discs.append(disc)
    }
    return discs + dots
  }

  private mutating func drawFooter() throws {
    func typeset(_ words: String) throws -> Drawing {
      try sketch.typesetter.draw(Text(words).font(Theme.footnote).foregroundStyle(Theme.quietInk))
    }
    let top = plot.maxY + Self.spaceAboveFooter
    var room = plot.width
    if figure.axis.upperBound < CGFloat(figure.widths.upperBound) {
      let rest = try typeset("The same up to \(figure.widths.upperBound) →")
      room -= sketch.place(rest, at: CGPoint(x: plot.maxX, y: top), anchor: .topTrailing).width + Self.leastFooterGap
    }
    let unit = "Screen width in points"
    let error = "\((TextRules.widthError * 100).label)%"
    let longer = ["\(unit). Steps follow text, so may be \(error) off iOS’s (≈).", "\(unit), ≈ within \(error)"]
    let choices = try (figure.isApproximate ? longer : []).map(typeset)
    sketch.place(try choices.first { $0.size.width <= room } ?? typeset(unit), at: CGPoint(x: plot.minX, y: top))
  }
}
