import SwiftUI

/// The structures of one row of the matrix over a range of widths.
struct Sweep: Codable, Sendable {
  struct Stretch: Codable, Sendable {
    /// The first whole width with this structure.
    var start: Int
    var structure: Structure
  }

  let range: ClosedRange<Int>
  /// From narrow to wide. Each differs from the one before.
  private(set) var stretches: [Stretch] = []

  /// Covers every whole width, and keeps all detail. With `findingFaults`, the same layouts give the row all its faults.
  @MainActor init(exactly range: ClosedRange<Int>, in row: RowSampler, findingFaults: Bool = false) throws {
    self.range = range
    try row.walk(over: range, findingFaults: findingFaults) { append(Stretch(start: $0, structure: $1)) }
  }

  /// Tries the given widths, and bisects between those that differ. It can miss a structure that lies wholly between two
  /// samples with the same one. `guesses` are widths at which a stretch is likely to start, which spare the bisection.
  @MainActor init(sampling widths: [Int], in row: RowSampler, guesses: [Int] = []) throws {
    range = widths[0]...widths[widths.count - 1]
    append(Stretch(start: widths[0], structure: try row.structure(at: widths[0])))
    for (low, high) in zip(widths, widths.dropFirst()) {
      let starts = try Bisection.changes(between: low, and: high, guesses: guesses) {
        try row.structure(at: $0).signature
      }
      for start in starts { append(Stretch(start: start, structure: try row.structure(at: start))) }
    }
  }

  var coarsened: Sweep {
    var coarse = self
    coarse.stretches = []
    for stretch in stretches { coarse.append(Stretch(start: stretch.start, structure: stretch.structure.coarsened)) }
    return coarse
  }

  /// The widths at which a stretch follows another.
  var starts: [Int] { stretches.dropFirst().map(\.start) }

  func structure(at width: Int) -> Structure {
    let stretch = stretches.last { $0.start <= width } ?? stretches[0]
    return stretch.structure
  }

  private mutating func append(_ stretch: Stretch) {
    if stretch.structure.signature != stretches.last?.structure.signature { stretches.append(stretch) }
  }
}

extension Sweep {
  /// Those of real screens among the phones, the last compact width, and a few beyond.
  private static let usualSamples = [375, 402, 440, 540, Int(Variant.regularWidth) - 1, 744, 1_000]

  /// The widths that a sampled sweep tries, in order.
  static func samples(in range: ClosedRange<Int>, including widths: [Int] = []) -> [Int] {
    Set(usualSamples + widths + [range.lowerBound, range.upperBound]).filter(range.contains).sorted()
  }
}
