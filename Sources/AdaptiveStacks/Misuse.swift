import Foundation

/// Tells the developer of a value that cannot be right. A layout mistake should not stop an app, so it carries on.
@MainActor package enum Misuse {
  private(set) static var reported: Set<String> = []

  /// Each problem is told again when it next comes up.
  package static func forget() { reported = [] }

  static func report(_ problems: [String]) {
    for problem in problems where reported.insert(problem).inserted {
      FileHandle.standardError.write(Data("warning: AdaptiveStacks: \(problem)\n".utf8))
    }
  }

  /// Nil in place of a negative or non-finite spacing.
  static func checked(spacing: CGFloat?) -> CGFloat? {
    guard let spacing, !(spacing.isFinite && spacing >= 0) else { return spacing }
    report(["The spacing \(spacing) is not a length of 0 or more, so the default is used."])
    return nil
  }
}
