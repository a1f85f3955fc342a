import SwiftUI

extension Study {
  /// The rows whose breakpoints get a flip figure. Where the type size is left open, that is the one nearest to the
  /// default that has any.
  var rowsToFlip: [Row] {
    guard openAxes.typeSizes else { return rows }
    return rows.filter { $0.variant.typeSize == .large }.compactMap { usual in
      let stepped = map(of: usual.variant)?.rows.filter { !flippedBoundaries(of: $0).isEmpty } ?? []
      var nearest = stepped.min { $0.variant.typeSize.isNearerDefault(than: $1.variant.typeSize) }
      nearest?.variant.appearance = usual.variant.appearance
      nearest?.variant.direction = usual.variant.direction
      return nearest
    }
  }

  /// Those among the matrix's widths, if it names several.
  func flippedBoundaries(of row: Row) -> [Boundary] {
    let span = matrix.span.count > 1 ? matrix.span : widths
    return row.boundaries.filter { span.contains($0.width) }
  }
}
