import SwiftUI

/// The sentences of a flip figure.
struct FlipWording {
  let flip: Flip
  let study: Study

  private var boundary: Study.Boundary { flip.boundary }
  private var before: Arrangement { boundary.below.difference(from: boundary.above) }
  private var after: Arrangement { boundary.above.difference(from: boundary.below) }

  /// Such as "One point turns the column into a row".
  var title: String {
    guard before.phrase != before.words, after.phrase != after.words else {
      return "One point: from \(before.phrase) to \(after.phrase)"
    }
    return "One point turns the \(before.words) into \(after.phrase)"
  }

  /// The name in the source with which `lead` begins.
  var subject: String? {
    switch flip.mechanism {
    case .firstFit, .adaptiveGrid: flip.origin.typeName
    case .sizeClass: "horizontalSizeClass"
    case .code: nil
    }
  }

  var lead: String {
    let name = after.phrase == after.words ? after.words.withCapital : "The \(after.words)"
    switch flip.mechanism {
    case .firstFit(.vertical):
      return "shows its first child that fits the height. From \(boundary.widthWords) pt, \(after.phrase) does."
    case .firstFit:
      return "shows its first child that fits." + (inner.map { " \(name) needs \($0)" } ?? "")
    case .adaptiveGrid:
      return "makes as many columns as fit." + (inner.map { " \(name) need \($0)" } ?? "")
    case .sizeClass:
      return "is taken as regular from \(boundary.width) pt, where no device says. On iOS the device decides."
    case .code:
      let place = flip.origin.source.map { " at \($0.words(seenFrom: study.source))" } ?? ""
      let container = flip.sum?.containerName ?? "container"
      return "The code\(place) chooses." + (inner.map { " It flips when the \(container) is offered \($0)" } ?? "")
    }
  }

  /// Such as "325 pt, or 357 with the padding."
  private var inner: String? {
    guard let sum = flip.sum else { return nil }
    let own = "\(sum.container.length.label) pt"
    guard sum.total - sum.container.length > .slack else { return own + "." }
    return "\(own), or \(boundary.widthWords) with \(sum.isPadded ? "the padding" : "what is around it")."
  }

  /// Such as "16 + 325 + 16 = 357", or "16 + 324.5 + 16 = 356.5, so 357".
  var sum: String? {
    guard let sum = flip.sum else { return nil }
    let terms = [sum.container.lowerBound, sum.container.length, sum.total - sum.container.upperBound].filter {
      $0 > .slack
    }
    let isWhole = sum.total == CGFloat(boundary.width)
    guard terms.count > 1 else { return isWhole ? nil : "\(sum.total.label), so \(boundary.widthWords)" }
    let total = isWhole ? boundary.widthWords : "\(sum.total.label), so \(boundary.widthWords)"
    return terms.map(\.label).joined(separator: " + ") + " = " + total
  }

  var footer: String {
    let variant = flip.above.cell.variant
    let name = study.source.map { FilePath.name(of: $0.file) } ?? study.name
    let size = variant.typeSize == .large ? "the default type size" : variant.typeSize.shortTitle
    var words =
      (["\(name) at \(size)"] + CellLabel.settings(of: variant, namingSystem: true)).joined(separator: ", ") + "."
    if [flip.below, flip.above].contains(where: { $0.cell.excerpt != nil }) {
      words += " Only the part around what switches is shown."
    }
    guard boundary.isApproximate else { return words }
    let error = Int((CGFloat(boundary.width) * TextRules.widthError).rounded())
    let range = "between \(boundary.width - error) and \(boundary.width + error) pt"
    return words + " ≈ Text can be \((TextRules.widthError * 100).label)% off iOS’s, so expect the flip there \(range)."
  }

  func name(of candidate: Flip.Candidate) -> String {
    candidate.arrangement?.words ?? candidate.origin?.typeName ?? "view"
  }

  func place(of candidate: Flip.Candidate) -> String {
    candidate.origin?.source?.words(seenFrom: study.source) ?? ""
  }

  /// Such as "needs 325, offered 324".
  func finding(of candidate: Flip.Candidate, in variant: Variant) -> String {
    if candidate.verdict == .notTried { return "not tried" }
    guard let needs = candidate.needs else {
      guard case .sizeClass = flip.mechanism, candidate.arrangement == after else { return "otherwise" }
      return "needs regular, offered \(variant.sizeClass)"
    }
    let direction = if case .firstFit(.vertical) = flip.mechanism { " tall" } else { "" }
    return "needs \(needs.label)\(direction), offered \(candidate.offered?.label ?? "any")"
  }
}
