import SwiftUI

/// Why one point of width changes the arrangement.
struct Flip: Sendable {
  enum Mechanism: Sendable {
    /// A ViewThatFits, and the axis on which its candidate came to fit.
    case firstFit(Axis)
    case adaptiveGrid
    case sizeClass
    /// A condition in the user's code, or their own layout.
    case code
  }

  /// Something that could have been shown at one of the two widths.
  struct Candidate: Sendable {
    enum Verdict: Sendable {
      case chosen, rejected, notTried
    }

    /// Nil for one that is named by its arrangement.
    var origin: Origin?
    var arrangement: Arrangement?
    var verdict: Verdict
    /// Nil where nothing is measured.
    var needs: CGFloat?
    var offered: CGFloat?
  }

  struct Side: Sendable {
    let cell: FinishedCell
    /// In source order.
    let candidates: [Candidate]
  }

  let boundary: Study.Boundary
  let mechanism: Mechanism
  /// The view that switches.
  let origin: Origin
  let below: Side
  let above: Side
  /// Nil if no width is measured.
  let sum: WidthSum?
}

/// The parts that add up to a breakpoint, from the cell's left edge.
struct WidthSum: Sendable {
  struct Segment: Sendable {
    enum Kind: Sendable {
      case outside, view, gap
    }

    let kind: Kind
    let span: ClosedRange<CGFloat>
    var title: Excerpt?
    var typeName: String?
  }

  /// They lie end to end.
  let segments: [Segment]
  /// The container whose width decides.
  let container: ClosedRange<CGFloat>
  let containerName: String?
  let total: CGFloat
  /// Whether all that lies outside the container is padding.
  let isPadded: Bool
}

/// A breakpoint that is a container's width and the padding around it.
struct PaddedThreshold: Sendable {
  let inner: CGFloat
  let padding: CGFloat
}

extension ClosedRange<CGFloat> {
  var length: CGFloat { upperBound - lowerBound }
}
