import SwiftUI

/// A cell's picture and what was learnt about it. It holds no nodes, so using it runs none of the user's code.
struct FinishedCell: Sendable {
  let variant: Variant
  /// With its guides, annotations and marks.
  let drawing: Drawing
  let explanations: [Explanation]
  /// Errors come first.
  let faults: [FaultNote]
  let hasGuides: Bool
  let hasDeviceOutline: Bool
}

/// What is said of a fault under a cell.
struct FaultNote: Sendable {
  let message: String
  let isError: Bool
}
