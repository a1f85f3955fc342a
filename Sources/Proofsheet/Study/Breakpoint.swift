import SwiftUI

/// A width at which the arrangement changes.
public struct Breakpoint: Equatable, Sendable {
  /// The variant at the first whole width of the new arrangement.
  public let variant: Variant
  /// The arrangement below the breakpoint, such as "column".
  public let from: String
  public let to: String
  /// The width depends on the width of text, so on iOS it may differ by about 2.5% of that.
  public let isTextDriven: Bool

  public var width: Int { Int(variant.width) }
  public var typeSize: DynamicTypeSize { variant.typeSize }
}

extension Proof {
  /// Tries every whole width from the matrix's least to its greatest, by default 320 to 1366 at all type sizes.
  public func breakpoints(_ matrix: Matrix = Matrix()) throws -> [Breakpoint] {
    let studio = try Studio(self, matrix)
    return try matrix.rows(typeSizes: DynamicTypeSize.allCases).flatMap(studio.breakpoints)
  }
}

extension Matrix {
  /// The whole widths from the least that is named to the greatest.
  package var span: ClosedRange<Int> {
    let named = widths + devices.map(\.size.width)
    guard let least = named.min(), let most = named.max() else { return Self.sweptWidths }
    return Int(least.rounded(.down))...Int(most.rounded(.up))
  }
}

extension Studio {
  package func breakpoints(in row: Variant) throws -> [Breakpoint] {
    let sweep = try Sweep(exactly: row, over: matrix.span, studio: self)
    let switches = Switch.find(between: sweep.boundaries.map { ($0.arrangement, $1.arrangement) })
    return try sweep.boundaries.map { before, after in
      let (from, to) = switches.change(from: before.arrangement, to: after.arrangement)
      return Breakpoint(
        variant: matrix.variant(row, width: CGFloat(after.start)), from: from, to: to,
        isTextDriven: try isTextDriven(after, row: row))
    }
  }
}
