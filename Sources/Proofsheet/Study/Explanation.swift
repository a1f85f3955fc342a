import SwiftUI

/// What one fork chose in one cell, and why.
struct Explanation: Equatable, Sendable {
  var choice: Choice
  /// Tells the fork from others in the same view, where the choice does not.
  var subject: Excerpt?
  var reasons: [Reason] = []
  /// Set if the width decides.
  var comparison: WidthComparison?
}

/// A condition of a cell, other than its width, without which a fork would choose otherwise.
enum Reason: Hashable, Sendable {
  case sizeClass(UserInterfaceSizeClass)
  case verticalSizeClass(UserInterfaceSizeClass)
  case typeSizeAtLeast(DynamicTypeSize)
  case typeSizeBelow(DynamicTypeSize)
  case height(CGFloat)
}

/// A width at which a fork changes its choice, to a fraction of a point.
struct Threshold: Hashable, Sendable {
  /// The width that the length is compared with.
  enum Measure: Sendable {
    /// What the fork's container is offered.
    case container
    /// The cell's, for a container whose offer does not follow that.
    case cell
  }

  var length: CGFloat
  var measure: Measure
  /// The upper choice begins just above the length, not at it.
  var isExclusive: Bool
  var isApproximate: Bool
  var choiceBelow: Choice
  var choiceAbove: Choice

  func isPassed(by width: CGFloat) -> Bool {
    width > length + (isExclusive ? .slack : -.slack)
  }
}

/// Where one cell stands against a threshold.
struct WidthComparison: Equatable, Sendable {
  let threshold: Threshold
  /// The cell's or the container's, as the threshold's measure says.
  let width: CGFloat
  /// A box as wide as the threshold, on the container.
  let guide: CGRect

  var isAbove: Bool { threshold.isPassed(by: width) }

  init(_ threshold: Threshold, container: Structure.Part, in structure: Structure, cellWidth: CGFloat) {
    let frame = container.frame
    let left: CGFloat
    switch threshold.measure {
    case .container:
      width = container.offeredWidth ?? cellWidth
      let anchor = Self.anchor(of: container, in: structure, offered: width)
      left = frame.minX + (frame.width - threshold.length) * anchor.x
    case .cell:
      width = cellWidth
      left = (cellWidth - threshold.length) / 2
    }
    self.threshold = threshold
    guide = CGRect(x: left, y: frame.minY, width: threshold.length, height: frame.height)
  }

  /// A container that is narrower than its room and sits at one side of it would grow from that side.
  private static func anchor(of container: Structure.Part, in structure: Structure, offered: CGFloat) -> UnitPoint {
    let frame = container.frame
    guard !frame.width.looksAtLeast(offered) else { return .center }
    let lineage = sequence(first: container, next: structure.parent(of:))
    guard let room = lineage.first(where: { $0.frame.width.looksAtLeast(offered) })?.frame else { return .center }
    if room.minX.looksEqual(to: frame.minX) { return .leading }
    if room.maxX.looksEqual(to: frame.maxX) { return .trailing }
    return .center
  }
}
