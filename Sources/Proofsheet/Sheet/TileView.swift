import SwiftUI

/// A cell with its marks in the left margin, and under it its gauge and its faults. Nothing is drawn on the cell.
struct TileView: View {
  /// Leaves the words room under a small cell.
  static let leastWidth: CGFloat = 240
  private static let lineSpacing: CGFloat = 4
  private static let spaceAboveWords: CGFloat = 10
  private static let mostFaultLines = 3

  /// A bar in the margin.
  private enum Mark {
    static let width: CGFloat = 4
    static let leastHeight: CGFloat = 12
    /// From the cell's edge to a fault's bar, and from that to a switching part's.
    static let pitch: CGFloat = 11
  }

  let cell: FinishedCell
  var palette = Palette()
  /// Whether it has the gauge, or else the cause, and the bars of a screen's switching parts.
  var showsGuides = true

  private var reading: Reading? { showsGuides ? cell.reading : nil }

  /// A cell that is cropped, or hugs its content, is narrower than its gauge.
  var width: CGFloat {
    let gaugeEnd = reading?.gauge.map { gaugeStart + $0.cellWidth } ?? 0
    return max(cell.drawing.size.width, gaugeEnd)
  }

  private var gaugeStart: CGFloat { max(0, cell.frame.minX) }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      CellPicture(cell: cell).overlay(alignment: .topLeading) { marks }
      if let gauge = reading?.gauge { GaugeView(gauge: gauge, palette: palette).padding(.leading, gaugeStart) }
      if !notes.isEmpty {
        VStack(alignment: .trailing, spacing: Self.lineSpacing) { ForEach(notes.indices, id: \.self) { notes[$0] } }
          .multilineTextAlignment(.trailing)
          .frame(width: max(width, Self.leastWidth), alignment: width < Self.leastWidth ? .leading : .trailing)
          .padding(.top, reading?.gauge == nil ? Self.spaceAboveWords : Self.lineSpacing)
      }
    }
  }

  private var notes: [Text] {
    var notes: [Text] = []
    if let reading, reading.gauge == nil {
      let color = palette.swatch(for: reading.arrangement).text
      notes.append(Text(claim: reading.claimWords, in: color, note: reading.reasonWords))
    }
    let listed = cell.faults.count > Self.mostFaultLines ? Self.mostFaultLines - 1 : cell.faults.count
    notes += cell.faults.prefix(listed).map { Text(claim: $0.message, in: Theme.error, note: "") }
    if listed < cell.faults.count {
      notes.append(Text("and \(cell.faults.count - listed) more faults").foregroundStyle(Theme.error))
    }
    if let excerpt = cell.excerpt {
      let words = "Only a part is shown: \(excerpt.lowerBound.label) to \(excerpt.upperBound.label) pt from the top"
      notes.append(Text(words).foregroundStyle(Theme.quietInk))
    }
    return notes
  }

  @ViewBuilder private var marks: some View {
    let faults = cell.faults.flatMap(\.boxes)
    if !faults.isEmpty { bars(levelWith: faults, column: 1).fill(Theme.error) }
    if let reading, !reading.parts.isEmpty {
      bars(levelWith: reading.parts.map(\.frame), column: faults.isEmpty ? 1 : 2)
        .fill(palette.swatch(for: reading.arrangement).bar)
    }
  }

  private func bars(levelWith boxes: [CGRect], column: CGFloat) -> Path {
    let height = cell.drawing.size.height
    return Path { path in
      for box in boxes.map({ $0.offsetBy(dx: 0, dy: cell.frame.minY) }) where box.maxY > 0 && box.minY < height {
        let top = max(0, min(box.minY, box.midY - Mark.leastHeight / 2))
        let bottom = min(height, max(box.maxY, box.midY + Mark.leastHeight / 2))
        let bar = CGRect(x: -column * Mark.pitch, y: top, width: Mark.width, height: bottom - top)
        path.addRoundedRect(
          in: bar, cornerSize: CGSize(width: Mark.width / 2, height: Mark.width / 2), style: .circular)
      }
    }
  }
}

/// A cell's picture, with rounded corners and a hairline just outside it.
struct CellPicture: View {
  private static let greatestCornerRadius: CGFloat = 10
  /// A small cell gets a small radius, so that the rounding hides none of it.
  private static let greatestRadiusShare: CGFloat = 1 / 8

  let cell: FinishedCell

  var body: some View {
    if cell.hasOwnOutline {
      DrawingView(drawing: cell.drawing)
    } else {
      let shorterSide = min(cell.drawing.size.width, cell.drawing.size.height)
      let radius = min(Self.greatestCornerRadius, shorterSide * Self.greatestRadiusShare)
      let outline = RoundedRectangle(cornerRadius: radius, style: .circular)
      DrawingView(drawing: cell.drawing)
        .clipShape(outline)
        .overlay { outline.inset(by: -0.5).stroke(Theme.rule, lineWidth: 1) }
    }
  }
}
