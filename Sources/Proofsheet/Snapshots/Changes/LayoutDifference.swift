import SwiftUI

/// Says in words how one layout differs from another.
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

  /// The worst first.
  private(set) var changes: [Change] = []
  /// Whether a stack has become another kind of stack.
  private(set) var isRearranged = false
  private var moves: [Move] = []
  /// The paddings that came or went. A refactor has them too, so they count only if something has moved.
  private var paddings: [Change] = []
  private let hasOtherPaddings: Bool

  init(from old: LayoutRecord, to new: LayoutRecord) {
    hasOtherPaddings = old.entries.count { $0[.insets] != nil } != new.entries.count { $0[.insets] != nil }
    for pairing in LayoutPairing.all(from: old.entries, to: new.entries) {
      switch pairing {
      case .gone(let entry): note(entry, "is gone")
      case .added(let entry): note(entry, "is new")
      case .kept(let before, let after):
        noteContent(from: before, to: after)
        noteFacts(from: before, to: after)
        noteGeometry(from: before, to: after)
      }
    }
    changes += moveSentences.map { Change(.effect, $0) }
    if old.size != new.size {
      changes.append(Change(.effect, "the cell is now \(Self.words(new.size)), not \(Self.words(old.size))"))
    }
    if changes.contains(where: { $0.rank == .effect }) { changes = paddings + changes }
    if old.format > 1 { noteCircumstances(from: old, to: new) }
    changes = changes.worstFirst
  }

  private mutating func note(_ entry: Entry, _ fate: String) {
    if entry.isNotable {
      changes.append(Change(.content, "\(entry.name) \(fate)", at: entry.source))
    } else if let insets = entry[.insets] {
      let lengths = insets.split(separator: " ").map(String.init).filter { $0 != "0" }.uniqued()
      paddings.append(Change(.effect, "a padding of \(Spelling.list(lengths)) \(fate)", at: entry.source))
    }
    if entry.isTruncated, entry.source != nil {
      changes.append(Change(.harm, "\(entry.name) is now truncated", at: entry.source))
    }
  }

  private mutating func noteContent(from before: Entry, to after: Entry) {
    func add(_ rank: Change.Rank, _ words: String) { changes.append(Change(rank, words, at: after.source)) }
    if before.kind != after.kind, !after.isLeaf {
      isRearranged = true
      let subject = before.identifier.map { "'\($0)': " } ?? ""
      add(.arrangement, "\(subject)\(before.noun) became \(after.noun)")
    }
    if before.text != after.text { add(.content, "\(before.name) became \(after.name)") }
    if before.identifier != after.identifier {
      let names = [before, after].map { $0.identifier.map { "'\($0)'" } ?? "none" }
      add(.content, "the identifier \(names[0]) became \(names[1])")
    }
    if before.isTruncated != after.isTruncated {
      add(after.isTruncated ? .harm : .mended, "\(after.name) is \(after.isTruncated ? "now" : "no longer") truncated")
    } else if before.lineCount != after.lineCount {
      add(.effect, "\(after.name) now has \(Spelling.count(after.lineCount, "line")), not \(before.lineCount)")
    }
  }

  private mutating func noteFacts(from before: Entry, to after: Entry) {
    func add(_ rank: Change.Rank, _ noun: String, from old: some StringProtocol, to new: some StringProtocol) {
      var change = Change(rank, "\(noun) \(old) became \(new)", at: after.source)
      change.noun = noun
      changes.append(change)
    }
    func compare(_ fact: LayoutRecord.Fact, _ rank: Change.Rank, _ noun: String, absent: String = "none") {
      guard before[fact] != after[fact] else { return }
      add(rank, noun, from: before[fact] ?? absent, to: after[fact] ?? absent)
    }
    compare(.name, .content, "image")
    compare(.spacing, .length, "spacing", absent: "default")
    compare(.width, .length, "width", absent: "free")
    compare(.height, .length, "height", absent: "free")
    compare(.radius, .length, "corner radius")
    compare(.font, .length, "font")
    compare(.shadow, .color, "shadow")
    compare(.opacity, .color, "opacity", absent: "1")
    compare(.blur, .color, "blur", absent: "0")
    if before[.color] != after[.color] {
      let colors = Self.withoutSharedOpacity(before[.color] ?? "none", after[.color] ?? "none")
      add(.color, "colour", from: colors.old, to: colors.new)
    }
    if before[.parts] != after[.parts], before.frame.size == after.frame.size {
      changes.append(Change(.color, "a control's value or look changed", at: after.source))
    }

    // Two paddings that became one differ from it, and still come to the same.
    guard !hasOtherPaddings || before.frame.size != after.frame.size else { return }
    let edges = zip((before[.insets] ?? "").split(separator: " "), (after[.insets] ?? "").split(separator: " "))
    for (old, new) in edges where old != new { add(.length, "padding", from: old, to: new) }
  }

  /// One colour is one cause, at whatever opacity it is used.
  private static func withoutSharedOpacity(_ old: String, _ new: String) -> (old: String, new: String) {
    let parts = [old, new].map { $0.components(separatedBy: " at ") }
    let sharesOpacity = parts.allSatisfy { $0.count == 2 } && parts[0][1] == parts[1][1]
    return sharesOpacity ? (parts[0][0], parts[1][0]) : (old, new)
  }

  /// A container's frame follows from its content, and a text's from its wording, so neither change is news.
  private mutating func noteGeometry(from before: Entry, to after: Entry) {
    guard after.isNotable, before.text == after.text else { return }
    if before.frame.size != after.frame.size {
      let words = "\(after.name) is now \(Self.words(after.frame.size)), not \(Self.words(before.frame.size))"
      changes.append(Change(.effect, words))
    } else if before.frame.origin != after.frame.origin {
      moves.append(Move(name: after.name, way: Self.way(from: before.frame, to: after.frame)))
    }
  }

  private mutating func noteCircumstances(from old: LayoutRecord, to new: LayoutRecord) {
    let oldFaults = Set(old.faults.map(\.withoutFigures))
    changes += new.faults.filter { !oldFaults.contains($0.withoutFigures) }.map { Change(.harm, "new fault: \($0)") }
    changes += new.gaps.filter { !old.gaps.contains($0) }.map { Change(.harm, "new gap: \($0)") }
    changes += old.gaps.filter { !new.gaps.contains($0) }.map { Change(.mended, "gap closed: \($0)") }
    if let before = old.origin.system, let after = new.origin.system, before != after {
      changes.append(Change(.content, "the look of \(before) became that of \(after)"))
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
  private static let nouns = ["hstack": "row", "vstack": "column", "zstack": "layers", "scrollView": "scroll view"]
  /// A name longer than the first is cut to the second.
  private static let longestName = 60
  private static let cutNameLength = 58

  /// Whether a reader can find it, in the picture or by its identifier.
  var isNotable: Bool { identifier != nil || (isLeaf && !isClear) }

  fileprivate var noun: String { Self.nouns[kind] ?? kind }

  var name: String {
    guard let words = text ?? identifier else {
      return kind == "image" ? self[.name].map { "the image \($0)" } ?? "an image" : "a \(noun)"
    }
    guard words.count > Self.longestName else { return "'\(words)'" }
    return "'\(words.prefix(Self.cutNameLength))…'"
  }
}

extension String {
  /// A fault that has only grown or shrunk is the same fault.
  var withoutFigures: String { filter { !$0.isNumber && $0 != "." } }
}
