import SwiftUI

// The words for arrangements, reasons and places. Other code compares the values, and never reads these words back.

extension Excerpt {
  var quoted: String { "“\(text)”" }
}

extension Formation {
  var words: String {
    switch self {
    case .row: "row"
    case .column: "column"
    case .layers: "layers"
    case .columns(let count): Spelling.count(count, "column")
    case .rows(let count): Spelling.count(count, "row")
    case .wrapped(let counts): "rows of " + Self.words(forCounts: counts)
    case .grid: "grid"
    case .flow: "wrapped"
    case .stock(let name): name
    case .other(.scrollView): "scroll view"
    case .other(.layout): "custom layout"
    case .other(.geometryReader): "geometry reader"
    case .other(let kind): kind.rawValue
    }
  }

  private static func words(forCounts counts: [Int]) -> String { counts.map(String.init).joined(separator: ", ") }

  fileprivate var takesArticle: Bool {
    switch self {
    case .row, .column, .other(.scrollView), .other(.layout), .grid, .stock: true
    default: false
    }
  }
}

extension Choice {
  var words: String {
    switch self {
    case .formation(let formation): formation.words
    case .present(let subject): "with \(subject.words)"
    case .absent(let subject): "without \(subject.words)"
    case .text(let excerpt): excerpt.quoted
    case .container(let formation, let childCount): "\(formation.words) of \(childCount)"
    case .candidate(let formation, let number): "\(formation.words), option \(number)"
    case .written(let formation, let line): "\(formation.words) of line \(line)"
    case .branch(let formation, let number): "\(formation.words), branch \(number)"
    }
  }

  fileprivate var takesArticle: Bool {
    switch self {
    case .formation(let formation), .container(let formation, _): formation.takesArticle
    default: false
    }
  }
}

extension Choice.Subject {
  fileprivate var words: String {
    switch self {
    case .titled(let title): title.quoted
    case .untitled(let formation): formation.words
    }
  }
}

extension Arrangement {
  private static let mostNamedTerms = 3

  /// Such as "row", or "column + “Seat” row".
  var words: String {
    guard !terms.isEmpty else { return "one arrangement" }
    var parts = terms.prefix(Self.mostNamedTerms).map(\.words)
    if terms.count > parts.count { parts.append("\(terms.count - parts.count) more") }
    return parts.joined(separator: " + ") + (number.map { " (\($0))" } ?? "")
  }

  /// As it stands in a sentence, such as "a row" or "2 columns".
  var phrase: String {
    let isOneThing = terms.count == 1 && terms[0].subject == nil && terms[0].choices.count == 1
    return isOneThing && terms[0].choices[0].takesArticle ? "a " + words : words
  }
}

extension Arrangement.Term {
  fileprivate var words: String {
    let chosen = choices.map(\.words).joined(separator: " or ")
    return subject.map { "\($0.quoted) \(chosen)" } ?? chosen
  }
}

extension Reading {
  /// On a screen it names the topmost part that switches, such as "“Units” row +2".
  var chipWords: String {
    guard let first = parts.first else { return arrangement.words }
    let subject = first.choice.namesItsView ? nil : first.title?.quoted
    let more = parts.count > 1 ? "+\(parts.count - 1)" : nil
    return [subject, first.choice.words, more].compactMap(\.self).joined(separator: " ")
  }

  /// Such as "column at every width".
  var claimWords: String { holdsAtEveryWidth ? "\(arrangement.words) at every width" : arrangement.words }

  /// Such as "compact size class, from AX1".
  var reasonWords: String { reasons.map(\.words).joined(separator: ", ") }
}

extension Reason {
  var words: String {
    switch self {
    case .sizeClass(let sizeClass): "\(sizeClass) size class"
    case .verticalSizeClass(let sizeClass): "\(sizeClass) height"
    case .typeSizes(let sizes) where sizes.upperBound == .accessibility5: "from \(sizes.lowerBound.shortTitle)"
    case .typeSizes(let sizes) where sizes.lowerBound == .xSmall: "up to \(sizes.upperBound.shortTitle)"
    case .typeSizes(let sizes): "at \(sizes.words)"
    case .height(let height): "\(height.label) pt tall"
    }
  }
}

extension ClosedRange<DynamicTypeSize> {
  /// Such as "AX3–AX5".
  var words: String { [lowerBound, upperBound].uniqued().map(\.shortTitle).joined(separator: "–") }
}

extension CellGauge {
  static let cautionWords = "Too close to call: iOS may show either"

  /// Such as "row from ≈370".
  var claimWords: String { "\(boundary.above.difference(from: boundary.below).words) from \(boundary.widthWords)" }

  /// Such as "32 pt to spare".
  var distanceWords: String {
    if spare == 0 { return "none to spare" }
    return spare > 0 ? "\(spare.label) pt to spare" : "\((-spare).label) pt short"
  }
}

extension Study.Boundary {
  /// Such as "≈357".
  var widthWords: String { String(width).markedApproximate(if: isApproximate) }
}

extension NamedRow.Step {
  /// Such as "≈357 pt  column → row".
  var summary: String { "\(String(width).markedApproximate(if: isApproximate)) pt  \(from) → \(to)" }
}

extension ClosedRange<Int> {
  /// Such as "381 to 520 pt". An end that is also the end of `whole` goes unsaid.
  func widthWords(within whole: ClosedRange<Int>) -> String {
    switch (lowerBound == whole.lowerBound, upperBound == whole.upperBound) {
    case (true, true): "at every width"
    case (true, false): "up to \(upperBound) pt"
    case (false, true): "from \(lowerBound) pt"
    case (false, false): count == 1 ? "at \(lowerBound) pt" : "\(lowerBound) to \(upperBound) pt"
    }
  }
}

extension MappedFault {
  /// Such as "AX3–AX5".
  var typeSizeWords: String {
    let runs = typeSizes.map { $0.run { samples[$0] != nil } }.uniqued()
    return runs == [DynamicTypeSize.wholeRange] ? "all type sizes" : runs.map(\.words).joined(separator: ", ")
  }

  /// Such as "AX3–AX5, up to 415 pt".
  func placeWords(within whole: ClosedRange<Int>) -> String { "\(typeSizeWords), \(widths.widthWords(within: whole))" }
}

extension SourceLine {
  /// "line 8" in the preview's own file, and otherwise "Card.swift:8".
  func words(seenFrom preview: SourceLine?) -> String {
    file == preview?.file ? "line \(line)" : "\(FilePath.name(of: file)):\(line)"
  }
}

extension Origin {
  /// Such as "VStack, line 16".
  func words(seenFrom preview: SourceLine?) -> String {
    [typeName, source?.words(seenFrom: preview)].compactMap(\.self).joined(separator: ", ")
  }
}

extension String {
  var withCapital: String { prefix(1).uppercased() + dropFirst() }

  func markedApproximate(if isApproximate: Bool) -> String { isApproximate ? "≈" + self : self }
}
