import SwiftUI

/// One cause of broken layout, and where on a map the samples met it.
struct MappedFault: Sendable {
  /// The same as a `Fault`'s.
  let cause: String
  /// About the worst case.
  let message: String
  let source: SourceLine?
  let isError: Bool
  /// The widths tried at which it shows, in order, at each type size that has any.
  let samples: [DynamicTypeSize: [Int]]
  let worstTypeSize: DynamicTypeSize
  /// From the least width at which it shows to the greatest, at whichever type size. Exact only for the faults that a
  /// sheet lists.
  var widths: ClosedRange<Int>

  /// A sheet lists so many, and counts the rest.
  static let mostListed = 4

  var typeSizes: [DynamicTypeSize] { samples.keys.sorted() }
}
