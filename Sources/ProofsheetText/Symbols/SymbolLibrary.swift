import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Builds stand-ins for SF Symbols from the parts of their names: a base, then an enclosure, a slash or a badge.
///
/// Every name gives a symbol. One that cannot be built is replaced by a simpler relative, and failing that by a
/// placeholder with a warning. Lengths are ems.
final class SymbolLibrary {
  /// Bounds the search, which recurses over a name's parts.
  private static let mostParts = 12
  /// Shorter words of a name say too little to stand for all of it.
  private static let shortestTellingWord = 4
  private static let synonyms: [Substring: String] = ["forward": "right", "backward": "left"]
  private static let letterScale: CGFloat = 1.1
  /// A frame's excess over its ink, from UIImage's figures for `play.circle.fill`: 20 by 19 pt around 17, at 17 pt.
  private static let margins = CGSize(width: 3.0 / 17, height: 2.0 / 17)

  private let glyphs: SymbolGlyphs
  private var built: [String: Symbol] = [:]

  init(glyphs: SymbolGlyphs) { self.glyphs = glyphs }

  func symbol(named name: String, weight: Int) -> Symbol {
    let key = "\(name) \(weight)"
    if let known = built[key] { return known }
    let words = name.split(separator: ".").prefix(Self.mostParts).map { Self.synonyms[$0] ?? String($0) }
    let style = SymbolStyle(weight: weight, isFilled: words.contains("fill"))
    let parts = words.filter { $0 != "fill" }
    let found = figure(parts, style) ?? nearestFigure(to: parts, style)
    var symbol = Self.framed(found ?? placeholder())
    if found == nil { symbol.warning = warning(forUnknown: name) }
    built[key] = symbol
    return symbol
  }

  private func warning(forUnknown name: String) -> String {
    guard glyphs.hasIconFont else {
      return "The icon font is missing, so symbols are drawn as placeholders. Install \(StockFont.icons.debianPackage)."
    }
    let hint = Spelling.hint(for: name, in: IconNames.table.keys.sorted(), otherwise: "Its size may differ on iOS.")
    return "There is no stand-in for the symbol '\(name)', so a placeholder is drawn. \(hint)"
  }

  private static func framed(_ figure: Figure) -> Symbol {
    let ink = figure.ink
    let size = CGSize(width: ink.width + margins.width, height: ink.height + margins.height)
    let center = CGPoint(x: size.width / 2, y: size.height / 2)
    let placed = figure.placed(at: center)
    return Symbol(size: size, ink: CGRect(center: center, size: ink.size)) { transform, paint in
      placed.applying(transform).items(paint, em: abs(transform.determinant).squareRoot())
    }
  }

  /// Nil unless every part before a badge is understood.
  private func figure(_ parts: [String], _ style: SymbolStyle) -> Figure? {
    if let base = base(parts.joined(separator: "."), style) { return base }
    if let index = parts.firstIndex(where: { $0.hasSuffix("badge") }), index > 0 {
      let mark = Array(parts[(index + 1)...])
      return figure(Array(parts[..<index]), style).map { badged($0, with: mark) }
    }
    let rest = Array(parts.dropLast())
    guard let last = parts.last, !rest.isEmpty else { return nil }
    if last == "slash" { return figure(rest, style).map { slashed($0, style) } }
    guard let enclosure = Enclosure(rawValue: last) else { return nil }
    return figure(rest, style.enclosed).map { enclosure.holding($0, style: style) }
  }

  /// Drops details from the end of the name, keeping an enclosure or a slash, and then tries each word alone.
  private func nearestFigure(to parts: [String], _ style: SymbolStyle) -> Figure? {
    let suffix = parts.suffix(1).filter { Enclosure(rawValue: $0) != nil || $0 == "slash" }
    let stem = parts.dropLast(suffix.count)
    let shorterStems = stem.indices.dropFirst().reversed().map { Array(stem[..<$0]) }
    let words = stem.dropFirst().filter { $0.count >= Self.shortestTellingWord && IconNames.table[$0] != nil }
    for candidate in shorterStems + words.map({ [$0] }) {
      if let found = figure(candidate + suffix, style) { return found }
    }
    return nil
  }

  /// A figure that is not put together from others.
  private func base(_ name: String, _ style: SymbolStyle) -> Figure? {
    if let lines = LineSymbols.figure(named: name, lineWidth: style.lineWidth) { return lines }
    if let enclosure = Enclosure(rawValue: name) {
      return Figure([enclosure.outline], rim: style.isFilled ? nil : style.lineWidth)
    }
    if let text = Self.text(shownBy: name) {
      return glyphs.letters(text, weight: style.weight).map { Figure($0).placed(scaledBy: Self.letterScale) }
    }
    guard let entry = IconNames.table[name] else { return nil }
    guard let path = glyphs.icon(style.isFilled ? entry.filled : entry.outlined) else { return nil }
    let isHollow = entry.needsHollowing && !style.isFilled
    return Figure([path], rim: isHollow ? style.thinLineWidth : nil).placed(scaledBy: entry.scale)
  }

  /// The text of a symbol that is a sign, a letter, or a number of one or two digits.
  private static func text(shownBy name: String) -> String? {
    if let sign = IconNames.characters[name] { return sign }
    let isTwoDigits = name.count == 2 && Int(name) != nil
    return name.count == 1 || isTwoDigits ? name.uppercased() : nil
  }

  private func slashed(_ figure: Figure, _ style: SymbolStyle) -> Figure {
    let reach: CGFloat = 0.44
    let line = Path { $0.addLines([CGPoint(x: -reach, y: -reach), CGPoint(x: reach, y: reach)]) }
    let slash = Figure(line.strokePieces(width: style.thinLineWidth))
    return figure.cut(by: line.strokePieces(width: style.slashGapWidth)) + slash
  }

  /// Without a mark the badge is a dot at the top right. With one it is a larger disc at the bottom right.
  private func badged(_ figure: Figure, with mark: [String]) -> Figure {
    let ink = figure.ink
    let disc = Figure([Path(ellipseIn: CGRect(x: 0, y: 0, width: 1, height: 1))])
    func adding(_ badge: Figure, diameter: CGFloat, at center: CGPoint) -> Figure {
      let clearance: CGFloat = 0.14
      let hole = disc.placed(at: center, scaledBy: diameter + clearance)
      return figure.cut(by: hole.pieces) + badge.placed(at: center, scaledBy: diameter)
    }
    let fromRight: CGFloat = 0.12
    if mark.isEmpty {
      let fromTop: CGFloat = 0.14
      return adding(disc, diameter: 0.36, at: CGPoint(x: ink.maxX - fromRight, y: ink.minY + fromTop))
    }
    let fromBottom: CGFloat = 0.2
    let badge = self.figure(mark + ["circle"], .badge) ?? disc
    return adding(badge, diameter: 0.56, at: CGPoint(x: ink.maxX - fromRight, y: ink.maxY - fromBottom))
  }

  /// A dashed square with a question mark.
  private func placeholder() -> Figure {
    let frame = CGRect(x: -0.43, y: -0.43, width: 0.86, height: 0.86)
    let square = Path(roundedRect: frame, cornerRadius: 0.16, style: .circular)
    let dashCount = 8
    // Each dash is the middle half of its share of the outline.
    let dashes = (0..<dashCount).map { index -> Path in
      let start = (CGFloat(index) + 0.25) / CGFloat(dashCount)
      let end = (CGFloat(index) + 0.75) / CGFloat(dashCount)
      return square.trimmedPath(from: start, to: end)
    }
    let questionMark = Figure(glyphs.letters("?", weight: Typeface.Weight.medium) ?? [square])
    return Figure(dashes.flatMap { $0.strokePieces(width: 0.06) }) + questionMark.placed(scaledBy: 0.66)
  }
}
