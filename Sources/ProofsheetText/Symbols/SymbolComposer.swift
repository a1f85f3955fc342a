import Foundation
import ProofsheetDrawing

/// Puts a figure together from the words of a name: a base, then what holds it, a slash or a badge.
struct SymbolComposer {
  private static let halves: [String: Edge] = [
    "lefthalf": .leading, "righthalf": .trailing, "tophalf": .top, "bottomhalf": .bottom,
  ]
  private static let conjunctions: Set = ["and", "on", "with"]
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
    if let side = Self.halves[last] { return halfFilled(rest, side: side, style) }
    if let held = held(words, style) { return held }
    return Self.marks.contains(last) ? figure(rest + ["badge", last], style) : pair(words, style)
  }

  private func halfFilled(_ words: [String], side: Edge, _ style: SymbolStyle) -> Figure? {
    guard let outlined = drawing(words.dotted, style.filled(false)) else { return nil }
    return drawing(words.dotted, style.filled(true)).map { outlined.halfFilled(from: $0, side: side) }
  }

  /// Two things in one name, as in `figure.basketball` or `ipad.and.iphone`. The second is a badge on the first.
  private func pair(_ words: [String], _ style: SymbolStyle) -> Figure? {
    for index in words.indices.dropFirst() {
      let second = Array(words[index...].drop(while: Self.conjunctions.contains))
      guard drawing(second.dotted, style) != nil, let main = drawing(words[..<index].dotted, style) else { continue }
      return badge(second, shape: .circle, style).map(main.badged)
    }
    return nil
  }

  /// A figure that is not put together from others.
  private func base(_ name: String, _ style: SymbolStyle) -> Figure? {
    if let drawing = drawing(name, style) { return drawing }
    return Pairing.respellings[name] == nil ? fonts.letters(named: name, style: style) : nil
  }

  /// A base that is not written in letters.
  private func drawing(_ name: String, _ style: SymbolStyle) -> Figure? {
    if let lines = LineSymbols.figure(named: name, lineWidth: style.lineWidth) { return lines }
    if let enclosure = Enclosure(rawValue: name) {
      return Figure([enclosure.outline], rim: style.isFilled ? nil : style.lineWidth)
    }
    if let panes = Panes.figure(named: name, style: style) { return panes }
    if let shape = ShapeSymbols.figure(named: name, style: style) { return shape }
    return Pairing.bySymbol[name].map { fonts.icon($0, style: style) }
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
    return badge(mark, shape: words[index] == "trianglebadge" ? .triangle : .circle, style).map(main.badged)
  }

  /// A sign is cut out of the shape. An icon would be too small to read there, so it stands bare.
  private func badge(_ mark: [String], shape: Enclosure, _ style: SymbolStyle) -> Figure? {
    if Pairing.bySymbol[mark.dotted] != nil { return figure(mark, style.enclosed) }
    return figure(mark, SymbolStyle.badge.enclosed).map { shape.holding($0, style: .badge) }
  }
}
