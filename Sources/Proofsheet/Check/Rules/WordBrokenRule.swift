import SwiftUI

/// A line break inside a word.
enum WordBrokenRule: Rule {
  static func faults(in inspection: Inspection) -> [Fault] {
    inspection.texts.compactMap { index in
      guard let text = inspection.elements[index].text, let word = text.brokenWord, !text.isStock else { return nil }
      let squeeze = inspection.squeeze(of: index)
      var fault = inspection.fault(
        .wordBroken, isError: false, at: index, amount: CGFloat(text.baselines.count),
        "The word \(Excerpt(word).quoted) is broken across lines", hint: squeeze.hint)
      fault.guilty = squeeze.element ?? index
      fault.sharedCause = squeeze.cause(in: inspection)
      return fault
    }
  }
}

/// What keeps a text narrow.
enum Squeeze {
  case row(Int)
  case frame(Int)
  case grid(Int)
  /// It has all the width that there is.
  case screen

  var element: Int? {
    switch self {
    case .row(let index), .frame(let index), .grid(let index): index
    case .screen: nil
    }
  }

  var hint: String {
    switch self {
    case .row: "Give the text more width: turn its row into a column at large type sizes."
    case .frame: "Give the text more width: use minWidth, or take the width from @ScaledMetric."
    case .grid: "Give the text more width: use fewer columns at large type sizes."
    case .screen: "Use a smaller text style, or one line with .minimumScaleFactor(_:)."
    }
  }

  /// All texts that one view squeezes have one cause.
  func cause(in inspection: Inspection) -> String? { element.map { "width \(inspection.origin(of: $0).key)" } }
}

extension Inspection {
  /// The nearest of the user's views that shares out or fixes the text's width.
  func squeeze(of text: Int) -> Squeeze {
    for ancestor in ancestors(of: text) {
      let element = elements[ancestor]
      if elements.scrolls(ancestor, along: .horizontal) { break }
      guard !element.isChrome else { continue }
      if elements.isFrame(ancestor, along: .horizontal) { return .frame(ancestor) }
      if element.kind == .hstack { return .row(ancestor) }
      if element.kind == .grid { return .grid(ancestor) }
    }
    return .screen
  }
}
