import SwiftUI

/// One way in which a layout can be broken.
///
/// A rule looks at a single cell, and makes each fault with `Inspection.fault`. `Checker` does the rest: the sweep, the
/// waivers, and the joining of faults that have one cause. A rule runs on over 12,000 cells of each preview, so it asks
/// for ink and paint only after the frames have raised a suspicion. Its cost must grow no faster than the number of views.
protocol Rule: SendableMetatype {
  @MainActor static func faults(in inspection: Inspection) throws -> [Fault]
}

/// What the rules let pass. Lengths are in points.
enum Tolerance {
  /// Edges are rounded to pixels, so lengths this close count as equal.
  static let rounding: CGFloat = 0.5
  /// A fault no deeper than this is a warning and not an error.
  static let slight: CGFloat = 1.5
  /// How many views on either side of one are searched for what it may meet.
  static let neighbours = 48
}
