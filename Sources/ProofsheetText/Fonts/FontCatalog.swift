import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Finds the file for each typeface: a stock font, or one of the user's.
package final class FontCatalog {
  struct Choice {
    var file: FontFile
    /// The stock design that the file stands for, or nil for a user's font, which is not calibrated.
    var design: Typeface.Family?
    var warning: String?
  }

  private let searchPath: [String]
  private var opened: [StockFont: FontFile?] = [:]
  private let userFonts: [FontFile]
  private let systemReplacement: [FontFile]
  private let inter: FontFile
  private lazy var filesByName = Dictionary(
    searchPath.flatMap(Self.fontFiles).map { (URL(filePath: $0).lastPathComponent, $0) },
    uniquingKeysWith: { first, _ in first })

  package static var standardSearchPath: [String] {
    ProcessInfo.processInfo.environment["PROOFSHEET_FONT_PATH"]?.split(separator: ":").map(String.init)
      ?? ["/usr/share/fonts", "/usr/local/share/fonts", NSHomeDirectory() + "/.local/share/fonts"]
  }

  /// `systemFont` is a font file, or the name of a family in `folders`.
  package init(folders: [String] = [], systemFont: String? = nil, searchPath: [String] = standardSearchPath) throws {
    self.searchPath = searchPath
    userFonts = try folders.flatMap { folder in
      let fonts = Self.fontFiles(in: folder).flatMap(FontFile.all)
      guard !fonts.isEmpty else {
        throw ProofsheetError("There is no font in '\(folder)'. Give a folder of .ttf, .otf or .ttc files.")
      }
      return fonts
    }
    systemReplacement = try systemFont.map { [userFonts] in try Self.replacement(named: $0, among: userFonts) } ?? []
    let regular = StockFont.design(.system, weight: 400, isItalic: false)
    let places = searchPath.lazy.map { "\($0)/\(regular.path)" }
    guard
      let file = places.compactMap({ FontFile(path: $0) }).first
        ?? searchPath.flatMap(Self.fontFiles).first(where: { $0.hasSuffix("/Inter-Regular.otf") }).flatMap({
          FontFile(path: $0)
        })
    else {
      throw ProofsheetError(
        "The font Inter is not installed. Install the Debian package fonts-inter, or set PROOFSHEET_FONT_PATH to a folder with Inter-Regular.otf."
      )
    }
    inter = file
    opened[regular] = file
  }

  package func file(_ font: StockFont) -> FontFile? {
    if let known = opened[font] { return known }
    let path =
      searchPath.lazy.map { "\($0)/\(font.path)" }.first(where: FileManager.default.fileExists)
      ?? filesByName[URL(filePath: font.path).lastPathComponent]
    let file = path.flatMap { FontFile(path: $0, index: font.index) }
    opened[font] = .some(file)
    return file
  }

  /// The version of each font that a picture can depend on, by package or file name.
  package var versions: [String: String] {
    let own = (userFonts + systemReplacement).map { (URL(filePath: $0.face.file).lastPathComponent, $0.version) }
    let stock = [("Inter", inter.version), ("Material Icons", file(.icons)?.version ?? "missing")]
    return Dictionary(stock + own, uniquingKeysWith: { first, _ in first })
  }

  func choice(for typeface: Typeface) -> Choice {
    var design = typeface.family
    var warning = String?.none
    if case .custom(let name) = typeface.family {
      if let own = Self.best(for: typeface, among: Self.faces(named: name, in: userFonts, typeface: typeface)) {
        return Choice(file: own)
      }
      design = .system
      let hint = Spelling.hint(
        for: name, in: userFonts.flatMap { $0.names + $0.families }, otherwise: "Add its folder with --fonts.")
      warning = "The font '\(name)' was not found, so the system font is drawn. \(hint)"
    }
    if design == .system, let own = Self.best(for: typeface, among: systemReplacement) {
      return Choice(file: own, warning: warning)
    }
    let stock = StockFont.design(design, weight: typeface.weight, isItalic: typeface.isItalic)
    if let file = file(stock) { return Choice(file: file, design: design, warning: warning) }
    let name = URL(filePath: stock.path).lastPathComponent
    return Choice(
      file: inter, design: .system,
      warning: "The font \(name) is missing, so Inter is drawn. Install \(stock.debianPackage).")
  }

  /// The fonts that supply what `primary` lacks of `string`.
  func fallbacks(for string: String, primary: FontFile, isBold: Bool, language: String) -> [FontFile] {
    var files: [FontFile] = []
    func add(_ file: FontFile?) {
      if let file, !files.contains(where: { $0 === file }) { files.append(file) }
    }
    for scalar in string.unicodeScalars where scalar.value >= 0x20 {
      if !scalar.isASCII, scalar.isDrawnAsEmoji { add(file(.emoji)) }
      guard !primary.covers(scalar), !scalar.properties.isEmojiPresentation,
        !scalar.properties.isDefaultIgnorableCodePoint,
        !files.contains(where: { !$0.face.isColor && $0.covers(scalar) })
      else { continue }
      let stock =
        [.design(.system, weight: isBold ? 700 : 400, isItalic: false)]
        + StockFont.fallbacks(for: scalar, isBold: isBold, language: language) + [.emoji]
      add(stock.lazy.compactMap(file).first { $0.covers(scalar) } ?? userFonts.first { $0.covers(scalar) })
    }
    return files
  }

  func warning(forMissing scalars: [Unicode.Scalar]) -> String {
    let names = scalars.prefix(8).map {
      "\($0.properties.isGraphemeBase ? "\($0) " : "")(U+\(String(format: "%04X", $0.value)))"
    }
    let wanted = scalars.compactMap {
      $0.isDrawnAsEmoji ? .emoji : StockFont.fallbacks(for: $0, isBold: false, language: "en").last
    }
    let packages = Set(wanted.filter { file($0) == nil }.map(\.debianPackage)).sorted()
    let advice = packages.isEmpty ? "Add a font that has them with --fonts." : "Install \(Spelling.list(packages))."
    return
      "No font has \(names.joined(separator: ", "))\(scalars.count > 8 ? " and more" : ""), so boxes are drawn. \(advice)"
  }

  /// A face's own name gives that face, unless the text asks for another weight or slant of its family.
  private static func faces(named name: String, in fonts: [FontFile], typeface: Typeface) -> [FontFile] {
    let wanted = Spelling.folded(name)
    let exact = fonts.first { $0.names.contains { Spelling.folded($0) == wanted } }
    if let exact, typeface.weight == 400, !typeface.isItalic { return [exact] }
    let family = exact?.families.first.map(Spelling.folded) ?? wanted
    return fonts.filter { $0.families.contains { Spelling.folded($0) == family } }
  }

  private static func best(for typeface: Typeface, among fonts: [FontFile]) -> FontFile? {
    func cost(_ font: FontFile) -> Int {
      abs(font.weight - typeface.weight) + (font.isItalic == typeface.isItalic ? 0 : 1_000)
    }
    return fonts.min { cost($0) < cost($1) }
  }

  private static func replacement(named name: String, among fonts: [FontFile]) throws -> [FontFile] {
    let found =
      FileManager.default.fileExists(atPath: name)
      ? fontFiles(in: name).flatMap(FontFile.all) : faces(named: name, in: fonts, typeface: Typeface())
    guard found.isEmpty else { return found }
    let hint = Spelling.hint(
      for: name, in: fonts.flatMap(\.families), otherwise: "Give a font file, or a family from a --fonts folder.")
    throw ProofsheetError("The system font '\(name)' was not found. \(hint)")
  }

  /// `place` is a folder or one file.
  private static func fontFiles(in place: String) -> [String] {
    let below = ((try? FileManager.default.subpathsOfDirectory(atPath: place)) ?? []).sorted().map { "\(place)/\($0)" }
    return ([place] + below).filter { path in [".ttf", ".otf", ".ttc"].contains(where: path.lowercased().hasSuffix) }
  }
}

extension Unicode.Scalar {
  /// Whether this is an emoji by default, or asks for the one before it to be.
  fileprivate var isDrawnAsEmoji: Bool { properties.isEmojiPresentation || value == 0xFE0F }
}
