import SwiftUI

/// The way in which a container lays out its children, or the kind of a view that has none.
enum Form: Equatable, CustomStringConvertible {
  case row, column, layers
  case columns(Int)
  case rows(Int)
  /// The number of views on each line.
  case wrapped([Int])
  case other(Element.Kind)

  init(_ node: Node) {
    switch node.kind ?? .view {
    case .hstack: self = .row
    case .vstack: self = .column
    case .zstack: self = .layers
    case .layout: self = Form(grouping: node.placed.map(\.frame).filter { $0.width > 0 && $0.height > 0 })
    case let kind:
      guard let grid = (node as? LayoutNode)?.algorithm as? LazyGridAlgorithm else {
        self = .other(kind)
        return
      }
      let count = grid.trackCount(for: node.placedProposal)
      self = grid.axis == .vertical ? .columns(count) : .rows(count)
    }
  }

  /// Reads a custom layout's form off its children's frames.
  init(grouping frames: [CGRect]) {
    let rows = Self.bands(frames, along: .vertical)
    let columns = Self.bands(frames, along: .horizontal)
    func isLinedUp(_ band: [CGRect]) -> Bool {
      [\CGRect.minX, \.midX, \.maxX].contains { edge in
        band.allSatisfy { abs($0[keyPath: edge] - band[0][keyPath: edge]) < 0.5 }
      }
    }
    if frames.count < 2 {
      self = .other(.layout)
    } else if columns.count == frames.count, rows.count == 1 {
      self = .row
    } else if rows.count == frames.count, columns.count == 1 {
      self = .column
    } else if columns.count > 1, columns.count < frames.count, columns.allSatisfy(isLinedUp) {
      // Columns come first: in a masonry layout, rewrapped text changes which views lie side by side.
      self = .columns(columns.count)
    } else if rows.count > 1, rows.allSatisfy({ Self.bands($0, along: .horizontal).count == $0.count }) {
      self = .wrapped(rows.map(\.count))
    } else {
      self = .other(.layout)
    }
  }

  /// Groups the frames that overlap along an axis.
  private static func bands(_ frames: [CGRect], along axis: Axis) -> [[CGRect]] {
    var bands = [[CGRect]]()
    var end = -CGFloat.infinity
    for frame in frames.sorted(by: { $0.start(axis) < $1.start(axis) }) {
      if frame.start(axis) >= end - 0.01 { bands.append([]) }
      bands[bands.count - 1].append(frame)
      end = max(end, frame.end(axis))
    }
    return bands
  }

  var isContainer: Bool {
    if case .other(let kind) = self { kind == .layout || kind == .grid } else { true }
  }

  var code: StableHash {
    switch self {
    case .row: StableHash().mixed(1)
    case .column: StableHash().mixed(2)
    case .other(let kind): StableHash(kind.rawValue.utf8)
    default: StableHash(description.utf8)
    }
  }

  var description: String {
    switch self {
    case .row: "row"
    case .column: "column"
    case .layers: "layers"
    case .columns(let count): Spelling.count(count, "column")
    case .rows(let count): Spelling.count(count, "row")
    case .wrapped(let counts): "rows of " + counts.map(String.init).joined(separator: ", ")
    case .other(let kind):
      [.scrollView: "scroll view", .layout: "custom layout", .geometryReader: "geometry reader"][kind] ?? kind.rawValue
    }
  }
}
