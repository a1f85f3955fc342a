import SwiftUI

extension DynamicTypeSize {
  /// Both are in the order of the cases.
  private static let titles = [
    "X Small", "Small", "Medium", "Large", "X Large", "XX Large", "XXX Large",
    "Accessibility 1", "Accessibility 2", "Accessibility 3", "Accessibility 4", "Accessibility 5",
  ]
  private static let shortNames = ["xs", "s", "m", "l", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5"]

  /// As iOS's settings and Xcode name it.
  package var title: String { Self.titles[rawValue] }

  /// Such as "XXL" or "AX3". The default is spelt out.
  var shortTitle: String { self == .large ? title : Self.shortNames[rawValue].uppercased() }

  /// Reads `DynamicTypeSize` and `ContentSizeCategory` names, and short forms such as "AX3" and "XXL".
  package init(parsing text: String) throws {
    let word = Spelling.folded(text)
    guard let match = Self.allCases.first(where: { $0.foldedNames.contains(word) }) else {
      let advice = "Use xSmall to xxxLarge, accessibility1 to accessibility5, or all."
      let hint = Spelling.hint(for: text, in: Self.allCases.map { "\($0)" }, otherwise: advice)
      throw ProofsheetError("'\(text)' is not a type size. \(hint)")
    }
    self = match
  }

  private var foldedNames: [String] {
    var names = ["\(self)", "\(ContentSizeCategory.allCases[rawValue])", Self.shortNames[rawValue]]
    if self == .large { names.append("default") }
    return names.map(Spelling.folded)
  }
}
