import SwiftUI

/// Says in words how one layout differs from another, the most telling changes first.
struct LayoutDifference {
  private typealias Entry = LayoutRecord.Entry

  private struct Move {
    var name: String
    /// Such as "4 pt right and 2 pt up".
    var way: String
  }

  /// Of more views that moved the same way, only the first is named.
  private static let mostNamesListed = 3
  /// Below the precision of a record, and above the error of subtracting its numbers.
  private static let leastMove: CGFloat = 0.001

  /// Changes of wording, wrapping and arrangement, which no tolerance excuses.
  private(set) var substance: [String] = []
  private(set) var geometry: [String] = []
  private var moves: [Move] = []

  init(from old: LayoutRecord, to new: LayoutRecord) {
    for pairing in LayoutPairing.all(from: old.entries, to: new.entries) {
      switch pairing {
      case .gone(let entry): note(entry, "is gone")
      case .added(let entry): note(entry, "is new")
      case .kept(let before, let after):
        noteSubstance(from: before, to: after)
        noteGeometry(from: before, to: after)
      }
    }
    geometry = moveSentences + geometry.uniqued()
    if old.size != new.size { geometry.append("the cell is now \(Self.words(new.size)), not \(Self.words(old.size))") }
    if substance.isEmpty, geometry.isEmpty, old.entries != new.entries {
      geometry = ["a container's frame or an identifier changed"]
    }
  }

  private mutating func note(_ entry: Entry, _ fate: String) {
    if entry.isNotable {
      substance.append("\(entry.name) \(fate)")
    } else {
      geometry.append("a \(entry.noun) \(fate)")
    }
  }

  private mutating func noteSubstance(from before: Entry, to after: Entry) {
    if before.kind != after.kind {
      let subject = before.identifier.map { "'\($0)': " } ?? ""
      substance.append("\(subject)\(before.noun) became \(after.noun)")
    }
    if before.text != after.text { substance.append("\(before.name) became \(after.name)") }
    if before.isTruncated != after.isTruncated {
      substance.append("\(after.name) is \(after.isTruncated ? "now" : "no longer") truncated")
    } else if before.lineCount != after.lineCount {
      substance.append("\(after.name) now has \(Spelling.count(after.lineCount, "line")), not \(before.lineCount)")
    }
  }

  /// A container's frame follows from its content, and a text's from its wording, so neither change is news.
  private mutating func noteGeometry(from before: Entry, to after: Entry) {
    guard after.isNotable, before.text == after.text else { return }
    if before.frame.size != after.frame.size {
      geometry.append("\(after.name) is now \(Self.words(after.frame.size)), not \(Self.words(before.frame.size))")
    } else if before.frame.origin != after.frame.origin {
      moves.append(Move(name: after.name, way: Self.way(from: before.frame, to: after.frame)))
    }
  }

  /// One for all the views that moved the same way.
  private var moveSentences: [String] {
    let movesByWay = Dictionary(grouping: moves, by: \.way)
    return moves.map(\.way).uniqued().map { way in
      let names = movesByWay[way, default: []].map(\.name)
      let areMany = names.count > Self.mostNamesListed
      let subject = areMany ? "\(names[0]) and \(names.count - 1) other views" : Spelling.list(names)
      return "\(subject) moved \(way)"
    }
  }

  private static func way(from before: CGRect, to after: CGRect) -> String {
    let across = step(after.minX - before.minX, forwards: "right", backwards: "left")
    let down = step(after.minY - before.minY, forwards: "down", backwards: "up")
    return Spelling.list([across, down].compactMap(\.self))
  }

  private static func step(_ distance: CGFloat, forwards: String, backwards: String) -> String? {
    guard abs(distance) > leastMove else { return nil }
    return "\(abs(distance).label) pt \(distance > 0 ? forwards : backwards)"
  }

  private static func words(_ size: CGSize) -> String { "\(size.width.label) × \(size.height.label)" }
}

extension LayoutRecord.Entry {
  private static let paintedKinds: Set<String> = ["text", "image", "shape", "color", "divider"]
  private static let nouns = ["hstack": "row", "vstack": "column", "zstack": "layers", "scrollView": "scroll view"]
  /// A name longer than the first is cut to the second.
  private static let longestName = 60
  private static let cutNameLength = 58

  /// Whether a reader can find it, in the picture or by its identifier.
  fileprivate var isNotable: Bool { identifier != nil || Self.paintedKinds.contains(kind) }

  fileprivate var noun: String { Self.nouns[kind] ?? kind }

  fileprivate var name: String {
    guard let words = text ?? identifier else { return kind == "image" ? "an image" : "a \(noun)" }
    guard words.count > Self.longestName else { return "'\(words)'" }
    return "'\(words.prefix(Self.cutNameLength))…'"
  }
}
