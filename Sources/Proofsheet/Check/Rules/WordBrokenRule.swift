import SwiftUI

/// A line break inside a word.
enum WordBrokenRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.texts.compactMap { index in
      guard let text = inspection.elements[index].text, let word = text.brokenWord else { return nil }
      return inspection.fault(
        .wordBroken, isError: false, at: index, amount: CGFloat(text.baselines.count),
        "The word \(Excerpt(word).quoted) is broken across lines",
        hint: "Give the text more width: turn its row into a column at large type sizes.")
    }
  }
}
