import SwiftUI

/// The kinds of the check and of the audit. The public ones are two closed enums, with the same raw values.
package enum FaultKind: String, CaseIterable, Codable, Sendable {
  case truncated, clipped, overlap, overflow
  case wordBroken = "word-broken"
  case smallTarget = "small-target"
  case fixedFont = "fixed-font"
  case lowContrast = "low-contrast"
  case unlabelled, untranslated

  /// Of findings with one cause, the one with the highest rank is kept.
  var rank: Int {
    switch self {
    case .clipped: 2
    case .overlap: 1
    case .wordBroken: -1
    default: 0
    }
  }

  static func all(matching kinds: some Sequence<some RawRepresentable<String>>) -> Set<FaultKind> {
    Set(kinds.compactMap { FaultKind(rawValue: $0.rawValue) })
  }
}

/// What is looked for, and in which cells unless the matrix says.
package enum Examination: Sendable {
  case check, audit

  package var kinds: [FaultKind] {
    let own =
      self == .check
      ? FaultKind.all(matching: Finding.Kind.allCases) : FaultKind.all(matching: AuditFinding.Kind.allCases)
    return FaultKind.allCases.filter(own.contains)
  }

  /// In the order in which a cell's faults are listed.
  var rules: [any Rule.Type] {
    switch self {
    case .check:
      [
        OverflowRule.self, ClippedRule.self, OverlapRule.self, SafeAreaRule.self, CoveredRule.self, SpillRule.self,
        GridRule.self, TruncatedRule.self, WordBrokenRule.self, SmallTargetRule.self, FixedFontRule.self,
      ]
    case .audit: [ContrastRule.self, UnlabelledRule.self, UntranslatedRule.self]
    }
  }

  /// Each can be given to another process.
  package func rows(of matrix: Matrix) -> [Variant] {
    guard self == .audit else { return matrix.rows(typeSizes: DynamicTypeSize.allCases) }
    var matrix = matrix
    if matrix.appearances.isEmpty { matrix.appearances = [.light, .dark] }
    return matrix.rows(typeSizes: [.large])
  }

  var widths: [CGFloat] { self == .check ? Matrix.sweptWidths.map { CGFloat($0) } : [Matrix.offerToOwnSize.width] }
}
