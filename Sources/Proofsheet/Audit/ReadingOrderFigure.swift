import ProofsheetRender
import SwiftUI

/// A cell with a numbered mark beside each stop of VoiceOver, and a legend of what would be spoken.
struct ReadingOrderFigure: View {
  private static let mostStops = 150
  private static let legendWidth: CGFloat = 340
  private static let spacing: CGFloat = 24
  private static let markSpacing: CGFloat = 3
  private static let leaderLength: CGFloat = 14
  private static let mostMarksAcross = 5

  private let title: String
  private let picture: FinishedCell
  private let stops: [SpokenElement]
  private let hiddenCount: Int

  init(_ cell: Cell) {
    let all = cell.readingOrder
    stops = Array(all.prefix(Self.mostStops))
    title = "\(cell.name) at \(cell.variant.summary), as VoiceOver reads it"
    picture = FinishedCell(variant: cell.variant, drawing: Self.drawing(of: cell, outlining: stops))
    hiddenCount = all.count - stops.count
  }

  var body: some View {
    VStack(alignment: .leading, spacing: Self.spacing / 2) {
      Text(title).font(Theme.heading)
      HStack(alignment: .top, spacing: Self.spacing) {
        HStack(alignment: .top, spacing: 0) {
          CellPicture(cell: picture)
          marks
        }
        legend
      }
    }
    .padding(Self.spacing)
    .background(Theme.paper)
  }

  private static func drawing(of cell: Cell, outlining stops: [SpokenElement]) -> Drawing {
    var drawing = cell.drawing()
    var environment = EnvironmentValues()
    environment.colorScheme = cell.appearance
    for stop in stops where !stop.frame.isEmpty {
      let color = (stop.isNamed ? Theme.guide : Theme.error).rgba(in: environment)
      drawing.items.append(
        .stroke(
          Path(roundedRect: stop.frame.insetBy(dx: -Self.markSpacing, dy: 0), cornerRadius: Self.markSpacing),
          .color(color.faded(0.7)), StrokeStyle(lineWidth: 0.75)))
    }
    return drawing
  }

  /// The numbers of the stops that are in view, in lines at their level. Along a line they stand as the stops do.
  private var lines: [(y: CGFloat, numbers: [Int])] {
    let inView = stops.indices.filter { (0...picture.drawing.size.height).contains(stops[$0].frame.midY) }
    var lines: [(y: CGFloat, numbers: [Int])] = []
    for index in inView.sorted(by: { stops[$0].frame.midY < stops[$1].frame.midY }) {
      let y = stops[index].frame.midY
      if let last = lines.last, y - last.y < Disc.diameter / 2, last.numbers.count < Self.mostMarksAcross {
        lines[lines.count - 1].numbers.append(index)
      } else {
        lines.append((max(y, (lines.last?.y ?? -.infinity) + Disc.diameter + 1), [index]))
      }
    }
    return lines.map { ($0.y, $0.numbers.sorted { stops[$0].frame.minX < stops[$1].frame.minX }) }
  }

  private var marks: some View {
    ZStack(alignment: .topLeading) {
      ForEach(Array(lines.enumerated()), id: \.offset) { _, line in
        HStack(spacing: Self.markSpacing) {
          Theme.rule.frame(width: Self.leaderLength, height: 1)
          ForEach(line.numbers, id: \.self, content: disc)
        }
        .padding(.top, max(0, line.y - Disc.diameter / 2))
      }
    }
  }

  private func disc(_ index: Int) -> Disc { Disc(letter: "\(index + 1)", hasFault: !stops[index].isNamed) }

  private var legend: some View {
    VStack(alignment: .leading, spacing: Self.spacing / 4) {
      ForEach(stops.indices, id: \.self) { index in
        let stop = stops[index]
        let details = stop.details.map { ", " + $0 }.joined()
        let label = stop.label.isEmpty ? Text("No label").foregroundStyle(Theme.error) : Text(stop.label)
        HStack(alignment: .top, spacing: Self.spacing / 3) {
          disc(index)
          (label + Text(details).foregroundStyle(Theme.quietInk)).lineLimit(3)
        }
      }
      if stops.isEmpty { Text("Nothing is read.") }
      if hiddenCount > 0 {
        Text("and \(hiddenCount) more; ‘layout --outline’ lists them all").foregroundStyle(Theme.quietInk)
      }
    }
    .font(Theme.note)
    .frame(width: Self.legendWidth, alignment: .leading)
  }
}

extension Checker {
  private static let figureScale: CGFloat = 2

  /// Writes the figure for the first cell, and returns its path.
  package func writeReadingOrder(to folder: OutputFolder) throws -> String? {
    guard let variant = variants(inRow: 0).first else { return nil }
    let figure = ReadingOrderFigure(try studio.cell(variant))
    let picture = try Typesetter(appearance: .light, scale: Self.figureScale).draw(figure)
    let name = "\(studio.proof.fileStem).reading-order.png"
    let scale = studio.proof.scale(of: picture, named: name, atMost: Self.figureScale)
    return try studio.proof.untimed { try folder.write(picture.png(scale: scale), named: name).path }
  }
}
