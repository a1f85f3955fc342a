import SwiftUI

/// The way in which a container lays out its children, or the kind of a view that has none.
enum Formation: Hashable, Codable, Sendable {
  case row, column, layers
  case columns(Int)
  case rows(Int)
  case grid(columns: Int)
  case wrapped(viewsPerLine: [Int])
  /// Wrapped in any way.
  case flow
  /// One of Apple's views, by its name.
  case stock(String)
  case other(Element.Kind)

  private static let mostViewsInCountedRows = 8

  init(_ node: Node) {
    switch node.kind ?? .view {
    case .hstack: self = .row
    case .vstack: self = .column
    case .zstack: self = .layers
    case .grid: self = Self.tracks(ofLazyGrid: node) ?? .grid(columns: GridAlgorithm.columnCount(of: node.children))
    case .layout: self = Self.inferred(from: node.placed.map(\.frame).filter { $0.width > 0 && $0.height > 0 })
    case let kind: self = .other(kind)
    }
  }

  init(_ form: StockArrangement.Form) {
    switch form {
    case .row: self = .row
    case .column: self = .column
    case .columns(let count): self = .columns(count)
    }
  }

  var isContainer: Bool {
    switch self {
    case .other(let kind): kind == .layout
    case .stock: false
    default: true
    }
  }

  /// How a custom layout's formation counts in an arrangement. A few views are told by their number of rows. Many, or a
  /// layout in each row of a list, would give an arrangement for every few points, as rewrapped text would.
  func coarsened(isRepeated: Bool) -> Formation {
    switch self {
    case .wrapped(let counts) where !isRepeated && counts.reduce(0, +) <= Self.mostViewsInCountedRows:
      .rows(counts.count)
    case .wrapped: .flow
    case .columns where isRepeated: .flow
    default: self
    }
  }

  var stableHash: StableHash {
    switch self {
    case .row: StableHash("row".utf8)
    case .column: StableHash("column".utf8)
    case .layers: StableHash("layers".utf8)
    case .columns(let count): StableHash("columns".utf8).mixed(count)
    case .rows(let count): StableHash("rows".utf8).mixed(count)
    case .grid(let count): StableHash("grid".utf8).mixed(count)
    case .flow: StableHash("flow".utf8)
    case .stock(let name): StableHash(name.utf8)
    case .wrapped(let counts): counts.reduce(StableHash("wrapped".utf8)) { $0.mixed($1) }
    case .other(let kind): StableHash(kind.rawValue.utf8)
    }
  }

  private static func tracks(ofLazyGrid node: Node) -> Formation? {
    guard let grid = node.algorithm(as: LazyGridAlgorithm.self) else { return nil }
    let count = grid.trackCount(for: node.placedProposal)
    return grid.axis == .vertical ? .columns(count) : .rows(count)
  }

  /// Reads a custom layout's formation off its children's frames.
  private static func inferred(from frames: [CGRect]) -> Formation {
    guard frames.count > 1 else { return .other(.layout) }
    let rows = frames.bands(along: .vertical)
    let columns = frames.bands(along: .horizontal)
    if rows.count == 1, columns.count == frames.count { return .row }
    if columns.count == 1, rows.count == frames.count { return .column }

    // Columns come first: in a masonry layout, rewrapped text changes which views lie side by side.
    let hasSharedColumns = columns.count > 1 && columns.count < frames.count
    if hasSharedColumns, columns.allSatisfy(\.isLinedUp) { return .columns(columns.count) }
    if rows.count > 1, rows.allSatisfy(\.isSideBySide) { return .wrapped(viewsPerLine: rows.map(\.count)) }
    return .other(.layout)
  }
}

extension [CGRect] {
  /// Frames that overlap by less than this only touch.
  private static let leastOverlap: CGFloat = 0.01

  /// Groups the frames that overlap along an axis.
  fileprivate func bands(along axis: Axis) -> [[CGRect]] {
    var bands: [[CGRect]] = []
    var end = -CGFloat.infinity
    for frame in sorted(by: { $0.start(axis) < $1.start(axis) }) {
      if frame.start(axis) >= end - Self.leastOverlap { bands.append([]) }
      bands[bands.count - 1].append(frame)
      end = Swift.max(end, frame.end(axis))
    }
    return bands
  }

  /// Whether the frames share their left edges, their centres or their right edges.
  fileprivate var isLinedUp: Bool {
    [\CGRect.minX, \.midX, \.maxX].contains { edge in
      allSatisfy { $0[keyPath: edge].looksEqual(to: self[0][keyPath: edge]) }
    }
  }

  fileprivate var isSideBySide: Bool { bands(along: .horizontal).count == count }
}
