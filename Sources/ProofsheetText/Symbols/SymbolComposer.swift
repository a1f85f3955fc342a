import Foundation
import ProofsheetDrawing

/// Puts a figure together from the words of a name: a base, then what holds it, a slash or a badge.
struct SymbolComposer {
  /// Words that are a badge when they end a name, as in `wifi.exclamationmark`.
  private static let marks: Set = [
    "exclamationmark", "questionmark", "checkmark", "xmark", "plus", "minus", "magnifyingglass", "gearshape",
  ]
  /// These go round a number that follows them, as in `goforward.15`.
  private static let skips = ["goforward": "arrow.clockwise", "gobackward": "arrow.counterclockwise"]

  let fonts: FontFigures

  /// Nil unless every word is understood.
  func figure(_ words: [String], _ style: SymbolStyle) -> Figure? {
    guard !words.isEmpty else { return nil }
    if let base = base(words.dotted, style) { return base }
    if let other = Pairing.respellings[words.dotted] { return figure(other.fields(separatedBy: "."), style) }
    if let index = words.firstIndex(where: { $0.hasSuffix("badge") }) { return badged(words, at: index, style) }
    if words.count == 2, let arrow = Self.skips[words[0]] {
      return figure([words[1]] + arrow.fields(separatedBy: "."), style)
    }
    let rest = Array(words.dropLast())
    let last = words[words.count - 1]
    if last == "slash" { return figure(rest, style)?.slashed(style) }
    if let held = held(words, style) { return held }
    return Self.marks.contains(last) ? figure(rest + ["badge", last], style) : nil
  }

  /// A figure that is not put together from others.
  private func base(_ name: String, _ style: SymbolStyle) -> Figure? {
    if let lines = LineSymbols.figure(named: name, lineWidth: style.lineWidth) { return lines }
    if let enclosure = Enclosure(rawValue: name) {
      return Figure([enclosure.outline], rim: style.isFilled ? nil : style.lineWidth)
    }
    if let panes = Panes.figure(named: name, style: style) { return panes }
    if let pairing = Pairing.bySymbol[name] { return fonts.icon(pairing, style: style) }
    return Pairing.respellings[name] == nil ? fonts.letters(named: name, style: style) : nil
  }

  /// The first words drawn inside the last. Only the longest holder is tried, which keeps the search linear.
  private func held(_ words: [String], _ style: SymbolStyle) -> Figure? {
    for index in words.indices.dropFirst() {
      let outerName = words[index...].dotted
      let innerWords = Array(words[..<index])
      if let enclosure = Enclosure(rawValue: outerName) {
        return figure(innerWords, style.enclosed).map { enclosure.holding($0, style: style) }
      }
      if let holder = Holder.bySymbol[outerName], let pairing = Pairing.bySymbol[outerName] {
        guard let inner = figure(innerWords, style.enclosed) else { return nil }
        return holder.holding(inner, in: fonts.icon(pairing, style: style), isSolid: style.isFilled && pairing.canFill)
      }
    }
    return nil
  }

  /// `words[index]` is "badge" or "trianglebadge". The words after it name the mark, and without any it is a dot.
  private func badged(_ words: [String], at index: Int, _ style: SymbolStyle) -> Figure? {
    guard let main = figure(Array(words[..<index]), style) else { return nil }
    let mark = Array(words[(index + 1)...])
    if mark.isEmpty { return main.dotted() }
    // An icon inside a disc would be too small to read.
    let isIcon = Pairing.bySymbol[mark.dotted] != nil
    let shape: Enclosure = words[index] == "trianglebadge" ? .triangle : .circle
    let badge = isIcon ? figure(mark, style.enclosed) : figure(mark + [shape.rawValue], .badge)
    return badge.map(main.badged)
  }
}
