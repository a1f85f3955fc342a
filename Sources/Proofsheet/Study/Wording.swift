import SwiftUI

// Every word for an arrangement or a reason. Other code compares the values, and never reads these words back.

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
    case .wrapped(let counts): "rows of " + counts.map(String.init).joined(separator: ", ")
    case .other(.scrollView): "scroll view"
    case .other(.layout): "custom layout"
    case .other(.geometryReader): "geometry reader"
    case .other(let kind): kind.rawValue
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
    case .branch(let formation, let number): "\(formation.words), branch \(number)"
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
  /// Such as "column + row".
  var words: String {
    guard !choices.isEmpty else { return "one arrangement" }
    var terms = choices.map(\.words)
    if unnamedCount > 0 { terms.append("\(unnamedCount) more") }
    return terms.joined(separator: " + ")
  }
}

extension Arrangement.Change {
  var wordsBefore: String { before == after ? "one arrangement" : before.words }
  var wordsAfter: String { before == after ? "another" : after.words }
}

extension Reason {
  var words: String {
    switch self {
    case .sizeClass(let sizeClass): "\(sizeClass)"
    case .verticalSizeClass(let sizeClass): "\(sizeClass) height"
    case .typeSizeAtLeast(.accessibility1): "accessibility size"
    case .typeSizeAtLeast(let size): "\(size.title) and up"
    case .typeSizeBelow(.accessibility1): "not an accessibility size"
    case .typeSizeBelow(let size): "below \(size.title)"
    case .height(let height): "\(height.label) pt tall"
    }
  }
}

extension Explanation {
  /// Such as "compact, accessibility size".
  var reasonWords: String { reasons.map(\.words).joined(separator: ", ") }

  /// Such as "compact, 252 pt < 300".
  var reasonAndComparisonWords: String {
    guard let comparison else { return reasonWords }
    return reasonWords + comparison.wordsBeforeThreshold(following: reasonWords) + comparison.threshold.words
  }
}

extension WidthComparison {
  /// Such as ", 252 pt < ". The threshold is left to the caller, since a sheet gives it another colour.
  func wordsBeforeThreshold(following earlierWords: String) -> String {
    let separator = earlierWords.isEmpty ? "" : ", "
    let toHalfPoint = (width * 2).rounded(.down) / 2
    return "\(separator)\(toHalfPoint.label) pt \(sign) "
  }

  private var sign: String {
    switch (isAbove, threshold.isExclusive) {
    case (true, true): ">"
    case (true, false): "≥"
    case (false, true): "≤"
    case (false, false): "<"
    }
  }
}

extension Threshold {
  var words: String { length.label.markedApproximate(if: isApproximate) }
}

extension Study.Boundary {
  /// Such as "≈357".
  var widthWords: String { String(width).markedApproximate(if: isApproximate == true) }
}

extension Breakpoint {
  /// Such as "≈357 pt  column → row".
  package var summary: String { "\(String(width).markedApproximate(if: isApproximate)) pt  \(from) → \(to)" }
}

extension Study.Row {
  /// Such as "381 to 520 pt".
  func widthWords(of region: Study.Region) -> String {
    let widths = region.widths
    let isFirst = widths == regions.first?.widths
    let isLast = widths == regions.last?.widths
    return switch (isFirst, isLast) {
    case (true, true): "at every width"
    case (true, false): "up to \(widths.upperBound) pt"
    case (false, true): "from \(widths.lowerBound) pt"
    case (false, false): "\(widths.lowerBound) to \(widths.upperBound) pt"
    }
  }
}

extension String {
  fileprivate func markedApproximate(if isApproximate: Bool) -> String { isApproximate ? "≈" + self : self }
}
