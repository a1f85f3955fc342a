import SwiftUI

/// A study's map, in the form in which the page's scripts read it.
struct ExplorerMap {
  struct Row {
    let studied: Study.Row
    /// The variants that have a layout, from narrow to wide.
    let stops: [Variant]
  }

  let stops: ExplorerStops
  let rows: [Row]
  /// Those that the rows have.
  let arrangements: [Arrangement]
  private let study: Study

  init(_ study: Study, stops: ExplorerStops, rows: [Row]) {
    self.study = study
    self.stops = stops
    self.rows = rows
    let used = Set(stops.rows.flatMap(\.regions).map(\.arrangement))
    arrangements = study.arrangements.filter(used.contains)
  }

  /// `findings` is JSON, and `layouts` is Base64, which needs no escaping.
  func json(findings: String, layouts: String) -> String {
    // The earlier ones win the room for labels.
    let widths = [Matrix.offerToOwnSize.width] + Matrix.standardWidths + Landmark.all.map { CGFloat($0.width) }
    let landmarks = widths.uniqued().compactMap(Landmark.at)
    return JSON.object([
      "sentence": JSON.scriptString(stops.spansWidths ? study.sentence : "The preview sets its own size."),
      "spansWidths": "\(stops.spansWidths)",
      "isSampled": "\(stops.spansWidths && !study.isExact)",
      "widths": "[\(study.widths.lowerBound), \(study.widths.upperBound)]",
      "detailedUpTo": "\(stops.detailedUpTo)",
      "isApproximate": "\(stops.rows.flatMap(\.boundaries).contains(where: \.isApproximate))",
      "typicalWidth": JSON.number(stops.typical.width),
      "landmarks": JSON.array(landmarks.map(Self.json(of:))),
      "arrangements": JSON.array(arrangements.map(json(of:))),
      "rows": JSON.array(rows.map(json(of:))),
      "findings": findings,
      "layouts": "\"\(layouts)\"",
    ])
  }

  private static func json(of landmark: Landmark) -> String {
    JSON.object([
      "width": "\(landmark.width)", "name": JSON.scriptString(landmark.name),
      "shortName": JSON.scriptString(landmark.shortName),
      "family": landmark.family.map { JSON.scriptString($0.rawValue) },
    ])
  }

  private func json(of arrangement: Arrangement) -> String {
    let swatch = Palette(study.arrangements).swatch(for: arrangement)
    return JSON.object(["name": JSON.scriptString(arrangement.words), "colors": swatch.json])
  }

  private func json(of row: Row) -> String {
    let typeSize = row.studied.variant.typeSize
    let faults = row.studied.faultyWidths.map { JSON.object(["from": "\($0.lowerBound)", "to": "\($0.upperBound)"]) }
    return JSON.object([
      "typeSize": JSON.scriptString("\(typeSize)"),
      "title": JSON.scriptString(typeSize.title),
      "label": JSON.scriptString(typeSize.shortTitle),
      "regions": JSON.array(row.studied.regions.map(json(of:))),
      "faults": JSON.array(faults),
      "stops": JSON.array(row.stops.map { JSON.number($0.width) }),
    ])
  }

  private func json(of region: Study.Region) -> String {
    JSON.object([
      "from": "\(region.widths.lowerBound)",
      "to": "\(region.widths.upperBound)",
      "arrangement": "\(arrangements.firstIndex(of: region.arrangement) ?? 0)",
    ])
  }
}
