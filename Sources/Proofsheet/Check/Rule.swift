import SwiftUI

/// One way in which a layout can be broken.
///
/// A rule looks at a single cell, and makes each fault with `Inspection.fault`. `Checker` does the rest: the sweep, the
/// waivers, and the joining of faults that have one cause. A rule runs on over 12,000 cells of each preview, so it asks
/// for ink and paint only after the frames have raised a suspicion.
protocol Rule: SendableMetatype {
  static func faults(in inspection: Inspection) throws -> [Fault]
}

enum Rules {
  /// Every rule of the check, in the order in which a cell's faults are listed.
  static let all: [any Rule.Type] = [
    OverflowRule.self,
    ClippedRule.self,
    OverlapRule.self,
    TruncatedRule.self,
    WordBrokenRule.self,
    SmallTargetRule.self,
    FixedFontRule.self,
  ]
}

/// Lengths, in points, that the rules let pass.
enum Tolerance {
  /// Edges are rounded to pixels, so lengths this close count as equal.
  static let rounding: CGFloat = 0.5
  /// A fault no deeper than this is a warning and not an error.
  static let slight: CGFloat = 1.5
}
