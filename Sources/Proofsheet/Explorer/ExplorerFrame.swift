import ProofsheetRender
import SwiftUI

/// One layout in the explorer: its picture, its views, its gauge and its faults.
@MainActor struct ExplorerFrame {
  private let variant: Variant
  private let size: CGSize
  private let shapes: String
  private let texts: String
  private let views: [Element]
  private let faults: [Fault]

  /// The picture needs the series' definitions.
  init(of cell: Cell, faults: [Fault], drawnIn series: SVGSeries) throws {
    let drawing = cell.drawing()
    variant = cell.variant
    size = drawing.size
    shapes = try series.add(drawing)
    texts = SVGSeries.textLayer(of: drawing)
    views = cell.elements.filter(\.isOutlined)
    self.faults = faults.filter(\.isForSheet)
  }

  func json(with reading: Reading?, palette: Palette) -> String {
    JSON.object([
      "size": Self.json(of: [size.width, size.height]),
      "shapes": JSON.string(shapes),
      "texts": JSON.string(texts),
      "sizeClass": JSON.string(variant.sizeClass == .compact ? "compact" : "regular"),
      "hugsContent": variant.hugsContent ? "true" : nil,
      "device": variant.device.map { JSON.string($0.name) },
      "views": JSON.array(views.map(Self.json(of:))),
      "chip": reading.map { Self.chip(of: $0, palette: palette) },
      "gauge": reading.flatMap { Self.gauge(of: $0, palette: palette) },
      "faults": JSON.array(faults.map(Self.json(of:))),
    ])
  }

  private static func chip(of reading: Reading, palette: Palette) -> String {
    JSON.object(["name": JSON.string(reading.chipWords), "colors": palette.swatch(for: reading.arrangement).json])
  }

  /// The words are the sheet's own. Where no width matters, there are only they and no bar.
  private static func gauge(of reading: Reading, palette: Palette) -> String? {
    let gauge = reading.gauge
    // The chip has said this much.
    if gauge == nil, reading.reasons.isEmpty, reading.claimWords == reading.chipWords { return nil }
    return JSON.object([
      "claim": JSON.string(gauge?.claimWords ?? reading.claimWords),
      "note": JSON.string(gauge?.distanceWords ?? reading.reasonWords),
      "caution": gauge?.isTooCloseToCall == true ? JSON.string(CellGauge.cautionWords) : nil,
      "bar": gauge.map { JSON.object(["edge": JSON.number($0.cellWidth), "breakpoint": "\($0.boundary.width)"]) },
      "colors": palette.swatch(for: gauge?.boundary.above ?? reading.arrangement).json,
    ])
  }

  private static func json(of element: Element) -> String {
    let title = (element.identifier ?? element.text?.string).map { " " + Excerpt($0).quoted }
    return JSON.array([json(of: element.frame), JSON.string(element.kind.rawValue + (title ?? ""))])
  }

  private static func json(of fault: Fault) -> String {
    JSON.object(["message": JSON.string(fault.message), "boxes": JSON.array(fault.boxes.map(json(of:)))])
  }

  private static func json(of box: CGRect) -> String { json(of: [box.minX, box.minY, box.width, box.height]) }

  private static func json(of lengths: [CGFloat]) -> String {
    JSON.array(lengths.map { $0.isFinite ? $0.label : "0" }, separator: ",")
  }
}
