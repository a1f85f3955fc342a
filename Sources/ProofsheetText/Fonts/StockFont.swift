import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A font file that Proofsheet knows by name. No other installed font is ever used, so installing one changes nothing.
package struct StockFont: Hashable, Sendable {
  /// Where Debian puts it, below the font folder.
  package var path: String
  package var debianPackage: String
  /// Which face of a collection.
  var index = 0
  /// What later releases of the package call the file.
  var laterFileName: String?

  var fileName: String { URL(filePath: path).lastPathComponent }

  package static let phosphor = StockFont(
    path: "phosphor.ttf", debianPackage: "python-qtawesome-common", laterFileName: "phosphor-1.3.0.ttf")
  package static let icons = StockFont(
    path: "truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf",
    debianPackage: "fonts-material-design-icons-iconfont")
  package static let emoji = StockFont(
    path: "truetype/noto/NotoColorEmoji.ttf", debianPackage: "fonts-noto-color-emoji")

  /// One file from each package.
  package static var samples: [StockFont] {
    let families: [Typeface.Family] = [.system, .monospaced, .serif, .rounded]
    return families.map { design($0) } + [phosphor, icons, emoji, han(isBold: false, language: "en")]
  }

  /// The stand-in for one of Apple's designs, in the nearest style that it has.
  static func design(_ family: Typeface.Family, weight: Int = Typeface.Weight.regular, isItalic: Bool = false)
    -> StockFont
  {
    switch family {
    case .system, .custom:
      let style = styleName(weight: weight, isItalic: isItalic)
      return StockFont(path: "opentype/inter/Inter-\(style).otf", debianPackage: "fonts-inter")
    case .monospaced:
      let style = styleName(weight: min(weight, Typeface.Weight.heavy), isItalic: isItalic)
      return StockFont(
        path: "truetype/jetbrains-mono/JetBrainsMono-\(style).ttf", debianPackage: "fonts-jetbrains-mono")
    case .serif:
      let available = weight >= Typeface.Weight.semibold ? Typeface.Weight.bold : Typeface.Weight.regular
      return noto("Serif", style: styleName(weight: available, isItalic: isItalic))
    case .rounded:
      // Quicksand is a step lighter than its weights' names say.
      let style =
        switch weight {
        case Typeface.Weight.medium...: "Bold"
        case Typeface.Weight.regular: "Medium"
        case Typeface.Weight.light: "Regular"
        default: "Light"
        }
      return StockFont(path: "truetype/quicksand/Quicksand-\(style).ttf", debianPackage: "fonts-quicksand")
    }
  }

  /// The fonts that may have a character which the chosen font lacks, best first.
  static func fallbacks(for scalar: Unicode.Scalar, isBold: Bool, language: String) -> [StockFont] {
    if scalar.isEastAsian { return [han(isBold: isBold, language: language)] }
    // A character's name begins with its script's, and so does Noto's file name.
    let words = (scalar.properties.name ?? "").split { $0 == " " || $0 == "-" }.map(\.capitalized)
    let scripts = [words.prefix(1).joined(), words.prefix(2).joined(), ""]
    var fonts: [StockFont] = []
    for script in scripts {
      if isBold { fonts.append(noto("Sans" + script, style: "Bold")) }
      fonts += [noto("Sans" + script), noto("Serif" + script)]
    }
    return fonts + [noto("SansSymbols"), noto("SansSymbols2"), noto("SansMath")]
  }

  /// As font files spell it: "Regular", "Italic", "SemiBoldItalic".
  private static func styleName(weight: Int, isItalic: Bool) -> String {
    let weightStep = 100
    let names = ["Thin", "ExtraLight", "Light", "", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"]
    let step = (weight / weightStep).clamped(1, names.count)
    let name = names[step - 1] + (isItalic ? "Italic" : "")
    return name.isEmpty ? "Regular" : name
  }

  private static func noto(_ name: String, style: String = "Regular") -> StockFont {
    StockFont(path: "truetype/noto/Noto\(name)-\(style).ttf", debianPackage: "fonts-noto-core")
  }

  private static func han(isBold: Bool, language: String) -> StockFont {
    StockFont(
      path: "opentype/noto/NotoSansCJK-\(isBold ? "Bold" : "Regular").ttc", debianPackage: "fonts-noto-cjk",
      index: HanForms(language: language).rawValue)
  }
}

/// The regional forms of Han characters, in the order of their faces in Noto's collection.
private enum HanForms: Int {
  case japanese, korean, simplifiedChinese, traditionalChinese, hongKong

  private static let byLanguagePrefix: KeyValuePairs<String, HanForms> = [
    "ja": .japanese, "ko": .korean, "zh-hk": .hongKong, "zh-hant": .traditionalChinese, "zh-tw": .traditionalChinese,
  ]

  init(language: String) {
    self = Self.byLanguagePrefix.first { language.lowercased().hasPrefix($0.key) }?.value ?? .simplifiedChinese
  }
}

extension Unicode.Scalar {
  fileprivate var isEastAsian: Bool {
    switch value {
    case 0x1100...0x11FF: true  // Hangul letters
    case 0x2E80...0x9FFF: true  // Radicals, punctuation, kana and ideographs
    case 0xAC00...0xD7FF: true  // Hangul syllables
    case 0xF900...0xFAFF: true  // Compatibility ideographs
    case 0xFE30...0xFE4F: true  // Vertical forms
    case 0xFF00...0xFFEF: true  // Half-width and full-width forms
    case 0x20000...0x3FFFF: true  // The ideographic planes
    default: false
    }
  }
}
