import SwiftUI

/// Says in words how one layout differs from another, the most telling changes first.
struct LayoutDifference {
  private typealias Entry = LayoutRecord.Entry

  private static let nouns = ["hstack": "row", "vstack": "column", "zstack": "layers", "scrollView": "scroll view"]

  /// Changes of wording, wrapping and arrangement, which no tolerance excuses.
  private(set) var substance: [String] = []
  private(set) var geometry: [String] = []

  init(from old: LayoutRecord, to new: LayoutRecord) {
    var moves: [(name: String, offset: CGSize)] = []
    for (before, after) in Self.pairs(old.entries, new.entries) {
      guard let before, let after else {
        let entry = before ?? after
        let verb = before == nil ? "is new" : "is gone"
        guard let entry else { continue }
        if Self.isNotable(entry) {
          substance.append("\(Self.name(entry)) \(verb)")
        } else {
          geometry.append("a \(Self.noun(entry)) \(verb)")
        }
        continue
      }
      let name = Self.name(after)
      if before.kind != after.kind {
        substance.append(
          "\(before.identifier.map { "'\($0)': " } ?? "")\(Self.noun(before)) became \(Self.noun(after))")
      }
      if before.text != after.text { substance.append("\(Self.name(before)) became \(name)") }
      if before.isTruncated != after.isTruncated {
        substance.append("\(name) is \(after.isTruncated ? "now" : "no longer") truncated")
      } else if before.lineCount != after.lineCount {
        substance.append("\(name) now has \(Spelling.count(after.lineCount, "line")), not \(before.lineCount)")
      }
      guard Self.isNotable(after), before.text == after.text else { continue }
      if before.frame.size != after.frame.size {
        geometry.append("\(name) is now \(Self.words(after.frame.size)), not \(Self.words(before.frame.size))")
      } else if before.frame.origin != after.frame.origin {
        moves.append(
          (name, CGSize(width: after.frame.minX - before.frame.minX, height: after.frame.minY - before.frame.minY)))
      }
    }
    let ways = Dictionary(grouping: moves) { Self.direction($0.offset) }
    let moved = moves.map { Self.direction($0.offset) }.uniqued().map { way in
      let names = ways[way, default: []].map(\.name)
      return "\(names.count > 3 ? "\(names[0]) and \(names.count - 1) other views" : Spelling.list(names)) moved \(way)"
    }
    geometry = moved + geometry.uniqued()
    if old.size != new.size { geometry.append("the cell is now \(Self.words(new.size)), not \(Self.words(old.size))") }
    if substance.isEmpty, geometry.isEmpty, old.entries != new.entries {
      geometry = ["a container's frame or an identifier changed"]
    }
  }

  /// Equal views pair up in order. Between them, what was removed pairs with what was added if they are of one sort.
  private static func pairs(_ old: [Entry], _ new: [Entry]) -> [(Entry?, Entry?)] {
    func sort(_ entry: Entry) -> String {
      ["hstack", "vstack", "zstack", "layout", "grid"].contains(entry.kind) ? "stack" : entry.kind
    }
    let changes = new.difference(from: old) {
      sort($0) == sort($1) && $0.text == $1.text && $0.identifier == $1.identifier
    }
    var removed = Set<Int>()
    var added = Set<Int>()
    for change in changes {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): added.insert(offset)
      }
    }
    var result = [(Entry?, Entry?)]()
    var left = 0
    var right = 0
    while left < old.count || right < new.count {
      let isReplaced = removed.contains(left) && added.contains(right) && sort(old[left]) == sort(new[right])
      let (takesOld, takesNew) =
        isReplaced ? (true, true) : removed.contains(left) ? (true, false) : (!added.contains(right), true)
      result.append((takesOld ? old[left] : nil, takesNew ? new[right] : nil))
      left = left + (takesOld ? 1 : 0)
      right = right + (takesNew ? 1 : 0)
    }
    return result
  }

  private static func isNotable(_ entry: Entry) -> Bool {
    entry.identifier != nil || ["text", "image", "shape", "color", "divider"].contains(entry.kind)
  }
  private static func noun(_ entry: Entry) -> String { nouns[entry.kind] ?? entry.kind }
  private static func words(_ size: CGSize) -> String { "\(size.width.label) × \(size.height.label)" }

  private static func name(_ entry: Entry) -> String {
    (entry.text ?? entry.identifier).map { "'\($0.count > 60 ? $0.prefix(58) + "…" : $0)'" }
      ?? (entry.kind == "image" ? "an image" : "a \(noun(entry))")
  }

  private static func direction(_ offset: CGSize) -> String {
    let steps = [(offset.width, "right", "left"), (offset.height, "down", "up")].filter { abs($0.0) > 0.001 }
    return Spelling.list(steps.map { "\(abs($0).label) pt \($0 > 0 ? $1 : $2)" })
  }
}
