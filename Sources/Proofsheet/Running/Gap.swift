import SwiftUI
import Synchronization

/// A way in which a preview's picture is known to differ from its source.
package struct Gap: Hashable, Codable, Sendable, CustomStringConvertible {
  package var preview: String
  package var source: SourceLine
  package var message: String
  /// Whether it is a remote image, a wrapped UIKit view or a symbol.
  package var isPlaceholder: Bool

  /// A warning that has no place of its own gets its preview's.
  package init(_ warning: Warning, preview: String, at previewSource: SourceLine) {
    self.preview = preview
    source = warning.source ?? previewSource
    message = warning.message
    isPlaceholder = warning.kind == .placeholder
  }

  package var description: String { "\(source): \(message) (in '\(preview)')" }

  var json: String {
    JSON.object([
      "preview": JSON.string(preview), "file": JSON.string(source.file), "line": "\(source.line)",
      "message": JSON.string(message),
    ])
  }
}

/// The gaps that a preview's layouts have met, each once, in the order in which they came.
package final class GapLog: Sendable {
  /// A message can hold a value that differs in every cell.
  private static let capacity = 200

  private let gaps = Mutex<[Warning]>([])
  private let onNew: @Sendable (Warning) -> Void

  package init(onNew: @escaping @Sendable (Warning) -> Void = { _ in }) { self.onNew = onNew }

  package var all: [Warning] { gaps.withLock { $0 } }

  package func add(_ warning: Warning) {
    guard warning.kind != .advice else { return }
    let isNew = gaps.withLock { gaps in
      guard gaps.count < Self.capacity, !gaps.contains(warning) else { return false }
      gaps.append(warning)
      return true
    }
    if isNew { onNew(warning) }
  }
}

extension Warning {
  /// The file's name and the line. A picture must not depend on the folder in which it was drawn.
  var place: String? { source?.shortDescription }
}

extension JSON {
  /// A command's whole answer, one item to a line.
  package static func document(_ key: String, _ items: [String], gaps: [Gap]) -> String {
    document([(key, items)], gaps: gaps)
  }

  package static func document(_ lists: [(key: String, items: [String])], gaps: [Gap]) -> String {
    let members = (lists + [("gaps", gaps.map(\.json))]).map { key, items in
      "\"\(key)\": " + array(items.map { "\n  " + $0 }, separator: ",")
    }
    return "{\"version\": 1, \(members.joined(separator: ", "))}"
  }
}
