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

  public var width: Int { Int(variant.width) }
  public var typeSize: DynamicTypeSize { variant.typeSize }
}

extension Proof {
  /// Tries every whole width from the matrix's least to its greatest, by default 320 to 1366 at all type sizes.
  public func breakpoints(_ matrix: Matrix = Matrix()) throws -> [Breakpoint] {
    let studio = try Studio(self, matrix)
    let rows = matrix.rows(typeSizes: DynamicTypeSize.allCases)
    let named = SweptRow.named(try rows.map { try SweptRow($0, studio: studio) })
    return zip(rows, named).flatMap { row, named in
      named.steps.map { step in
        let variant = matrix.variant(row, width: CGFloat(step.width))
        return Breakpoint(variant: variant, from: step.from, to: step.to, isTextDriven: step.isTextDriven)
      }
    }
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
