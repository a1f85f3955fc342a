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
  /// One of several texts or controls.
  case text(Excerpt)
  /// One of several containers with the same formation.
  case container(Formation, childCount: Int)
  /// One of a ViewThatFits's candidates that are otherwise alike, from 1.
  case candidate(Formation, number: Int)
  /// One of several branches that only their lines tell apart.
  case written(Formation, line: Int)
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
