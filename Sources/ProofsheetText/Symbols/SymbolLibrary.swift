import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Builds stand-ins for SF Symbols from the parts of their names: a base, then an enclosure, a slash or a badge.
final class SymbolLibrary {
  private struct Style {
    var weight: Int
    var isFilled: Bool
    /// Keeps lines thick enough in a figure that is then scaled down.
    var thickening: CGFloat = 1

    var lineWidth: CGFloat { (0.085 + CGFloat(weight - 400) * 0.000_17) * thickening }
  }

  private let glyphs: SymbolGlyphs
  private var built: [String: Symbol] = [:]

  init(glyphs: SymbolGlyphs) { self.glyphs = glyphs }

  func symbol(named name: String, weight: Int) -> Symbol {
    if let known = built["\(name) \(weight)"] { return known }
    let turned = name.split(separator: ".").prefix(12).map {
      ["forward": "right", "backward": "left"][$0] ?? String($0)
    }
    let style = Style(weight: weight, isFilled: turned.contains("fill"))
    let parts = turned.filter { $0 != "fill" }
    let found = figure(parts, style) ?? nearest(to: parts, style)
    var symbol = Self.framed(found ?? placeholder(style))
    if found == nil {
      let hint = Spelling.hint(for: name, in: IconNames.table.keys.sorted(), otherwise: "Its size may differ on iOS.")
      symbol.warning =
        glyphs.hasIconFont
        ? "There is no stand-in for the symbol '\(name)', so a placeholder is drawn. \(hint)"
        : "The icon font is missing, so symbols are drawn as placeholders. Install \(StockFont.icons.debianPackage)."
    }
    built["\(name) \(weight)"] = symbol
    return symbol
  }

  /// The margins and the baseline follow UIImage's figures for `play.circle.fill`: 20 by 19 pt around 17, at 17 pt.
  private static func framed(_ figure: Figure) -> Symbol {
    let ink = figure.ink
    let size = CGSize(width: ink.width + 3 / 17, height: ink.height + 2 / 17)
    let center = CGPoint(x: size.width / 2, y: size.height / 2)
    let placed = figure.placed(at: center)
    return Symbol(size: size, ink: CGRect(center: center, size: ink.size)) {
      placed.applying($0).items($1, em: abs($0.determinant).squareRoot())
    }
  }

  private func figure(_ parts: [String], _ style: Style) -> Figure? {
    if let base = base(parts.joined(separator: "."), style) { return base }
    if let index = parts.firstIndex(where: { $0.hasSuffix("badge") }), index > 0 {
      return figure(Array(parts[..<index]), style).map { badged($0, with: Array(parts[(index + 1)...]), style) }
    }
    let rest = Array(parts.dropLast())
    guard let last = parts.last, !rest.isEmpty else { return nil }
    if last == "slash" { return figure(rest, style).map { slashed($0, style) } }
    guard let outline = Self.enclosure(last) else { return nil }
    return figure(rest, Style(weight: max(style.weight, 600), isFilled: true, thickening: 1.25)).map {
      enclosed($0, in: outline, kind: last, style)
    }
  }

  /// Drops details from the end of the name, keeping an enclosure, and then tries each word alone.
  private func nearest(to parts: [String], _ style: Style) -> Figure? {
    let suffix = parts.suffix(1).filter { Self.enclosure($0) != nil || $0 == "slash" }
    let stem = parts.dropLast(suffix.count)
    let shorter =
      stem.indices.dropFirst().reversed().map { Array(stem[..<$0]) }
      + stem.dropFirst().filter { $0.count > 3 && IconNames.table[$0] != nil }.map { [$0] }
    return shorter.lazy.compactMap { self.figure($0 + suffix, style) }.first
  }

  private func base(_ name: String, _ style: Style) -> Figure? {
    if let lines = LineSymbols.figure(named: name, lineWidth: style.lineWidth) { return lines }
    if let outline = Self.enclosure(name) { return Figure([outline], rim: style.isFilled ? nil : style.lineWidth) }
    if let text = IconNames.characters[name]
      ?? (name.count == 1 || name.count == 2 && Int(name) != nil ? name.uppercased() : nil)
    {
      return glyphs.letters(text, weight: style.weight).map { Figure($0).placed(scaledBy: 1.1) }
    }
    guard let entry = IconNames.table[name], let path = glyphs.icon(style.isFilled ? entry.filled : entry.outlined)
    else { return nil }
    return Figure([path], rim: entry.needsHollowing && !style.isFilled ? style.lineWidth * 0.9 : nil).placed(
      scaledBy: entry.scale)
  }

  private static func enclosure(_ name: String) -> Path? {
    func box(_ width: CGFloat, _ height: CGFloat, radius: CGFloat) -> Path {
      Path(
        roundedRect: CGRect(center: .zero, size: CGSize(width: width, height: height)), cornerRadius: radius,
        style: .circular)
    }
    func polygon(_ corners: [(CGFloat, CGFloat)]) -> Path {
      let points = corners.map { CGPoint(x: $0, y: $1) }
      return Path { path in
        path.move(to: CGRect(around: [points[0], points[points.count - 1]]).center)
        for (corner, next) in zip(points, points.dropFirst() + points.prefix(1)) {
          path.addArc(tangent1End: corner, tangent2End: next, radius: 0.11)
        }
        path.closeSubpath()
      }
    }
    func regular(_ sides: Int, turn: CGFloat) -> Path {
      polygon(
        (0..<sides).map { (CGFloat($0) + turn) * 2 * .pi / CGFloat(sides) }.map { (0.56 * sin($0), -0.56 * cos($0)) })
    }
    switch name {
    case "circle": return box(1, 1, radius: 0.5)
    case "square": return box(0.9, 0.9, radius: 0.15)
    case "app": return box(0.9, 0.9, radius: 0.25)
    case "rectangle": return box(1.15, 0.9, radius: 0.15)
    case "capsule": return box(1.15, 0.8, radius: 0.4)
    case "triangle": return polygon([(0, -0.66), (0.6, 0.38), (-0.6, 0.38)])
    case "diamond": return regular(4, turn: 0)
    case "hexagon": return regular(6, turn: 0)
    case "octagon": return regular(8, turn: 0.5)
    default: return nil
    }
  }

  private func enclosed(_ inner: Figure, in outline: Path, kind: String, _ style: Style) -> Figure {
    let ink = inner.ink
    let room: CGFloat = kind == "triangle" ? 0.44 : 0.52
    let small = inner.placed(scaledBy: min(room / max(ink.width, ink.height), 0.66 / hypot(ink.width, ink.height)))
    return style.isFilled ? Figure([outline]).cut(by: small.pieces) : Figure([outline], rim: style.lineWidth) + small
  }

  private func slashed(_ figure: Figure, _ style: Style) -> Figure {
    let line = Path { $0.addLines([CGPoint(x: -0.44, y: -0.44), CGPoint(x: 0.44, y: 0.44)]) }
    return figure.cut(by: line.strokePieces(width: style.lineWidth * 2.6))
      + Figure(line.strokePieces(width: style.lineWidth * 0.9))
  }

  private func badged(_ figure: Figure, with mark: [String], _ style: Style) -> Figure {
    let ink = figure.ink
    let (side, y): (CGFloat, CGFloat) = mark.isEmpty ? (0.36, ink.minY + 0.14) : (0.56, ink.maxY - 0.2)
    let center = CGPoint(x: ink.maxX - 0.12, y: y)
    let disc = Figure([Path(ellipseIn: CGRect(x: 0, y: 0, width: 1, height: 1))])
    let badge = mark.isEmpty ? disc : self.figure(mark + ["circle"], Style(weight: 800, isFilled: true)) ?? disc
    return figure.cut(by: disc.placed(at: center, scaledBy: side + 0.14).pieces)
      + badge.placed(at: center, scaledBy: side)
  }

  /// A dashed square with a question mark.
  private func placeholder(_ style: Style) -> Figure {
    let square = Path(
      roundedRect: CGRect(x: -0.43, y: -0.43, width: 0.86, height: 0.86), cornerRadius: 0.16, style: .circular)
    let dashes = (0..<8).flatMap {
      square.trimmedPath(from: (CGFloat($0) + 0.25) / 8, to: (CGFloat($0) + 0.75) / 8).strokePieces(width: 0.06)
    }
    return Figure(dashes) + Figure(glyphs.letters("?", weight: 500) ?? [square]).placed(scaledBy: 0.66)
  }
}
