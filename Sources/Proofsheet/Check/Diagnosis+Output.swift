import SwiftUI

extension Diagnosis: CustomStringConvertible {
  /// Like a compiler's diagnostic.
  package var description: String {
    let location = source.map { "\($0): " } ?? ""
    let head = "\(location)\(severity): \(message) in '\(preview)' [\(kind.rawValue)]"
    return ([head] + notes.map { "  " + $0 }).map(\.printable).joined(separator: "\n")
  }

  private var notes: [String] {
    let others = otherPreviews.map { "also in " + Spelling.list($0.map { "'\($0)'" }) }
    return placeRuns.map { "at \($0.description)" }
      + [others, "hint: \(hint)", picture.map { "picture: \($0)" }].compactMap(\.self)
  }

  /// A workflow command, which GitHub shows at the line of a pull request.
  package var githubAnnotation: String {
    let body = (["\(message) in '\(preview)'"] + notes).map(\.printable).joined(separator: "\n")
    return Self.githubAnnotation(severity, title: kind.rawValue, at: source, body)
  }

  package static func githubAnnotation(
    _ severity: Finding.Severity, title: String, at source: SourceLine?, _ body: String
  ) -> String {
    func escaped(_ text: String, _ special: String) -> String {
      text.unicodeScalars.map { special.unicodeScalars.contains($0) ? String(format: "%%%02X", $0.value) : String($0) }
        .joined()
    }
    let place = source.map { "file=\(escaped($0.file, "%\r\n:,")),line=\($0.line)," } ?? ""
    return "::\(severity) \(place)title=\(title)::\(escaped(body, "%\r\n"))"
  }

  package var json: String {
    JSON.object([
      "preview": JSON.string(preview),
      "kind": JSON.string(kind.rawValue),
      "severity": JSON.string(severity.rawValue),
      "message": JSON.string(message),
      "hint": JSON.string(hint),
      "file": source.map { JSON.string($0.file) },
      "line": source.map { "\($0.line)" },
      "otherPreviews": otherPreviews.map { JSON.array($0.map { JSON.string($0) }) },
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
