import SwiftUI

/// What is known of a view across widths and type sizes, and which cells show it.
///
/// A `Surveyor` makes it by experiment, before anything is drawn. It is plain data, so reading it lays nothing out.
/// What holds for one cell alone comes with that cell, in a `FinishedCell`: gathering it here would take a second
/// layout of every cell, or memory for all their pictures at once.
struct Study: Sendable {
  /// A run of whole widths with one structure. Neighbours can still have equal arrangements.
  struct Region: Sendable {
    let widths: ClosedRange<Int>
    /// As laid out at the first of the widths.
    let structure: Structure
    let choices: Choices
    let arrangement: Arrangement
  }

  /// Where one region ends and the next begins.
  struct Boundary: Sendable {
    let below: Region
    let above: Region
    let change: Arrangement.Change
    /// Whether it moves when text of estimated width gets wider. Nil if that was not tried, since it costs a layout.
    var isApproximate: Bool?

    /// The first width of the upper region.
    var width: Int { above.widths.lowerBound }
  }

  /// One combination of everything but the viewport.
  struct Row: Sendable {
    let variant: Variant
    /// From narrow to wide. They cover the study's widths, so there is at least one.
    let regions: [Region]
    /// One between each two regions.
    var boundaries: [Boundary]
    /// The variants that a sheet shows, from left to right.
    var columns: [Variant] = []
  }

  /// Only a row's first boundaries are looked into, since each costs layouts and a flow layout can have hundreds.
  static let mostExaminedBoundaries = 24

  let name: String
  let source: SourceLine?
  let matrix: Matrix
  /// The widths that were searched: only one, for a preview that sets its own size.
  let widths: ClosedRange<Int>
  let forks: [Fork]
  /// The rows that a sheet shows. There is at least one, and all have the same number of columns.
  let rows: [Row]
  /// The first row at other type sizes, which were searched but have no columns.
  let unshownRows: [Row]
  /// How many of the view's arrangements no cell shows, where the choice of cells was left to the study.
  let unshownArrangementCount: Int

  /// The arrangements of the rows shown, in order of appearance.
  var arrangements: [Arrangement] { rows.flatMap(\.regions).map(\.arrangement).uniqued() }

  var spansWidths: Bool { widths.count > 1 }

  var hasBoundaries: Bool { (rows + unshownRows).contains { !$0.boundaries.isEmpty } }

  /// The row that a cell in any viewport belongs to.
  func row(of cell: Variant) -> Row? {
    rows.first { $0.variant.differsOnlyInViewport(from: cell) }
  }
}

extension Study.Row {
  init(_ sweep: Sweep, forks: [Fork]) {
    let regions = sweep.stretches.indices.map { index in
      let structure = sweep.stretches[index].structure
      let choices = Choices(of: structure, at: forks)
      return Study.Region(
        widths: sweep.widths(ofStretch: index), structure: structure, choices: choices,
        arrangement: Arrangement(choices, at: forks))
    }
    let boundaries = zip(regions, regions.dropFirst()).map { below, above in
      let change = Arrangement.Change(from: below.choices, to: above.choices, at: forks)
      return Study.Boundary(below: below, above: above, change: change)
    }
    self.init(variant: sweep.row, regions: regions, boundaries: boundaries)
  }

  /// The region with this width, or else the nearest.
  func region(at width: Int) -> Study.Region {
    regions.last { $0.widths.lowerBound <= width } ?? regions[0]
  }
}

extension Variant {
  fileprivate func differsOnlyInViewport(from other: Variant) -> Bool {
    typeSize == other.typeSize && appearance == other.appearance && direction == other.direction
      && locale == other.locale && hasBoldText == other.hasBoldText && os == other.os
  }
}
