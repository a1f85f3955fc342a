import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A placed view, as listings, checks and annotations see it. Lengths are points from the cell's top left corner.
package struct Element: Sendable {
  package struct Text: Sendable {
    package enum Truncation: Sendable {
      case lineLimit, lackOfRoom
    }

    package var string: String
    package var baselines: [CGFloat]
    package var truncation: Truncation?
    /// The first word that a line break splits.
    package var brokenWord: String?
    package var followsDynamicType: Bool
    /// Whether the width rests on figures that were not recorded from Apple's font, and so has a margin of error.
    package var hasEstimatedWidth: Bool
    /// Whether the text would stay whole and unbroken if its glyphs were narrower by the font's margin of error.
    package var isBorderline: Bool
    /// Whether a stock control or a bar decides its font and its lines.
    package var isStock = false

    package init(
      string: String, baselines: [CGFloat], truncation: Truncation?, brokenWord: String?, followsDynamicType: Bool,
      hasEstimatedWidth: Bool, isBorderline: Bool
    ) {
      self.string = string
      self.baselines = baselines
      self.truncation = truncation
      self.brokenWord = brokenWord
      self.followsDynamicType = followsDynamicType
      self.hasEstimatedWidth = hasEstimatedWidth
      self.isBorderline = isBorderline
    }
  }

  package enum Kind: String, Codable, Sendable {
    case text, image, shape, color, spacer, divider, control, view
    case hstack, vstack, zstack, grid, layout, viewThatFits, geometryReader, scrollView
    case frame, padding, background, overlay, clip
  }

  package var kind: Kind
  /// The view's accessibility identifier.
  package var identifier: String?
  /// The view's place in the structure, which is the same at every width and in every process.
  package var position: StableHash
  package var frame: CGRect
  package var offeredWidth: CGFloat?
  package var offeredHeight: CGFloat?
  /// The index of the enclosing element.
  package var parent: Int?
  package var depth = 0
  package var source: SourceSpot?
  /// Whether the look added the view, as opposed to the user having written it.
  package var isChrome = false
  package var text: Text?
  /// The boxes around painted glyphs or an image; worked out on demand, since few callers need them.
  package var ink: (@Sendable () -> [CGRect])?
  /// The axes along which a scroll view scrolls, or on which a frame is fixed or capped.
  package var axes: Axis.Set = []
  /// The box to which a clip, a mask or a scroll view cuts its content.
  package var clip: CGRect?
  /// How many offsets, positions and transforms enclose the view, and how many overlays and backgrounds it is the
  /// content of. A view with more of either than an ancestor was put where it is on purpose.
  package var displacements = 0
  package var layers = 0
  /// How many of the displacements are by `position`.
  package var positions = 0
  /// False under an opacity of 0.
  package var isVisible = true

  package init(kind: Kind, position: StableHash, frame: CGRect) {
    self.kind = kind
    self.position = position
    self.frame = frame
  }
}
