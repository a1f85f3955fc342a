import Foundation
import ProofsheetDrawing

/// Outlines from the icon font, and letters from the system font.
final class SymbolGlyphs {
  private let catalog: FontCatalog
  private var shapers: [FontFace: PangoShaper] = [:]

  init(catalog: FontCatalog) { self.catalog = catalog }

  var hasIconFont: Bool { catalog.file(.icons) != nil }

  /// The font draws an icon as a ligature of its name. Its circle is 0.83 em across where Apple's is 1.
  func icon(_ name: String) -> Path? {
    guard let outlines = outlines(of: name, in: catalog.file(.icons)), outlines.count == 1 else { return nil }
    return outlines[0].applying(CGAffineTransform(scaleX: 1.2, y: 1.2))
  }

  func letters(_ string: String, weight: Int) -> [Path]? {
    outlines(of: string, in: catalog.file(.design(.system, weight: weight, isItalic: false)))
  }

  private func outlines(of string: String, in file: FontFile?) -> [Path]? {
    guard let file else { return nil }
    let shaper = shapers[file.face] ?? PangoShaper(files: [file])
    shapers[file.face] = shaper
    let stretch = PangoShaper.Stretch(bytes: 0..<string.utf8.count, fonts: [0], features: "liga=1")
    var x: CGFloat = 0
    return shaper.clusters(in: string, stretches: [stretch], language: "en", isRightToLeft: false).flatMap { cluster in
      defer { x += cluster.advance }
      return cluster.glyphs.map { CairoFont.of(file.face).outline(of: $0.id).offsetBy(dx: x, dy: 0) }
    }
  }
}
