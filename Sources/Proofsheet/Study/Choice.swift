import SwiftUI

/// What a layout chose at one fork, in just enough detail to tell it from the fork's other choices.
enum Choice: Hashable, Sendable {
  /// A view that comes and goes.
  enum Subject: Hashable, Sendable {
    case titled(Excerpt)
    case untitled(Formation)
  }

  case formation(Formation)
  case present(Subject)
  case absent(Subject)
  /// One of several texts.
  case text(Excerpt)
  /// One of several containers with the same formation.
  case container(Formation, childCount: Int)
  /// One of a ViewThatFits's candidates that are otherwise alike, from 1.
  case candidate(Formation, number: Int)
  /// One of several branches that are otherwise alike, from 1.
  case branch(Formation, number: Int)

  /// Whether the choice itself says which view it is about.
  var namesItsView: Bool {
    switch self {
    case .text, .present(.titled), .absent(.titled): true
    default: false
    }
  }
}

/// What one layout chose at each fork that it has.
struct Choices: Sendable {
  private var byPosition: [StableHash: Choice] = [:]

  init(of structure: Structure, at forks: [Fork]) {
    for fork in forks {
      byPosition[fork.position] = fork.choice(in: structure)
    }
  }

  subscript(fork: Fork) -> Choice? { byPosition[fork.position] }

  /// The choices made at these forks. Of the copies in a ForEach that chose alike, only the first counts.
  func distinct(at forks: [Fork]) -> [(fork: Fork, choice: Choice)] {
    var seenByTemplate: [StableHash: Set<Choice>] = [:]
    return forks.compactMap { fork in
      guard let choice = self[fork] else { return nil }
      let isNew = seenByTemplate[fork.template, default: []].insert(choice).inserted
      return isNew ? (fork, choice) : nil
    }
  }
}
