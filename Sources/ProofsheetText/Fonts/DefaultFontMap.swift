internal import CPangoCairo
import ProofsheetDrawing

/// The fonts of libraries that call Pango by themselves, as librsvg does.
package enum DefaultFontMap {
  /// The first design also serves every family that is not named here.
  private static let designs: KeyValuePairs<Typeface.Family, [String]> = [
    .system: ["sans-serif"], .serif: ["serif", "Georgia", "Times", "New York"],
    .monospaced: ["monospace", "Courier", "Courier New", "Menlo", "SF Mono"],
  ]

  /// Gives this thread's map the stock fonts, and none of the machine's.
  package static func useStockFonts() {
    PangoShaper.isolation
    guard let catalog = try? FontCatalog() else { return }
    let config = FcConfigCreate()
    defer { FcConfigDestroy(config) }
    // Adding a file, even one that is no font, makes the set that the patterns then go into.
    FcConfigAppFontAddFile(config, "/dev/null")
    for (design, families) in designs {
      for file in styles(of: design).compactMap(catalog.file) {
        let pattern = FcPatternDuplicate(file.pattern)
        for family in families { FcPatternAddString(pattern, FC_FAMILY, family) }
        FcFontSetAdd(FcConfigGetFonts(config, FcSetApplication), pattern)
      }
    }
    pango_fc_font_map_set_config(OpaquePointer(pango_cairo_font_map_get_default()), config)
  }

  private static func styles(of design: Typeface.Family) -> [StockFont] {
    [Typeface.Weight.regular, Typeface.Weight.bold].flatMap { weight in
      [false, true].map { StockFont.design(design, weight: weight, isItalic: $0) }
    }
  }
}
