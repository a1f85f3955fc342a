import Foundation
import ProofsheetDrawing

/// Outlines from the icon fonts, and letters from the system font, each in its font's ems.
final class SymbolGlyphs {
  private let catalog: FontCatalog
  private lazy var phosphor = PhosphorFont(catalog: catalog)
  private var shapers: [FontFace: PangoShaper] = [:]

  init(catalog: FontCatalog) { self.catalog = catalog }

  func phosphorIcon(_ name: String) -> Path? {
    guard let phosphor, let character = phosphor.character(of: name) else { return nil }
    return outlines(of: character, in: phosphor.file)?.first
  }

  /// The font draws an icon as a ligature of its name. Several glyphs mean that it has no such icon.
  func materialIcon(_ name: String) -> Path? {
    guard let outlines = outlines(of: name, in: catalog.file(.icons)), outlines.count == 1 else { return nil }
    return outlines[0]
  }

  func letters(_ string: String, weight: Int) -> [Path]? {
    outlines(of: string, in: catalog.file(.design(.system, weight: weight)))
  }

  private func outlines(of string: String, in file: FontFile?) -> [Path]? {
    guard let file else { return nil }
    let shaper = shapers[file.face] ?? PangoShaper(files: [file])
    shapers[file.face] = shaper
    let stretch = PangoShaper.Stretch(bytes: 0..<string.utf8.count, fonts: [0], features: "liga=1")
    var outlines: [Path] = []
    var x: CGFloat = 0
    for cluster in shaper.clusters(in: string, stretches: [stretch], language: "en", isRightToLeft: false) {
      outlines += cluster.glyphs.map { CairoFont.of(file.face).outline(of: $0.id).offsetBy(dx: x, dy: 0) }
      x += cluster.advance
    }
    return outlines
  }
}
