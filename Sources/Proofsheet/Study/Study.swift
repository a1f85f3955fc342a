import SwiftUI

/// What is known of a view across widths and type sizes.
///
/// A `Surveyor` makes it by experiment, before anything is drawn. It is plain data, so reading it lays nothing out.
/// What holds for one cell alone comes with that cell, in a `FinishedCell`: gathering it here would take a second
/// layout of every cell, or memory for all their pictures at once.
struct Study: Sendable {
  /// A run of whole widths with one arrangement.
  struct Region: Equatable, Sendable {
    var widths: ClosedRange<Int>
    let arrangement: Arrangement
  }

  /// Where one region ends and the next begins.
  struct Boundary: Equatable, Sendable {
    enum Cause: Sendable {
      case width
      /// The size class turns regular here, and without that the arrangement would stay.
      case sizeClass
    }

    /// The first width of the upper region.
    let width: Int
    let below: Arrangement
    let above: Arrangement
    var cause = Cause.width
    /// Whether it moves when text of estimated width gets wider.
    var isApproximate = false
  }

  /// One combination of everything but the viewport.
  struct Row: Sendable {
    var variant: Variant
    /// From narrow to wide. They cover the study's widths, so there is at least one.
    let regions: [Region]
    /// One between each two regions.
    var boundaries: [Boundary]
    /// Where the check finds any fault. Empty if faults were not looked for.
    var faultyWidths: [ClosedRange<Int>] = []
    /// The variants that a sheet shows, from narrow to wide.
    var columns: [Variant] = []
  }

  /// All twelve type sizes, in one system, locale and weight of text.
  struct Map: Sendable {
    /// From the smallest type size up.
    let rows: [Row]
    /// Errors first.
    var faults: [MappedFault] = []

    subscript(typeSize: DynamicTypeSize) -> Row { rows[typeSize.rawValue] }
  }

  let name: String
  let source: SourceLine?
  let matrix: Matrix
  /// The widths that were searched.
  let widths: ClosedRange<Int>
  /// Whether the view is navigation, tabs, a list or a presentation, and fills the height that it is given.
  let isScreen: Bool
  /// Whether the choice of widths, and of type sizes, was left to the study.
  let openAxes: (widths: Bool, typeSizes: Bool)
  let naming: Naming
  /// The rows that a sheet shows. There is at least one, and all have the same number of columns.
  let rows: [Row]
  /// The first is that of the first row. A draft has none.
  let maps: [Map]
  /// Each arrangement of the view, from the most cramped to the most roomy.
  var arrangements: [Arrangement] = []
  /// A sample of each of the first few arrangements.
  var legend: [LegendEntry] = []
  /// How the first breakpoint at the default type size adds up, if only padding lies around what switches.
  var paddedThreshold: PaddedThreshold?
  /// Those that were taken before each layout.
  var steps: [Matrix.Step] = []
  /// Whether the maps cover every width, and are not sampled.
  var isExact = false

  /// The row that a cell in any viewport belongs to.
  func row(of cell: Variant) -> Row? {
    rows.first { $0.variant.differsOnlyInViewport(from: cell) } ?? map(of: cell)?[cell.typeSize]
  }

  func mapIndex(of cell: Variant) -> Int? { maps.firstIndex { $0.rows[0].variant.sharesMap(with: cell) } }

  func map(of cell: Variant) -> Map? { mapIndex(of: cell).map { maps[$0] } }
}

extension Study.Row {
  /// The boundaries are not yet looked into.
  init(_ variant: Variant, sweep: Sweep, naming: Naming) {
    let regions = Study.Region.all(in: sweep, naming: naming)
    let boundaries = zip(regions, regions.dropFirst()).map { below, above in
      Study.Boundary(width: above.widths.lowerBound, below: below.arrangement, above: above.arrangement)
    }
    self.init(variant: variant, regions: regions, boundaries: boundaries)
  }

  /// The region with this width, or else the nearest.
  func region(at width: Int) -> Study.Region {
    regions.last { $0.widths.lowerBound <= width } ?? regions[0]
  }
}

extension Study.Region {
  static func all(in sweep: Sweep, naming: Naming) -> [Study.Region] {
    var regions: [Study.Region] = []
    for stretch in sweep.stretches {
      let arrangement = naming.arrangement(of: stretch.structure)
      guard arrangement != regions.last?.arrangement else { continue }
      if let last = regions.indices.last {
        regions[last].widths = regions[last].widths.lowerBound...(stretch.start - 1)
      }
      regions.append(Study.Region(widths: stretch.start...sweep.range.upperBound, arrangement: arrangement))
    }
    return regions
  }
}

extension Variant {
  /// The appearance and the direction move no breakpoint, unless the view asks for them.
  func sharesMap(with other: Variant) -> Bool {
    os == other.os && locale == other.locale && hasBoldText == other.hasBoldText
  }

  func sharesSettings(with other: Variant) -> Bool {
    sharesMap(with: other) && appearance == other.appearance && direction == other.direction
  }

  fileprivate func differsOnlyInViewport(from other: Variant) -> Bool {
    typeSize == other.typeSize && sharesSettings(with: other)
  }
}
