import SwiftUI

/// Which arrangement a cell has, and why.
struct Reading: Equatable, Sendable {
  var arrangement: Arrangement
  /// Nil if no width matters to the cell.
  var gauge: CellGauge?
  /// Whether the arrangement holds at every width that was searched.
  var holdsAtEveryWidth = false
  /// What decides, where no width does.
  var reasons: [Reason] = []
  /// False for a cell whose height, safe area or size class sets it apart from a bare width.
  var isOnMap = true
  /// On a screen, the parts that switch, from the top down.
  var parts: [SwitchingPart] = []
}

/// Where a cell stands against its nearest breakpoint, in screen widths.
struct CellGauge: Equatable, Sendable {
  let cellWidth: CGFloat
  let boundary: Study.Boundary

  /// Negative where the cell falls short.
  var spare: CGFloat { cellWidth - CGFloat(boundary.width) }

  /// Whether the error of estimated text could put the cell on the other side.
  var isTooCloseToCall: Bool {
    boundary.isApproximate && abs(spare) <= CGFloat(boundary.width) * TextRules.widthError
  }

  /// Nil if only the size class bounds the cell's region. Of two breakpoints equally near, it takes the one passed.
  init?(width: CGFloat, in row: Study.Row) {
    let passed = row.boundaries.last { CGFloat($0.width) <= width }
    let next = row.boundaries.first { CGFloat($0.width) > width }
    let bounds = [passed, next].compactMap(\.self).filter { $0.cause == .width }
    guard let nearest = bounds.min(by: { abs(CGFloat($0.width) - width) < abs(CGFloat($1.width) - width) }) else {
      return nil
    }
    cellWidth = width
    boundary = nearest
  }

  init(cellWidth: CGFloat, boundary: Study.Boundary) {
    self.cellWidth = cellWidth
    self.boundary = boundary
  }
}

/// A condition of a cell, other than its width, without which it would be arranged otherwise.
enum Reason: Hashable, Sendable {
  case sizeClass(UserInterfaceSizeClass)
  case verticalSizeClass(UserInterfaceSizeClass)
  /// The type sizes, around the cell's, that give the same arrangement.
  case typeSizes(ClosedRange<DynamicTypeSize>)
  case height(CGFloat)
}

struct SwitchingPart: Equatable, Sendable {
  let frame: CGRect
  let title: Excerpt?
  let choice: Choice
}
