import Foundation
import ProofsheetDrawing

/// Sets a stand-in's outline in the advance of Apple's glyph. Lengths are ems.
///
/// An outline is never widened, but centred. In a narrower advance the side bearings give way first, so that stems keep
/// their weight and dots stay round.
struct OutlineFit {
  /// The share of its side bearings that a glyph keeps before its outline narrows. By eye.
  private static let keptBearings: CGFloat = 0.8
  /// Scales come in steps, so that a document needs few sizes of a font.
  private static let scaleSteps: CGFloat = 50

  private var scale: CGFloat
  private var shift: CGFloat

  /// Leaves the outline as it is.
  init(centring ownAdvance: CGFloat, in advance: CGFloat) {
    scale = 1
    shift = (advance - ownAdvance) / 2
  }

  /// `ink` is the outline's box within the stand-in's `ownAdvance`.
  init(ink: CGRect, ownAdvance: CGFloat, advance: CGFloat) {
    guard advance < ownAdvance, advance > 0, !ink.isEmpty else {
      self = OutlineFit(centring: ownAdvance, in: advance)
      return
    }
    let staysInside = ink.minX > 0 && ink.maxX < ownAdvance
    let bearings = ownAdvance - ink.width
    let proportion = advance / ownAdvance
    let roomForInk = advance - bearings * Self.keptBearings
    let exactScale = staysInside ? max(proportion, roomForInk / ink.width) : proportion
    scale = min(1, (exactScale * Self.scaleSteps).rounded(.up) / Self.scaleSteps)
    let slack = advance - ink.width * scale
    shift = staysInside ? slack * ink.minX / bearings - ink.minX * scale : (advance - ownAdvance * scale) / 2
  }

  func applied(to glyph: ShapedText.Glyph) -> ShapedText.Glyph {
    var fitted = glyph
    fitted.offset.x = glyph.offset.x * scale + shift
    fitted.ink = glyph.ink.applying(CGAffineTransform(scaleX: scale, y: 1))
    fitted.widthScale = scale
    return fitted
  }
}
