import SwiftUI

/// One length that an anatomy shows, in the cell's coordinates.
struct Measure {
  enum Kind: Hashable {
    case padding, gap, spacer, corner

    /// Dark enough for white words.
    var color: RGBA {
      switch self {
      case .padding: RGBA(hex: 0x12874A)
      case .gap: RGBA(hex: 0xC75B00)
      case .spacer: RGBA(hex: 0x62708A)
      case .corner: RGBA(hex: 0x7A45E5)
      }
    }
  }

  /// The words and the colour of a label.
  struct Caption: Hashable {
    let text: String
    let kind: Kind
  }

  /// Measures that one piece of code makes, such as the sides of a padding or the same gap in every row.
  struct Family: Hashable {
    let caption: Caption
    let source: SourceLine?
  }

  /// A length is labelled to a tenth of a point.
  private static let stepsPerPoint: CGFloat = 10
  /// Where a band may be labelled, as shares of its breadth, from the middle outwards.
  private static let spotShares: [CGFloat] = [0.5, 0.7, 0.3, 0.88, 0.12]
  /// The last two spots are this far from the band's ends.
  private static let endSpotInset: CGFloat = 5

  let kind: Kind
  /// Infinite for the corner of a capsule.
  let length: CGFloat
  let name: String?
  let source: SourceLine?
  /// What can be seen of the band, or the box around the corner's curve.
  let box: CGRect
  /// The band, or the whole outline to which the corner belongs.
  let outline: Path
  /// The axis along which a band is measured. Nil for a corner.
  let axis: Axis?
  /// The middle of a corner's curve.
  var apex: CGPoint?

  var family: Family { Family(caption: caption, source: source) }

  /// Such as "Spacing.card 16", "16" or "radius 12".
  var caption: Caption {
    guard length.isFinite else { return Caption(text: "capsule", kind: kind) }
    let plainNames: [Kind: String] = [.spacer: "Spacer", .corner: "radius"]
    let words = [name ?? plainNames[kind], number].compactMap { $0 }
    return Caption(text: words.joined(separator: " "), kind: kind)
  }

  /// The number alone, for where another of the family says the name.
  var shortCaption: Caption { Caption(text: number, kind: kind) }

  /// Where a label or a leader may stand, the best first.
  var spots: [CGPoint] {
    guard let cross = axis?.other else { return apex.map { [$0] } ?? [] }
    let breadth = box.size[cross]
    let inset = min(Self.endSpotInset, breadth / 2)
    let offsets = Self.spotShares.map { $0 * breadth } + [breadth - inset, inset]
    return offsets.map { offset in
      var spot = box.center
      spot[cross] = box.start(cross) + offset
      return spot
    }
  }

  private var number: String {
    let rounded = (length * Self.stepsPerPoint).rounded() / Self.stepsPerPoint
    return rounded < 0 ? "−" + (-rounded).label : rounded.label
  }
}
