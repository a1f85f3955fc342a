import Foundation

/// The sizes past which work is refused; docs/limits.md explains them.
package enum Limits {
  /// Cairo's longest image side, in pixels.
  package static let imageSide = 32_767
  package static let imagePixels = 100_000_000
  /// Cells of one preview that are drawn or listed.
  package static let cells = 20_000
  /// The longest side of a view or a cell, in points.
  package static let length: CGFloat = 1_000_000
  package static let fontSize: CGFloat = 4_000
  /// Views and modifiers inside one another.
  package static let nesting = 1_000
  /// Views and modifiers in one cell.
  package static let views = 500_000
  /// UTF-8 bytes in one text.
  package static let textBytes = 200_000
  /// The bytes that the process which runs a preview may hold.
  package static let memory = 2 << 30
  package static let settlingPasses = 32
  /// Steps of tasks, blocks and timers in one second of virtual time.
  package static let workPerSecond = 200_000
  /// How often one job loads a preview's code anew for its cells. Sweeps stop sooner, and leave the rest to cells.
  package static let loadsForCells = 600
  package static let loadsForSweeps = 200
  /// Seconds of virtual time in one wait.
  package static let wait = 1_000_000.0
}
