import SwiftUI

/// A change, with all the lines that have it and all the cells that show it.
struct Cause {
  /// The changes of one cell, or of a preview as a whole.
  struct Showing {
    var preview: String
    /// Nil for the whole preview.
    var cell: String?
    var changes: [Change]
    /// The path of a picture.
    var figure: String?
  }

  private static let mostNamed = 4

  let rank: Change.Rank
  let words: String
  let noun: String?
  /// Whether it has other values in other cells, as a font has at other type sizes.
  private var varies = false
  private(set) var sources: [SourceLine] = []
  private(set) var showings: [Showing] = []

  private init(_ change: Change) {
    rank = change.rank
    words = change.words
    noun = change.noun
  }

  /// The worst first, and of those the most widespread.
  static func all(in showings: [Showing]) -> [Cause] {
    var causes: [Cause] = []
    var indices: [String: Int] = [:]
    for showing in showings {
      var counted = Set<Int>()
      for change in showing.changes {
        let index = indices[change.words] ?? causes.count
        if index == causes.count { causes.append(Cause(change)) }
        indices[change.words] = index
        if let source = change.source, !causes[index].sources.contains(source) { causes[index].sources.append(source) }
        if counted.insert(index).inserted { causes[index].showings.append(showing) }
      }
    }
    return joiningVariations(of: causes).sorted { ($0.rank, $1.showings.count) < ($1.rank, $0.showings.count) }
  }

  private static func joiningVariations(of causes: [Cause]) -> [Cause] {
    var joined: [Cause] = []
    for cause in causes {
      if cause.noun != nil, let index = joined.firstIndex(where: cause.isVariation) {
        joined[index].showings += cause.showings
        joined[index].varies = true
      } else {
        joined.append(cause)
      }
    }
    return joined
  }

  /// Whether it is the same property on the same lines, in other cells of the same previews.
  private func isVariation(of other: Cause) -> Bool {
    guard noun == other.noun, !sources.isEmpty, Set(sources) == Set(other.sources) else { return false }
    return showings.allSatisfy { own in
      let alike = other.showings.filter { $0.preview == own.preview }
      return !alike.isEmpty && !alike.contains { $0.cell == own.cell }
    }
  }

  /// Such as "padding 16 became 20 at Card.swift:12". `quote` is applied to all that may hold users' text.
  func headline(quoting quote: (String) -> String = \.self) -> String {
    guard !sources.isEmpty else { return quote(words) }
    let others = varies ? " (other values in other cells)" : ""
    return "\(quote(words))\(others) at \(Self.list(sources.sorted().map { quote($0.shortDescription) }))"
  }

  /// Such as "in 6 cells of 'Tea' and 'Cake'". Cells are named if they are few, and alike in all the previews.
  func extent(quoting quote: (String) -> String = { "'\($0)'" }) -> String {
    let names = showings.map(\.preview).uniqued()
    let previews = Self.list(names.map(quote))
    let cells = showings.compactMap(\.cell)
    guard !cells.isEmpty else { return "in \(previews)" }
    let distinct = cells.uniqued()
    let areNamed = distinct.count < Self.mostNamed && cells.count == distinct.count * names.count
    guard areNamed else { return "in \(Spelling.count(cells.count, "cell")) of \(previews)" }
    return "in \(previews) (\(distinct.joined(separator: ", ")))"
  }

  private static func list(_ names: [String]) -> String {
    guard names.count > mostNamed else { return Spelling.list(names) }
    let shown = names.prefix(mostNamed - 1)
    return Spelling.list(shown + ["\(names.count - shown.count) more"])
  }
}
