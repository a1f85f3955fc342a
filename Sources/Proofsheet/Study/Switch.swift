import SwiftUI

/// A place in the view at which arrangements differ.
struct Switch {
  let position: StableHash
  /// The enclosing part, if the view here comes and goes.
  private var home: StableHash?
  private var isOptional = false
  private(set) var title: String?
  /// The same for the copies of this place in the rows of a ForEach.
  let template: String
  /// The forms and branches seen here, in order.
  private var seen: [Arrangement.Part] = []

  private init(_ part: Arrangement.Part) {
    position = part.position
    title = part.title
    template = part.template.hex
  }

  /// The outermost places at which each pair differs, and the containers inside them that turn too.
  static func find(between pairs: [(Arrangement, Arrangement)]) -> [Switch] {
    var switches = [Switch]()
    var known = [StableHash: Int]()
    func record(_ part: Arrangement.Part, _ change: (inout Switch) -> Void) {
      if known[part.position] == nil {
        known[part.position] = switches.count
        switches.append(Switch(part))
      }
      if let index = known[part.position] { change(&switches[index]) }
    }
    for (own, other) in pairs.filter({ $0.0.signature != $0.1.signature }).flatMap({ [($0, $1), ($1, $0)] }) {
      let theirs = other.indexByPosition
      var isReplaced = [Bool](repeating: false, count: own.parts.count)
      for (index, part) in own.parts.enumerated() {
        let isInsideChange = part.parent.map { isReplaced[$0] } ?? false
        guard let twin = theirs[part.position].map({ other.parts[$0] }) else {
          isReplaced[index] = true
          guard !isInsideChange, part.form != .other(.spacer) else { continue }
          record(part) { ($0.isOptional, $0.home) = (true, part.parent.map { own.parts[$0].position }) }
          record(part) { $0.note(part) }
          continue
        }
        isReplaced[index] = isInsideChange || twin.branch != part.branch
        let turns = twin.form != part.form && (!isInsideChange || twin.form.isContainer && part.form.isContainer)
        if turns || twin.branch != part.branch && !isInsideChange { record(part) { $0.note(part) } }
      }
    }
    return switches
  }

  private mutating func note(_ part: Arrangement.Part) {
    if !seen.contains(where: { $0.form == part.form && $0.branch == part.branch }) { seen.append(part) }
  }

  /// The part here or, for a view that comes and goes, the container that it is in.
  func container(in arrangement: Arrangement) -> Int? {
    arrangement.parts.firstIndex { $0.position == (isOptional ? home : position) }
  }

  /// What was chosen here, such as "row". Nil if the arrangement has no such place.
  func choice(in arrangement: Arrangement) -> String? {
    let subject = title.map(Self.quoted) ?? seen.first?.form.description ?? "view"
    guard let part = arrangement.parts.first(where: { $0.position == position }) else {
      return isOptional && (home == nil || container(in: arrangement) != nil) ? "without \(subject)" : nil
    }
    if isOptional, seen.count == 1 { return "with \(subject)" }
    let alike = seen.filter { $0.form == part.form }
    guard alike.count > 1, let index = alike.firstIndex(where: { $0.branch == part.branch }) else {
      return part.form.description
    }
    if part.form == .other(.text), Set(alike.map(\.title)).count == alike.count {
      return Self.quoted(alike[index].title ?? "")
    }
    if part.form.isContainer, Set(alike.map(\.childCount)).count == alike.count {
      return "\(part.form) of \(alike[index].childCount)"
    }
    return part.option.map { "\(part.form), option \($0)" } ?? "\(part.form), branch \(index + 1)"
  }

  static func quoted(_ text: String) -> String {
    let line = text.split(whereSeparator: \.isNewline).joined(separator: " ")
    return "“\(line.count > 24 ? line.prefix(22).trimmingCharacters(in: .whitespaces) + "…" : line)”"
  }
}

extension [Switch] {
  /// The choices made at these places, such as "column + row". Copies in a ForEach count once.
  func description(of arrangement: Arrangement) -> String {
    let choices = compactMap { place in
      place.choice(in: arrangement).map { [place.template, $0] }
    }
    let words = choices.uniqued().map { $0[1] }
    return words.isEmpty
      ? "one arrangement"
      : words.prefix(3).joined(separator: " + ") + (words.count > 3 ? " + \(words.count - 3) more" : "")
  }

  /// The choices that differ between two arrangements.
  func change(from old: Arrangement, to new: Arrangement) -> (from: String, to: String) {
    let changed = filter { $0.choice(in: old) != $0.choice(in: new) }
    let words = (changed.description(of: old), changed.description(of: new))
    return words.0 == words.1 ? ("one arrangement", "another") : words
  }
}
