import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Gives a stand-in for every name of an SF Symbol.
///
/// One that cannot be built is replaced by a simpler relative, and failing that by a placeholder. Both come with a
/// warning. Lengths are ems.
final class SymbolLibrary {
  private struct Request: Hashable {
    var name: String
    var weight: Int
  }

  private let composer: SymbolComposer
  private var built: [Request: Symbol] = [:]

  init(glyphs: SymbolGlyphs) { composer = SymbolComposer(fonts: FontFigures(glyphs: glyphs)) }

  func symbol(named name: String, weight: Int) -> Symbol {
    let request = Request(name: name, weight: weight)
    if let known = built[request] { return known }
    let symbol = build(name, weight: weight)
    built[request] = symbol
    return symbol
  }

  private func build(_ written: String, weight: Int) -> Symbol {
    let name = SymbolName(written)
    let style = SymbolStyle(weight: weight, isFilled: name.isFilled)
    if name.isWhole, let same = first(of: name.equivalents, style) { return same.symbol }
    if var relative = first(of: name.relatives, style) {
      relative.symbol.warning =
        "There is no stand-in for the symbol '\(written)', so '\(relative.name)' is drawn, which may mean something else."
      return relative.symbol
    }
    var symbol = Self.framed(composer.fonts.placeholder, in: nil)
    let hint = Spelling.hint(for: written, in: Pairing.bySymbol.keys.sorted(), otherwise: "Its size may differ on iOS.")
    symbol.warning = "There is no stand-in for the symbol '\(written)', so a placeholder is drawn. \(hint)"
    return symbol
  }

  /// The first of the names that can be built.
  private func first(of candidates: [[String]], _ style: SymbolStyle) -> (name: String, symbol: Symbol)? {
    for words in candidates {
      guard let figure = composer.figure(words, style) else { continue }
      let recorded = RecordedSizes.frame(of: words.dotted, isFilled: style.isFilled)
      // An enclosure keeps its outline at every weight, so its frame stays too.
      let isShape = words.last.flatMap(Enclosure.init) != nil
      return (words.dotted, Self.framed(figure, in: isShape ? recorded : recorded.map(style.grown)))
    }
    return nil
  }

  private static func framed(_ figure: Figure, in recorded: CGSize?) -> Symbol {
    let ink = figure.box.size
    let margins = RecordedSizes.margins
    let size = recorded ?? CGSize(width: ink.width + margins.width, height: ink.height + margins.height)
    let center = CGPoint(x: size.width / 2, y: size.height / 2)
    let placed = figure.placed(at: center)
    var symbol = Symbol(size: size, ink: CGRect(center: center, size: ink)) { transform, paint in
      placed.applying(transform).items(paint, em: abs(transform.determinant).squareRoot())
    }
    symbol.warning = figure.missingFont.map {
      "The icon font is missing, so symbols are drawn as placeholders. Install \($0.debianPackage)."
    }
    return symbol
  }
}
