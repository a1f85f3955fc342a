import SwiftUI

/// Reads the explorer's layouts as a sheet reads its cells.
///
/// Where no width matters, the reason takes further layouts to find. It is the same all over a region, so it is kept.
@MainActor struct ExplorerReader {
  private struct Place: Hashable {
    let typeSize: DynamicTypeSize
    let regionStart: Int
    let sizeClass: UserInterfaceSizeClass
  }

  private let reader: CellReader
  private var gaugeless: [Place: Reading] = [:]

  init(_ study: Study, studio: Studio) { reader = CellReader(study: study, studio: studio) }

  mutating func reading(of cell: Cell, in row: Study.Row) throws -> Reading? {
    let variant = cell.variant
    guard reader.study.isLikeBareWidth(variant) else { return try reader.reading(of: cell) }
    let start = row.region(at: Int(variant.width)).widths.lowerBound
    let place = Place(typeSize: variant.typeSize, regionStart: start, sizeClass: variant.sizeClass)
    if let known = gaugeless[place] { return known }
    let reading = try reader.reading(of: cell)
    if reading?.gauge == nil, reading?.isOnMap == true { gaugeless[place] = reading }
    return reading
  }
}
