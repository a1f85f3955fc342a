import SwiftUI

/// One cause of broken layout, and where it shows.
public struct Finding: Codable, Sendable, CustomStringConvertible {
  public enum Kind: String, CaseIterable, Codable, Sendable {
    case truncated, clipped, overlap, overflow
    case wordBroken = "word-broken"
    case smallTarget = "small-target"
    case fixedFont = "fixed-font"

    /// Of findings with one cause, the one with the highest rank is kept.
    var rank: Int { self == .clipped ? 2 : self == .overlap ? 1 : 0 }
  }

  public enum Severity: String, Codable, Sendable {
    case warning, error
  }

  /// The widths at which it shows in one row of the matrix.
  public struct Place: Codable, Equatable, Sendable {
    let typeSizeIndex: Int
    /// The device, appearance, locale and so on, where they are not the default.
    public let settings: [String]
    public internal(set) var widths: [ClosedRange<CGFloat>]

    public var typeSize: DynamicTypeSize { DynamicTypeSize.allCases[typeSizeIndex] }
  }

  public let preview: String
  public let kind: Kind
  public internal(set) var severity: Severity
  /// About the worst case.
  public internal(set) var message: String
  public internal(set) var hint: String
  public internal(set) var places: [Place] = []
  public var file: String? { source?.file }
  public var line: Int? { source?.line }

  package var source: SourceLine?
  var cause: String
  /// How bad the worst case is, and its row and column in the matrix.
  var amount: CGFloat
  package var worst: [Int]

  /// Like a compiler's diagnostic.
  public var description: String {
    var runs: [(first: Place, last: Place)] = []
    for place in places {
      if let run = runs.last, run.last.widths == place.widths, run.last.settings == place.settings,
        run.last.typeSizeIndex + 1 == place.typeSizeIndex
      {
        runs[runs.count - 1].last = place
      } else {
        runs.append((place, place))
      }
    }
    let lines = runs.map { first, last in
      let spans = first.widths.map {
        $0.lowerBound == $0.upperBound ? $0.lowerBound.label : "\($0.lowerBound.label)–\($0.upperBound.label)"
      }
      let sizes = first == last ? "\(first.typeSize)" : "\(first.typeSize) to \(last.typeSize)"
      return
        "  at \(([sizes] + first.settings).joined(separator: ", ")): \(spans.prefix(6).joined(separator: ", "))\(spans.count > 6 ? ", …" : "") pt"
    }
    let head = "\(source.map { "\($0): " } ?? "")\(severity): \(message) in '\(preview)' [\(kind.rawValue)]"
    return ([head] + lines + ["  hint: \(hint)"]).map(\.printable).joined(separator: "\n")
  }

  package var json: String {
    let rows = places.map { place in
      JSON.object([
        "typeSize": "\"\(place.typeSize)\"",
        "widths": JSON.array(place.widths.map { JSON.array([$0.lowerBound, $0.upperBound].map(JSON.number)) }),
        "settings": JSON.array(place.settings.map { JSON.string($0) }),
      ])
    }
    return JSON.object([
      "preview": JSON.string(preview), "kind": "\"\(kind.rawValue)\"", "severity": "\"\(severity)\"",
      "message": JSON.string(message),
      "hint": JSON.string(hint), "file": file.map { JSON.string($0) }, "line": line.map(String.init),
      "where": JSON.array(rows),
    ])
  }

  mutating func absorb(worstOf other: Finding) {
    guard (other.severity == .error ? 1 : 0, other.amount) > (severity == .error ? 1 : 0, amount) else { return }
    severity = other.severity
    message = other.message
    hint = other.hint
    source = other.source
    amount = other.amount
    worst = other.worst
  }

  /// Joins the findings of several rows: one for each cause, errors first and then in source order.
  package static func merged(_ findings: [Finding]) -> [Finding] {
    let groups = Dictionary(grouping: findings, by: \.cause).values.compactMap { all -> Finding? in
      let candidates = all.contains { $0.severity == .error } ? all.filter { $0.severity == .error } : all
      guard let kind = candidates.max(by: { $0.kind.rank < $1.kind.rank })?.kind,
        var result = all.first(where: { $0.kind == kind })
      else { return nil }
      result.places = all.filter { $0.kind == kind }.flatMap(\.places)
      for other in all where other.kind == kind { result.absorb(worstOf: other) }
      return result
    }
    return groups.sorted {
      ($0.severity.rawValue, $0.file ?? "", $0.line ?? 0, $0.cause) < (
        $1.severity.rawValue, $1.file ?? "", $1.line ?? 0, $1.cause
      )
    }
  }
}
