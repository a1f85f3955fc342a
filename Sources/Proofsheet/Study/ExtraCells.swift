import SwiftUI

/// The cells that a sheet adds, so that each arrangement and each listed fault is seen. They go only where the matrix
/// leaves the choice open.
struct ExtraCells {
  struct Wanted {
    let variant: Variant
    /// The cause of the fault that the cell is there for.
    var fault: String?
  }

  private static let most = 6

  private let study: Study
  private var shownArrangements = Set<Arrangement>()
  private var shownFaults = Set<String>()
  private var asked: [Variant] = []

  init(_ study: Study) { self.study = study }

  /// How many of the view's arrangements no cell has shown so far.
  var unshownCount: Int {
    study.arrangements.count > 1 ? study.arrangements.count { !shownArrangements.contains($0) } : 0
  }

  mutating func note(_ cell: FinishedCell) {
    if let arrangement = cell.reading?.arrangement { shownArrangements.insert(arrangement) }
    shownFaults.formUnion(cell.faults.map(\.cause))
  }

  /// The next cell to add, given all that were noted. Faults come first, since their cells show arrangements too.
  mutating func next() -> Wanted? {
    guard asked.count < Self.most else { return nil }
    let faults = study.maps.flatMap { map in
      map.faults.prefix(MappedFault.mostListed).filter { !shownFaults.contains($0.cause) }.compactMap {
        cell(for: $0, in: map)
      }
    }
    let unshown = unshownCount > 0 ? study.arrangements.filter { !shownArrangements.contains($0) } : []
    guard let wanted = (faults + unshown.compactMap(cell(for:))).first(where: { !asked.contains($0.variant) }) else {
      return nil
    }
    asked.append(wanted.variant)
    return wanted
  }

  private func allows(_ typeSize: DynamicTypeSize) -> Bool {
    study.openAxes.typeSizes || study.rows.contains { $0.variant.typeSize == typeSize }
  }

  /// The widths of the sheet's own columns, other than devices.
  private var bareWidths: [Int] { study.rows[0].columns.filter { $0.device == nil }.map { Int($0.width) } }

  /// The narrowest width at the worst type size.
  private func cell(for fault: MappedFault, in map: Study.Map) -> Wanted? {
    for typeSize in ([fault.worstTypeSize] + fault.typeSizes.reversed()).filter(allows) {
      let widths = fault.samples[typeSize, default: []].filter { study.openAxes.widths || bareWidths.contains($0) }
      guard let width = widths.first else { continue }
      return Wanted(variant: study.matrix.variant(map[typeSize].variant, width: CGFloat(width)), fault: fault.cause)
    }
    return nil
  }

  private func cell(for arrangement: Arrangement) -> Wanted? {
    let example = study.example(
      of: arrangement, allowingTypeSize: allows, onlyAt: study.openAxes.widths ? nil : bareWidths)
    return example.map { Wanted(variant: $0) }
  }
}

extension Study {
  /// A bare width with an arrangement, as near to the default type size as there is one. A real screen's width is
  /// preferred, and then the least.
  func example(
    of arrangement: Arrangement, allowingTypeSize allows: (DynamicTypeSize) -> Bool = { _ in true },
    onlyAt widths: [Int]? = nil
  ) -> Variant? {
    let preferred = widths ?? Matrix.standardWidths.map { Int($0) } + Landmark.all.map(\.width)
    let nearestFirst = maps.flatMap {
      $0.rows.sorted { $0.variant.typeSize.isNearerDefault(than: $1.variant.typeSize) }
    }
    for row in nearestFirst + rows where allows(row.variant.typeSize) {
      for region in row.regions where region.arrangement == arrangement {
        let width = preferred.first(where: region.widths.contains) ?? (widths == nil ? region.widths.lowerBound : nil)
        if let width { return matrix.variant(row.variant, width: CGFloat(width)) }
      }
    }
    return nil
  }
}
