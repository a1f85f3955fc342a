import SwiftUI

extension Finding: CustomStringConvertible {
  /// Like a compiler's diagnostic.
  public var description: String {
    let location = source.map { "\($0): " } ?? ""
    let head = "\(location)\(severity): \(message) in '\(preview)' [\(kind.rawValue)]"
    let lines = [head] + placeRuns.map { "  at \($0.description)" } + ["  hint: \(hint)"]
    return lines.map(\.printable).joined(separator: "\n")
  }

  package var json: String {
    JSON.object([
      "preview": JSON.string(preview),
      "kind": JSON.string(kind.rawValue),
      "severity": JSON.string(severity.rawValue),
      "message": JSON.string(message),
      "hint": JSON.string(hint),
      "file": file.map { JSON.string($0) },
      "line": line.map(String.init),
      "where": JSON.array(places.map(\.json)),
    ])
  }

  private var placeRuns: [PlaceRun] {
    var runs: [PlaceRun] = []
    for place in places {
      if let run = runs.last, run.isContinued(by: place) {
        runs[runs.count - 1].last = place
      } else {
        runs.append(PlaceRun(first: place, last: place))
      }
    }
    return runs
  }
}

/// Places at neighbouring type sizes that are otherwise alike, and so share a line.
private struct PlaceRun {
  private static let mostRangesShown = 6

  var first: Finding.Place
  var last: Finding.Place

  func isContinued(by place: Finding.Place) -> Bool {
    let isNextSize = place.typeSizeIndex == last.typeSizeIndex + 1
    return isNextSize && place.widths == last.widths && place.settings == last.settings
  }

  /// Such as "large to xxLarge, dark: 320–344, 402 pt".
  var description: String {
    let sizes = first == last ? "\(first.typeSize)" : "\(first.typeSize) to \(last.typeSize)"
    let conditions = [sizes] + first.settings
    var ranges = first.widths.prefix(Self.mostRangesShown).map(Self.label)
    if first.widths.count > Self.mostRangesShown { ranges.append("…") }
    return "\(conditions.joined(separator: ", ")): \(ranges.joined(separator: ", ")) pt"
  }

  private static func label(of widths: ClosedRange<CGFloat>) -> String {
    guard widths.lowerBound != widths.upperBound else { return widths.lowerBound.label }
    return "\(widths.lowerBound.label)–\(widths.upperBound.label)"
  }
}

extension Finding.Place {
  fileprivate var json: String {
    let ranges = widths.map { JSON.array([JSON.number($0.lowerBound), JSON.number($0.upperBound)]) }
    return JSON.object([
      "typeSize": JSON.string("\(typeSize)"),
      "widths": JSON.array(ranges),
      "settings": JSON.array(settings.map { JSON.string($0) }),
    ])
  }
}
