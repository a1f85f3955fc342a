import SwiftUI

/// Deals a sheet's rows into pages as they come. It holds one page at a time, so memory does not grow with the matrix.
///
/// Columns that do not fit across a page are split into groups. All rows are added for one group, then for the next.
@MainActor struct Paginator {
  /// Of a longer cell a sheet shows only the top, so that a page can always be painted at its own scale.
  static let tallestCell: CGFloat = 8_000

  /// A page stays within these, so that it opens in any viewer and is painted in about 300 MB.
  private static let mostPointsAcross: CGFloat = 4_000
  private static let mostPixelsAcross: CGFloat = 8_000
  private static let mostPixels: CGFloat = 40_000_000
  /// Half of what can be painted, since a page's height is only estimated.
  private static let mostPixelsDown = CGFloat(Limits.imageSide) / 2

  /// The room that is set aside for what surrounds the cells. A page is closed before it is typeset, and measuring
  /// instead would move the page breaks.
  private enum Allowance {
    /// The margins, the header or the map, and the lanes' headings.
    static let page: CGFloat = 480
    /// A cell's label and gauge, and the space after it.
    static let row: CGFloat = 100
  }

  /// Ranges of each row's columns.
  let columnGroups: [Range<Int>]
  private let scale: CGFloat
  private var rows: [[FinishedCell]] = []
  private var heightOfRows: CGFloat = 0
  private var closedCount = 0

  init(_ study: Study, scale: CGFloat) {
    self.scale = scale
    let widest = min(Self.mostPointsAcross, Self.mostPixelsAcross / scale)
    columnGroups = Self.groups(of: study.rows[0].columns, within: widest)
  }

  /// Returns the page before, if the row starts a new one.
  mutating func add(_ row: [FinishedCell]) -> SheetPage? {
    let size = Self.estimatedSize(of: row)
    let tallest = min(Self.mostPixels / scale / size.width, Self.mostPixelsDown) / scale
    let overflows = Allowance.page + heightOfRows + size.height > tallest
    let closed = overflows && !rows.isEmpty ? closePage(isOnlyPage: false) : nil
    rows.append(row)
    heightOfRows += size.height
    return closed
  }

  /// Returns the group's last page.
  mutating func endColumnGroup() -> SheetPage {
    closePage(isOnlyPage: closedCount == 0 && columnGroups.count == 1)
  }

  private mutating func closePage(isOnlyPage: Bool) -> SheetPage {
    closedCount += 1
    let page = SheetPage(number: isOnlyPage ? nil : closedCount, rows: rows)
    rows = []
    heightOfRows = 0
    return page
  }

  private static func estimatedSize(of row: [FinishedCell]) -> CGSize {
    let width = row.reduce(Theme.gutter) { $0 + room(forCellOfWidth: $1.drawing.size.width) }
    return CGSize(width: width, height: Allowance.row + (row.map(\.drawing.size.height).max() ?? 0))
  }

  private static func room(forCellOfWidth width: CGFloat) -> CGFloat { max(width, TileView.leastWidth) + Theme.gutter }

  /// A column that is too wide on its own still gets a group.
  private static func groups(of columns: [Variant], within widest: CGFloat) -> [Range<Int>] {
    var groups: [Range<Int>] = []
    var start = 0
    var width: CGFloat = 0
    for (index, column) in columns.enumerated() {
      let needed = room(forCellOfWidth: column.width)
      if index > start, width + needed > widest {
        groups.append(start..<index)
        start = index
        width = 0
      }
      width += needed
    }
    groups.append(start..<columns.count)
    return groups
  }
}
