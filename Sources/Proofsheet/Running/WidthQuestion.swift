import SwiftUI

/// What a walk over widths wants to know of each cell.
@MainActor struct WidthQuestion<Answer> {
  /// It may add lengths of its own to the trace.
  let ask: (Cell, inout LayoutTrace?) throws -> Answer
  /// Whether an answer holds for all widths between two whose traces are on one line.
  let holds: (_ from: Answer, _ to: Answer) -> Bool

  /// Both questions, to be answered from the same layouts.
  func joined<Other>(with other: WidthQuestion<Other>) -> WidthQuestion<(Answer, Other)> {
    WidthQuestion<(Answer, Other)> { cell, trace in
      (try ask(cell, &trace), try other.ask(cell, &trace))
    } holds: { from, to in
      holds(from.0, to.0) && other.holds(from.1, to.1)
    }
  }
}
