import SwiftUI

/// A width at which the arrangement changes.
public struct Breakpoint: Equatable, Sendable {
  /// The variant at the first whole width of the new arrangement.
  public let variant: Variant
  /// The arrangement below the breakpoint, such as "column".
  public let from: String
  public let to: String
  /// The width depends on the width of text. Unless that is Latin text in the system font, on iOS it may differ by
  /// about 2.5% of that.
  public let isTextDriven: Bool
  /// The width depends on text whose width is estimated.
  package let isApproximate: Bool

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
  package func breakpoints(in variant: Variant) throws -> [Breakpoint] {
    let sweep = try Sweep(exactly: variant, over: matrix.span, studio: self)
    var finder = ForkFinder()
    finder.compareNeighbours(in: sweep)
    let row = Study.Row(sweep, forks: finder.forks)
    return try row.boundaries.map { boundary in
      let isTextDriven = try isTextDriven(boundary, in: row.variant)
      // What no text moves, estimated text does not move either. That spares most breakpoints a layout.
      let isApproximate = try isTextDriven && isApproximate(boundary, in: row.variant)
      return Breakpoint(
        variant: matrix.variant(variant, width: CGFloat(boundary.width)), from: boundary.change.wordsBefore,
        to: boundary.change.wordsAfter, isTextDriven: isTextDriven, isApproximate: isApproximate)
    }
  }
}
