import SwiftUI

/// Chooses the places on a map at which the explorer has a layout.
struct ExplorerStops {
  private static let mostBoundaries = 24
  private static let mostFaultyRanges = 4
  private static let mostFaults = 24
  /// With more columns than this, none gets a layout of its own.
  private static let mostColumns = 40
  private static let steps = [8, 16, 24, 32, 48, 64, 96, 128]
  /// Every map has room for the iPads in portrait, up to the 11-inch ones.
  private static let leastDetailedWidth = 834
  private static let roomAfterLastChange = 70

  private let study: Study
  private let matrix: Matrix
  private let canvas: PreviewLayout
  /// Those of the type sizes that were asked for, or else all.
  let rows: [Study.Row]

  /// `matrix` is as it was asked for, without the devices that a study may choose.
  init(_ study: Study, matrix: Matrix, canvas: PreviewLayout) {
    self.study = study
    self.matrix = matrix
    self.canvas = canvas
    rows = study.maps[0].rows.filter { matrix.typeSizes.isEmpty || matrix.typeSizes.contains($0.variant.typeSize) }
  }

  var spansWidths: Bool { matrix.spansWidths(on: canvas) }

  /// Whether faults are looked for at every width. The check keeps to a preview's own size, where it has one.
  var checksWidths: Bool { !matrix.defers(to: canvas) }

  func isChecked(_ stop: Variant) -> Bool { checksWidths || matrix.columns(of: stop, canvas: canvas).contains(stop) }

  /// The sheet's cell that is nearest to the usual phone at the default type size.
  var typical: Variant {
    let row = study.rows.min { $0.variant.typeSize.isNearerDefault(than: $1.variant.typeSize) } ?? study.rows[0]
    let phone = Matrix.offerToOwnSize.width
    return row.columns.min { abs($0.width - phone) < abs($1.width - phone) } ?? row.variant
  }

  /// Past this width no arrangement and no fault begins or ends.
  var detailedUpTo: Int {
    let faultEdges = rows.flatMap(\.faultyWidths).flatMap { [$0.lowerBound, $0.upperBound] }
    let changes = rows.flatMap(\.boundaries).map(\.width) + faultEdges.filter { $0 < study.widths.upperBound }
    let last = (changes.max() ?? 0) + Self.roomAfterLastChange
    return min(max(last, Self.leastDetailedWidth), study.widths.upperBound)
  }

  /// From narrow to wide: real screens, both sides of each breakpoint, the faults, the columns that were asked for, and
  /// this row's share of `stepCount` steps.
  func variants(in row: Study.Row, stepCount: Int) -> [Variant] {
    let asked = matrix.columns(of: row.variant, canvas: canvas)
    guard spansWidths else { return asked }
    let sides = row.boundaries.prefix(Self.mostBoundaries).flatMap { [$0.width - 1, $0.width] }
    let fixed = Landmark.all.map(\.width) + [study.widths.lowerBound, study.widths.upperBound]
    let needed = fixed + sides + faultyWidths(in: row)
    let widths = needed + steps(count: stepCount / rows.count, avoiding: needed)
    let bare = widths.map { matrix.variant(row.variant, width: CGFloat($0)) }
    let columns = asked.count > Self.mostColumns ? [] : asked
    let byWidth = Dictionary((bare + columns).map { ($0.width, $0) }) { _, column in column }
    return byWidth.values.sorted { $0.width < $1.width }
  }

  /// A screen with little on it would be a strip of bars, so it gets a phone's height. A long one is shown whole, and
  /// where the map is hatched it keeps the height at which the fault was found.
  @MainActor func fillingScreen(_ variants: [Variant], in row: Study.Row, studio: Studio) throws -> [Variant] {
    guard study.isScreen, let narrowest = variants.first(where: { $0.height == nil }) else { return variants }
    let height = Matrix.offerToOwnSize.height
    guard try studio.cell(narrowest).size.height < height else { return variants }
    return variants.map { variant in
      let isHatched = row.faultyWidths.contains { $0.contains(Int(variant.width)) }
      return isHatched ? variant : variant.with { $0.height = $0.height ?? height }
    }
  }

  /// The ends of the hatching, and a width for each fault that is at its worst here.
  private func faultyWidths(in row: Study.Row) -> [Int] {
    let typeSize = row.variant.typeSize
    let ends = row.faultyWidths.prefix(Self.mostFaultyRanges).flatMap { [$0.lowerBound, $0.upperBound] }
    let worstHere = study.maps[0].faults.filter { $0.worstTypeSize == typeSize }
    return ends + worstHere.prefix(Self.mostFaults).compactMap { $0.samples[typeSize]?.first }
  }

  /// The finest that there may be so many of. One that is near a needed width would show little more.
  private func steps(count: Int, avoiding needed: [Int]) -> [Int] {
    let end = detailedUpTo
    let candidates = Self.steps.lazy.map { step in
      stride(from: study.widths.lowerBound, to: end, by: step).filter { width in
        needed.allSatisfy { 2 * abs($0 - width) >= step }
      }
    }
    return candidates.first { $0.count <= count } ?? []
  }
}

extension Matrix {
  /// False for a preview of a fixed size. One that hugs its content still meets every width in an app.
  func spansWidths(on canvas: PreviewLayout) -> Bool { !defers(to: canvas) || canvas == .sizeThatFits }
}
