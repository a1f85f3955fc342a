import SwiftUI

/// The structures of one row of the matrix over a range of widths.
struct Sweep {
  struct Stretch {
    /// The first whole width with this structure.
    var start: Int
    var structure: Structure
  }

  let row: Variant
  let range: ClosedRange<Int>
  /// From narrow to wide. Each differs from the one before.
  private(set) var stretches: [Stretch] = []

  /// Denser among phones' widths, and on both sides of the change of size class.
  private static let samples = [360, 400, 440, 500, 570, 659, 660, 780, 920, 1_100]

  /// Tries every whole width.
  @MainActor init(exactly row: Variant, over range: ClosedRange<Int>, studio: Studio) throws {
    self.row = row
    self.range = range
    for width in range {
      append(try sample(at: width, in: studio))
    }
  }

  /// Tries a few widths, and bisects between those that differ. It can miss a structure that lies wholly between two
  /// samples with the same one.
  @MainActor init(sampling row: Variant, over range: ClosedRange<Int>, including widths: [Int], studio: Studio) throws {
    self.row = row
    self.range = range
    let wanted = Set(Self.samples + widths + [range.lowerBound, range.upperBound])
    var previous: Stretch?
    for width in wanted.filter(range.contains).sorted() {
      let next = try sample(at: width, in: studio)
      if let previous { try appendChanges(between: previous, and: next, in: studio) }
      append(next)
      previous = next
    }
  }

  func widths(ofStretch index: Int) -> ClosedRange<Int> {
    let isLast = index == stretches.count - 1
    let end = isLast ? range.upperBound : stretches[index + 1].start - 1
    return stretches[index].start...end
  }

  func structure(at width: Int) -> Structure {
    let stretch = stretches.last { $0.start <= width } ?? stretches[0]
    return stretch.structure
  }

  @MainActor private func sample(at width: Int, in studio: Studio) throws -> Stretch {
    Stretch(start: width, structure: try studio.structure(of: row, atWidth: width))
  }

  /// Appends the stretches that start strictly between two samples.
  @MainActor private mutating func appendChanges(between low: Stretch, and high: Stretch, in studio: Studio) throws {
    guard low.structure.signature != high.structure.signature, high.start - low.start > 1 else { return }
    let middle = try sample(at: (low.start + high.start) / 2, in: studio)
    try appendChanges(between: low, and: middle, in: studio)
    append(middle)
    try appendChanges(between: middle, and: high, in: studio)
  }

  private mutating func append(_ stretch: Stretch) {
    if stretch.structure.signature != stretches.last?.structure.signature { stretches.append(stretch) }
  }
}

extension Studio {
  func structure(of variant: Variant) throws -> Structure { Structure(try cell(variant)) }

  func structure(of row: Variant, atWidth width: Int) throws -> Structure {
    try structure(of: matrix.variant(row, width: CGFloat(width)))
  }
}
