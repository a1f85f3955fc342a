import Foundation
import ProofsheetDrawing
import ProofsheetText

extension GlyphRun {
  /// From the ems of a glyph's outline to the run's coordinates.
  func placement(of glyph: Glyph) -> CGAffineTransform {
    CGAffineTransform(a: size * glyph.widthScale, b: 0, c: 0, d: size, tx: glyph.position.x, ty: glyph.position.y)
  }

  /// All its glyphs as one shape.
  var outline: Path {
    let font = CairoFont.of(face)
    return Path { path in
      for glyph in glyphs { path.addPath(font.outline(of: glyph.id), transform: placement(of: glyph)) }
    }
  }
}
