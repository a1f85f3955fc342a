import ProofsheetDrawing
import ProofsheetSupport

/// A font file that Proofsheet knows by name. No other installed font is ever used, so installing one changes nothing.
package struct StockFont: Hashable {
  /// Where Debian puts it, below the font folder.
  package var path: String
  package var debianPackage: String
  var index = 0

  package static let icons = StockFont(
    path: "truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf",
    debianPackage: "fonts-material-design-icons-iconfont")
  package static let emoji = StockFont(
    path: "truetype/noto/NotoColorEmoji.ttf", debianPackage: "fonts-noto-color-emoji")

  /// One file from each package.
  package static var samples: [StockFont] {
    [Typeface.Family.system, .monospaced, .serif, .rounded].map { design($0, weight: 400, isItalic: false) }
      + [icons, emoji, han(isBold: false, language: "en")]
  }

  static func design(_ family: Typeface.Family, weight: Int, isItalic: Bool) -> StockFont {
    func style(_ weight: Int) -> String {
      let names = ["Thin", "ExtraLight", "Light", "", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"]
      let name = names[(weight / 100).clamped(1, 9) - 1] + (isItalic ? "Italic" : "")
      return name.isEmpty ? "Regular" : name
    }
    switch family {
    case .system, .custom:
      return StockFont(path: "opentype/inter/Inter-\(style(weight)).otf", debianPackage: "fonts-inter")
    case .monospaced:
      let name = "JetBrainsMono-\(style(min(weight, 800))).ttf"
      return StockFont(path: "truetype/jetbrains-mono/" + name, debianPackage: "fonts-jetbrains-mono")
    case .serif: return noto("Serif", style: style(weight >= 600 ? 700 : 400))
    case .rounded:
      // Quicksand is a step lighter than its weights' names say.
      let name = weight >= 500 ? "Bold" : weight == 400 ? "Medium" : weight == 300 ? "Regular" : "Light"
      return StockFont(path: "truetype/quicksand/Quicksand-\(name).ttf", debianPackage: "fonts-quicksand")
    }
  }

  /// The fonts that may have a character which the chosen font lacks, best first.
  static func fallbacks(for scalar: Unicode.Scalar, isBold: Bool, language: String) -> [StockFont] {
    switch scalar.value {
    case 0x1100...0x11FF, 0x2E80...0x9FFF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF00...0xFFEF,
      0x20000...0x3FFFF:
      return [han(isBold: isBold, language: language)]
    default:
      // A character's name begins with its script's, and so does Noto's file name.
      let words = (scalar.properties.name ?? "").split { $0 == " " || $0 == "-" }.map(\.capitalized)
      let scripts = [words.prefix(1).joined(), words.prefix(2).joined(), ""]
      return scripts.flatMap {
        (isBold ? [noto("Sans" + $0, style: "Bold")] : []) + [noto("Sans" + $0), noto("Serif" + $0)]
      }
        + ["SansSymbols", "SansSymbols2", "SansMath"].map { noto($0) }
    }
  }

  private static func noto(_ name: String, style: String = "Regular") -> StockFont {
    StockFont(path: "truetype/noto/Noto\(name)-\(style).ttf", debianPackage: "fonts-noto-core")
  }

  /// The language chooses among the regional forms of Han characters.
  private static func han(isBold: Bool, language: String) -> StockFont {
    let regions = [("ja", 0), ("ko", 1), ("zh-hk", 4), ("zh-hant", 3), ("zh-tw", 3)]
    return StockFont(
      path: "opentype/noto/NotoSansCJK-\(isBold ? "Bold" : "Regular").ttc", debianPackage: "fonts-noto-cjk",
      index: regions.first { language.lowercased().hasPrefix($0.0) }?.1 ?? 2)
  }
}
