import SwiftUI

/// Writes each step's width beside its riser, and each arrangement's name where it has most room. A label that would meet
/// a disc, a riser or another label is left out.
@MainActor struct MapLabeller {
  /// Between a riser and its number.
  private static let numberGap: CGFloat = 4
  private static let clearance: CGFloat = 2
  private static let nameClearance: CGFloat = 8
  /// A name's spot gains this much for each row of its own tint that it has both above and below.
  private static let worthOfDepth: CGFloat = 90
  private static let ampleDepth = 2
  /// More free width than this makes a spot no better.
  private static let ampleWidth: CGFloat = 260
  /// What a spot loses by being hatched, where a name is harder to read.
  private static let costOfHatching: CGFloat = 1_000
  private static let costOfHairline: CGFloat = 60

  let figure: MapFigure
  let geometry: MapGeometry
  let palette: Palette
  /// Where the devices' lines run down the map.
  let hairlines: [CGFloat]
  var taken: [CGRect]

  mutating func draw(on sketch: inout Sketch) throws {
    // Drawn rows go first, so that their numbers always find room.
    let rows = figure.map.rows
    let isDrawn = rows.map { figure.isDrawn($0.variant.typeSize) }
    for (index, row) in rows.enumerated() {
      let earlier = index == 0 ? [] : rows[index - 1].boundaries.map(\.width)
      let hasDrawnTwin = { (width: Int) in
        let run = row.variant.typeSize.run { rows[$0.rawValue].boundaries.contains { $0.width == width } }
        return DynamicTypeSize.allCases.contains { run.contains($0) && isDrawn[$0.rawValue] }
      }
      for boundary in row.boundaries
      where isDrawn[index] || !(earlier.contains(boundary.width) || hasDrawnTwin(boundary.width)) {
        try number(boundary, in: row, isDrawn: isDrawn[index], on: &sketch)
      }
    }
    guard figure.map.arrangements.count > 1 else { return }
    for arrangement in figure.map.arrangements { try name(arrangement, on: &sketch) }
  }

  private func box(of region: Study.Region, in row: Study.Row) -> CGRect {
    geometry.box(region.widths, at: row.variant.typeSize, within: figure.widths)
  }

  private mutating func number(_ boundary: Study.Boundary, in row: Study.Row, isDrawn: Bool, on sketch: inout Sketch)
    throws
  {
    let text = Text(String(boundary.width)).font(isDrawn ? Theme.tag : Theme.footnote)
    let label = try sketch.typesetter.draw(text.foregroundStyle(palette.swatch(for: boundary.above).text))
    let riser = CGPoint(x: geometry.x(CGFloat(boundary.width)), y: geometry.band(row.variant.typeSize).midY)
    // A disc may sit on the riser, and then the number stands beyond it.
    let pastDiscs = taken.filter { $0.contains(riser) }.map(\.maxX).max() ?? riser.x
    let above = row.region(at: boundary.width)
    let spots = [
      (box: label.box(at: CGPoint(x: pastDiscs + Self.numberGap, y: riser.y), anchor: .leading), region: above),
      (
        box: label.box(at: riser.moved(x: -Self.numberGap), anchor: .trailing),
        region: row.region(at: boundary.width - 1)
      ),
    ]
    let free = spots.first { spot in
      let room = box(of: spot.region, in: row)
      return room.minX + 1 <= spot.box.minX && spot.box.maxX <= room.maxX - 1 && isFree(spot.box)
    }
    guard let free else { return }
    put(label, in: free.box, over: free.region.arrangement, on: &sketch)
  }

  private func isFree(_ box: CGRect) -> Bool {
    !taken.contains { $0.insetBy(dx: -Self.clearance, dy: Self.clearance).intersects(box) }
  }

  /// A patch of tint keeps hairlines and hatching out of the letters.
  private mutating func put(_ label: Drawing, in box: CGRect, over arrangement: Arrangement, on sketch: inout Sketch) {
    let patch = CGRect(
      center: box.center,
      size: CGSize(width: box.width + Self.clearance, height: min(box.height, geometry.rowHeight - 2 * Self.clearance)))
    sketch.fill(Path(roundedRect: patch, cornerRadius: Self.clearance), palette.swatch(for: arrangement).tint)
    sketch.place(label, at: box.origin)
    taken.append(box)
  }

  private mutating func name(_ arrangement: Arrangement, on sketch: inout Sketch) throws {
    let text = Text(caption: arrangement.words).font(Theme.note).fontWeight(.semibold)
    let label = try sketch.typesetter.draw(text.foregroundStyle(palette.swatch(for: arrangement).text))
    var best: (box: CGRect, worth: CGFloat)?
    for row in figure.map.rows {
      for region in row.regions where region.arrangement == arrangement {
        for span in freeSpans(in: box(of: region, in: row)) {
          for x in centers(in: span, forWidth: label.size.width + 2 * Self.nameClearance) {
            let spot = label.box(at: CGPoint(x: x, y: geometry.band(row.variant.typeSize).midY), anchor: .center)
            let worth = worth(of: spot, in: row, freeWidth: span.length, for: arrangement)
            if worth > best?.worth ?? -.infinity { best = (spot, worth) }
          }
        }
      }
    }
    if let best { put(label, in: best.box, over: arrangement, on: &sketch) }
  }

  /// The middle of a span, and the middles of its parts between hairlines, wherever a name has room.
  private func centers(in span: ClosedRange<CGFloat>, forWidth width: CGFloat) -> [CGFloat] {
    let edges = [span.lowerBound] + hairlines.filter(span.contains).sorted() + [span.upperBound]
    let parts = zip(edges, edges.dropFirst()).map { $0...$1 }.sorted { $0.length > $1.length }
    return ([span] + parts).filter { $0.length >= width }.map { ($0.lowerBound + $0.upperBound) / 2 }
  }

  private func freeSpans(in box: CGRect) -> [ClosedRange<CGFloat>] {
    var spans: [ClosedRange<CGFloat>] = []
    var start = box.minX
    for obstacle in taken.filter({ abs($0.midY - box.midY) < 1 && $0.intersects(box) }).sorted(by: { $0.minX < $1.minX }
    ) {
      if obstacle.minX > start { spans.append(start...obstacle.minX) }
      start = max(start, obstacle.maxX)
    }
    return start < box.maxX ? spans + [start...box.maxX] : spans
  }

  private func worth(of spot: CGRect, in row: Study.Row, freeWidth: CGFloat, for arrangement: Arrangement) -> CGFloat {
    let size = row.variant.typeSize
    let run = size.run { other in
      let neighbour = figure.map[other]
      return neighbour.regions.contains { region in
        let room = box(of: region, in: neighbour)
        return region.arrangement == arrangement && room.minX <= spot.minX && spot.maxX <= room.maxX
      }
    }
    let depth = min(size.rawValue - run.lowerBound.rawValue, run.upperBound.rawValue - size.rawValue, Self.ampleDepth)
    let isHatched = row.faultyWidths.contains { geometry.box($0, at: size, within: figure.widths).intersects(spot) }
    let isCrossed = hairlines.contains {
      spot.insetBy(dx: -Self.nameClearance, dy: 0).contains(CGPoint(x: $0, y: spot.midY))
    }
    let cost = (isHatched ? Self.costOfHatching : 0) + (isCrossed ? Self.costOfHairline : 0)
    // Of spots that are otherwise equal, the one nearest the middle of its run of rows wins.
    let offCenter = abs(2 * size.rawValue - run.lowerBound.rawValue - run.upperBound.rawValue)
    return min(freeWidth, Self.ampleWidth) + CGFloat(depth) * Self.worthOfDepth - cost - CGFloat(offCenter)
  }
}
