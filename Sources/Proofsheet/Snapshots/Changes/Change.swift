import SwiftUI

/// One way in which a picture differs from an earlier one.
package struct Change: Hashable, Codable, Sendable, CustomStringConvertible {
  /// From the worst to the least telling.
  enum Rank: Int, Codable, Comparable {
    /// Newly cut text, a new fault or a new gap.
    case harm
    /// Wording, and what is there at all.
    case content
    case length
    case color
    /// A stack of another kind, which a length may have brought about.
    case arrangement
    case breakpoint
    case mended
    /// What follows from another change, such as a move.
    case effect

    static func < (a: Rank, b: Rank) -> Bool { a.rawValue < b.rawValue }
  }

  let rank: Rank
  /// Such as "padding 16 became 20".
  let words: String
  var source: SourceLine?
  /// Such as "padding", if one value became another.
  var noun: String?

  init(_ rank: Rank, _ words: String, at source: SourceLine? = nil) {
    self.rank = rank
    self.words = words
    self.source = source
  }

  package var description: String { words + (source.map { " at " + $0.shortDescription } ?? "") }
}

extension [Change] {
  private static let mostEffects = 3

  var worstFirst: [Change] { uniqued().sorted { $0.rank < $1.rank } }

  /// Effects count only where nothing explains them.
  var causes: [Change] {
    let all = worstFirst
    let isExplained = all.contains { [.content, .length, .arrangement].contains($0.rank) }
    let effects = all.filter { $0.rank == .effect }.prefix(isExplained ? 0 : Self.mostEffects)
    return all.filter { $0.rank != .effect } + effects
  }
}
