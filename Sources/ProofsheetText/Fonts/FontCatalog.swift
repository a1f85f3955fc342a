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

  /// A warning names no more missing characters than this.
  static let mostNamedCharacters = 8

  private let searchPath: [String]
  /// Holds nil for a font that is known to be missing.
  private var opened: [StockFont: FontFile?] = [:]
  private let userFonts: [FontFile]
  private let systemReplacement: [FontFile]
  private let inter: FontFile
  /// Lists every folder of the search path, so it is used only when a font is not where Debian puts it.
  private lazy var filesByName = Dictionary(
    searchPath.flatMap(Self.fontFiles).map { (URL(filePath: $0).lastPathComponent, $0) },
    uniquingKeysWith: { first, _ in first })

  package static var standardSearchPath: [String] {
    if let path = ProcessInfo.processInfo.environment["PROOFSHEET_FONT_PATH"] {
      return path.split(separator: ":").map(String.init)
    }
    if let fonts = Bundled.fonts { return [fonts] }
    let phosphorFolder = "/usr/share/python-qtawesome/fonts"
    return ["/usr/share/fonts", "/usr/local/share/fonts", NSHomeDirectory() + "/.local/share/fonts", phosphorFolder]
  }

  /// `systemFont` is a font file, or the name of a family in `folders`.
  package init(
    folders: [String] = [], optionalFiles: [String] = [], systemFont: String? = nil,
    searchPath: [String] = standardSearchPath
  ) throws {
    self.searchPath = searchPath
    let named = try folders.flatMap { folder in
      let fonts = Self.fontFiles(in: folder).flatMap(FontFile.all)
      guard !fonts.isEmpty else {
        throw ProofsheetError("There is no font in '\(folder)'. Give a folder of .ttf, .otf or .ttc files.")
      }
      return fonts
    }
    userFonts = named + optionalFiles.flatMap(FontFile.all)
    systemReplacement = try systemFont.map { [userFonts] in try Self.replacement(named: $0, among: userFonts) } ?? []
    let regular = StockFont.design(.system)
    guard let file = Self.open(regular, in: searchPath) else {
      throw ProofsheetError(
        "The font Inter is not installed. Install the Debian package fonts-inter, or set PROOFSHEET_FONT_PATH to a folder with Inter-Regular.otf."
      )
    }
    inter = file
    opened[regular] = file
  }

  /// Nil if the font is not installed.
  package func file(_ font: StockFont) -> FontFile? {
    if let known = opened[font] { return known }
    let usualPlaces = searchPath.lazy.map { "\($0)/\(font.path)" }
    let path = usualPlaces.first(where: FileManager.default.fileExists) ?? filesByName[font.fileName]
    let laterPath = path == nil ? font.laterFileName.flatMap { filesByName[$0] } : nil
    let file = (path ?? laterPath).flatMap { FontFile(path: $0, index: font.index) }
    opened[font] = .some(file)
    return file
  }

  /// The version of each font that a picture can depend on, by package or file name.
  package var versions: [String: String] {
    let own = (userFonts + systemReplacement).map { (URL(filePath: $0.face.file).lastPathComponent, $0.version) }
    let stock = [("Inter", inter.version), ("Material Icons", file(.icons)?.version ?? "missing")]
    let phosphor = [("Phosphor", file(.phosphor)?.version ?? "missing")]
    return Dictionary(stock + phosphor + own, uniquingKeysWith: { first, _ in first })
  }

  /// There is always a choice: a missing font gives way to the system font, with a warning.
  func choice(for typeface: Typeface) -> Choice {
    var design = typeface.family
    var warning: String?
    if case .custom(let name) = typeface.family {
      let faces = Self.faces(named: name, in: userFonts, typeface: typeface)
      if let own = Self.best(for: typeface, among: faces) { return Choice(file: own) }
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
    return Choice(
      file: inter, design: .system,
      warning: "The font \(stock.fileName) is missing, so Inter is drawn. Install \(stock.debianPackage).")
  }

  /// The fonts that supply what `primary` lacks of `string`.
  func fallbacks(for string: String, primary: FontFile, isBold: Bool, language: String) -> [FontFile] {
    var files: [FontFile] = []
    func add(_ file: FontFile?) {
      if let file, !files.contains(where: { $0 === file }) { files.append(file) }
    }
    func isSupplied(_ scalar: Unicode.Scalar) -> Bool {
      if primary.covers(scalar) { return true }
      if scalar.properties.isEmojiPresentation || scalar.properties.isDefaultIgnorableCodePoint { return true }
      return files.contains { !$0.face.isColor && $0.covers(scalar) }
    }
    for scalar in string.unicodeScalars where scalar >= " " {
      if !scalar.isASCII, scalar.isDrawnAsEmoji { add(file(.emoji)) }
      if !isSupplied(scalar) { add(font(covering: scalar, isBold: isBold, language: language)) }
    }
    return files
  }

  /// The system font comes first, then the fonts of the character's script, emoji, and the user's fonts.
  private func font(covering scalar: Unicode.Scalar, isBold: Bool, language: String) -> FontFile? {
    let system = StockFont.design(.system, weight: isBold ? Typeface.Weight.bold : Typeface.Weight.regular)
    let stock = [system] + StockFont.fallbacks(for: scalar, isBold: isBold, language: language) + [.emoji]
    return stock.lazy.compactMap(file).first { $0.covers(scalar) } ?? userFonts.first { $0.covers(scalar) }
  }

  func warning(forMissing scalars: [Unicode.Scalar]) -> String {
    let names = scalars.prefix(Self.mostNamedCharacters).map(\.nameInWarning).joined(separator: ", ")
    let more = scalars.count > Self.mostNamedCharacters ? " and more" : ""
    let wanted = scalars.compactMap {
      $0.isDrawnAsEmoji ? .emoji : StockFont.fallbacks(for: $0, isBold: false, language: "en").last
    }
    let packages = Set(wanted.filter { file($0) == nil }.map(\.debianPackage)).sorted()
    let advice = packages.isEmpty ? "Add a font that has them with --fonts." : "Install \(Spelling.list(packages))."
    return "No font has \(names)\(more), so boxes are drawn. \(advice)"
  }

  /// A face's own name gives that face. Another weight or an italic comes from its family, and keeps the face's other
  /// trait.
  private static func faces(named name: String, in fonts: [FontFile], typeface: Typeface) -> [FontFile] {
    let wanted = Spelling.folded(name)
    let exact = fonts.first { $0.names.contains { Spelling.folded($0) == wanted } }
    let keepsWeight = typeface.weight == Typeface.Weight.regular
    if let exact, keepsWeight, !typeface.isItalic { return [exact] }
    let familyName = exact?.families.first.map(Spelling.folded) ?? wanted
    let family = fonts.filter { $0.families.contains { Spelling.folded($0) == familyName } }
    guard let exact else { return family }
    if keepsWeight { return family.filter { $0.weight == exact.weight } }
    return exact.isItalic ? family.filter(\.isItalic) : family
  }

  /// The nearest weight with the right slant.
  private static func best(for typeface: Typeface, among fonts: [FontFile]) -> FontFile? {
    // More than any two weights differ by.
    let costOfWrongSlant = 1_000
    func cost(_ font: FontFile) -> Int {
      let slantCost = font.isItalic == typeface.isItalic ? 0 : costOfWrongSlant
      return abs(font.weight - typeface.weight) + slantCost
    }
    return fonts.min { cost($0) < cost($1) }
  }

  private static func replacement(named name: String, among fonts: [FontFile]) throws -> [FontFile] {
    let isPath = FileManager.default.fileExists(atPath: name)
    let found = isPath ? fontFiles(in: name).flatMap(FontFile.all) : faces(named: name, in: fonts, typeface: Typeface())
    guard found.isEmpty else { return found }
    let hint = Spelling.hint(
      for: name, in: fonts.flatMap(\.families), otherwise: "Give a font file, or a family from a --fonts folder.")
    throw ProofsheetError("The system font '\(name)' was not found. \(hint)")
  }

  /// Looks where Debian puts the font, and then for its file name anywhere below the search path.
  private static func open(_ font: StockFont, in searchPath: [String]) -> FontFile? {
    for folder in searchPath {
      if let file = FontFile(path: "\(folder)/\(font.path)") { return file }
    }
    let elsewhere = searchPath.flatMap(fontFiles).first { $0.hasSuffix("/" + font.fileName) }
    return elsewhere.flatMap { FontFile(path: $0) }
  }

  /// `place` is a folder or one file.
  private static func fontFiles(in place: String) -> [String] {
    let subpaths = (try? FileManager.default.subpathsOfDirectory(atPath: place)) ?? []
    let below = subpaths.sorted().map { "\(place)/\($0)" }
    return ([place] + below).filter { path in [".ttf", ".otf", ".ttc"].contains(where: path.lowercased().hasSuffix) }
  }
}

extension Unicode.Scalar {
  private static let emojiVariationSelector: Unicode.Scalar = "\u{FE0F}"

  /// Whether this is an emoji by default, or asks for the one before it to be.
  fileprivate var isDrawnAsEmoji: Bool { properties.isEmojiPresentation || self == Self.emojiVariationSelector }

  /// The code point, after the character itself if that can stand alone.
  fileprivate var nameInWarning: String {
    let code = "(U+\(String(format: "%04X", value)))"
    return properties.isGraphemeBase ? "\(self) \(code)" : code
  }
}
