import Foundation
import ProofsheetDrawing

/// Makes figures of icons and letters. Each has a box that follows from its name alone. Lengths are ems.
struct FontFigures {
  /// Symbols that are written in the system font, with the width of their ink.
  private static let signs: [String: (text: String, width: CGFloat)] = [
    "questionmark": ("?", 0.5), "exclamationmark": ("!", 0.18), "exclamationmark.2": ("!!", 0.48),
    "exclamationmark.3": ("!!!", 0.78), "info": ("i", 0.2), "dollarsign": ("$", 0.54), "eurosign": ("€", 0.64),
    "sterlingsign": ("£", 0.6), "yensign": ("¥", 0.64), "centsign": ("¢", 0.5), "indianrupeesign": ("₹", 0.54),
    "rublesign": ("₽", 0.64), "wonsign": ("₩", 0.9), "bitcoinsign": ("₿", 0.56), "character": ("A", 0.74),
    "abc": ("ABC", 1.7), "textformat.abc": ("Abc", 1.6), "textformat.characters": ("Abc", 1.6),
    "textformat.123": ("123", 1.5), "numbers": ("123", 1.5), "123": ("123", 1.5), "sum": ("∑", 0.6),
    "function": ("ƒ(x)", 1.3), "paragraphsign": ("¶", 0.56), "zzz": ("zZ", 1), "option": ("⌥", 0.95),
    "lessthan": ("<", 0.66), "greaterthan": (">", 0.66), "4k": ("4K", 1.3),
  ]
  private static let letterHeight: CGFloat = 0.82
  private static let letterWidth: CGFloat = 0.66
  /// Icons have finer detail than line symbols, so their lines are a little thinner.
  private static let iconLineShare: CGFloat = 0.94
  /// Beyond this an icon's gaps close up.
  private static let widestIconLine: CGFloat = 0.14

  let glyphs: SymbolGlyphs

  var placeholder: Figure { .placeholder(questionMark: glyphs.letters("?", weight: Typeface.Weight.medium)) }

  /// Nil unless the name is a sign, a letter, or a number of one or two digits.
  func letters(named name: String, style: SymbolStyle) -> Figure? {
    guard let sign = Self.sign(named: name) else { return nil }
    let figure = glyphs.letters(sign.text, weight: style.letterWeight).map { Figure($0) } ?? placeholder
    // Heavier strokes need more width, or a narrow sign would have to shrink.
    let width = sign.width + style.growth
    return figure.fitted(to: CGSize(width: width, height: Self.letterHeight))
  }

  func icon(_ pairing: Pairing, style: SymbolStyle) -> Figure {
    let size = style.grown(pairing.inkSize)
    if let figure = phosphorIcon(pairing, size: size, style: style) { return figure }
    if let figure = materialIcon(pairing, style: style) { return figure.fitted(to: size) }
    var figure = placeholder.fitted(to: size)
    figure.missingFont = pairing.icon == nil ? .icons : .phosphor
    return figure
  }

  private static func sign(named name: String) -> (text: String, width: CGFloat)? {
    if let sign = signs[name] { return sign }
    let isLetter = name.count == 1 && name.allSatisfy { $0.isASCII && $0.isLowercase }
    let isNumber = (1...2).contains(name.count) && name.allSatisfy { $0.isASCII && $0.isNumber }
    return isLetter || isNumber ? (name.uppercased(), letterWidth * CGFloat(name.count)) : nil
  }

  /// Takes the nearest of Phosphor's weights and makes up the difference, so that all lines of a weight are equally wide.
  private func phosphorIcon(_ pairing: Pairing, size: CGSize, style: SymbolStyle) -> Figure? {
    guard let name = pairing.icon else { return nil }
    let mirror = CGAffineTransform(scaleX: pairing.isMirrored ? -1 : 1, y: 1)
    let turn = mirror.rotated(by: Angle.degrees(pairing.degrees).radians)
    guard let regular = glyphs.phosphorIcon(name)?.applying(turn) else { return nil }
    let scale = Figure([regular]).scale(toFit: size, mayStretch: true)
    let wantedWidth = min(style.lineWidth * Self.iconLineShare, Self.widestIconLine)
    let lineWidth = wantedWidth / (scale.width * scale.height).squareRoot()

    let isAlwaysSolid = name.hasSuffix(PhosphorFont.Cut.solid.suffix)
    let isSolid = isAlwaysSolid || (style.isFilled && pairing.canFill)
    let cut = isSolid ? PhosphorFont.Cut.solid : .nearest(toLineWidth: lineWidth)
    let outline = isAlwaysSolid ? regular : glyphs.phosphorIcon(name + cut.suffix)?.applying(turn) ?? regular
    // A solid icon's details are gaps, which thickening would close.
    let weighted = isSolid ? outline : outline.thickened(by: (lineWidth - cut.lineWidth) / 2)
    return Figure([weighted]).fitted(to: size, mayStretch: true)
  }

  private func materialIcon(_ pairing: Pairing, style: SymbolStyle) -> Figure? {
    guard let icon = pairing.fallback else { return nil }
    let isFilled = style.isFilled && pairing.canFill
    guard let outline = glyphs.materialIcon(isFilled ? icon.filled : icon.outlined) else { return nil }
    return Figure([outline], rim: icon.needsHollowing && !isFilled ? style.thinLineWidth : nil)
  }
}
