import SwiftUI

/// Reads a cell against the study. What the map cannot tell it finds by experiment: it changes one condition, lays the view
/// out again, and sees whether the arrangement changes.
@MainActor struct CellReader {
  /// Taller and shorter than any screen.
  private static let extremeHeights: [CGFloat] = [4_000, 100]

  let study: Study
  let studio: Studio

  /// Nil for a view with one arrangement.
  func reading(of cell: Cell) throws -> Reading? {
    let variant = cell.variant
    guard study.arrangements.count > 1, let mapped = study.row(of: variant) else { return nil }
    let structure = Structure(cell)
    var reading = Reading(arrangement: study.naming.arrangement(of: structure))
    let agrees = mapped.region(at: Int(variant.width)).arrangement == reading.arrangement
    reading.isOnMap = agrees && study.isLikeBareWidth(variant)
    let row = reading.isOnMap ? mapped : try ownRow(of: variant)
    reading.gauge = CellGauge(width: variant.width, in: row)
    if reading.gauge == nil {
      reading.reasons = try reasons(for: reading, in: variant)
      reading.holdsAtEveryWidth = row.boundaries.isEmpty && reading.isOnMap
    }
    if study.isScreen { reading.parts = parts(of: structure) }
    return reading
  }

  /// The cell's own device or canvas, made narrower and wider.
  private func ownRow(of variant: Variant) throws -> Study.Row {
    let sampler = RowSampler(stretching: variant, studio: studio)
    let sweep = try Sweep(sampling: Sweep.samples(in: study.widths, including: [Int(variant.width)]), in: sampler)
    return try BoundaryExaminer(studio: studio, naming: study.naming).row(of: sweep, in: sampler, testingText: true)
  }

  private func reasons(for reading: Reading, in variant: Variant) throws -> [Reason] {
    func isOverturned(by change: (inout Variant) -> Void) throws -> Bool {
      try study.naming.arrangement(of: studio.structure(of: variant.with(change))) != reading.arrangement
    }
    var reasons: [Reason] = []
    if try isOverturned(by: { $0.sizeClass = $0.sizeClass.opposite }) {
      reasons.append(.sizeClass(variant.sizeClass))
    }
    if variant.device != nil, try isOverturned(by: { $0.verticalSizeClass = $0.verticalSizeClass.opposite }) {
      reasons.append(.verticalSizeClass(variant.verticalSizeClass))
    }
    if let height = variant.height, reasons.isEmpty {
      let dependsOnHeight = try Self.extremeHeights.contains { extreme in try isOverturned { $0.height = extreme } }
      if dependsOnHeight { reasons.append(.height(height)) }
    }
    let map = reading.isOnMap ? study.map(of: variant) : nil
    let sizes = try variant.typeSize.run { size in
      guard let map else { return try !isOverturned { $0.typeSize = size } }
      // "At every width" must hold at each of the type sizes that are named with it.
      guard map[variant.typeSize].boundaries.isEmpty else {
        return map[size].region(at: Int(variant.width)).arrangement == reading.arrangement
      }
      return map[size].regions.map(\.arrangement) == [reading.arrangement]
    }
    if sizes != DynamicTypeSize.wholeRange { reasons.append(.typeSizes(sizes)) }
    return reasons
  }

  private func parts(of structure: Structure) -> [SwitchingPart] {
    study.naming.switchingParts(in: structure).compactMap { part, fork in
      let own = fork.copies.first { fork.container(of: $0, in: structure)?.position == part.position }
      guard let own, let choice = fork.choice(of: own, in: structure) else { return nil }
      return SwitchingPart(frame: part.frame, title: part.title.map(Excerpt.init), choice: choice)
    }
  }
}

extension Study {
  /// Whether a viewport leaves the view the width and the size classes that it has on the map.
  func isLikeBareWidth(_ variant: Variant) -> Bool {
    let bare = matrix.variant(variant, width: variant.width)
    return variant.safeArea.width == 0 && variant.sizeClass == bare.sizeClass
      && variant.verticalSizeClass == bare.verticalSizeClass
  }
}

extension UserInterfaceSizeClass {
  fileprivate var opposite: UserInterfaceSizeClass { self == .compact ? .regular : .compact }
}
