import SwiftUI

extension JSON {
  /// A string that is safe inside a script element.
  static func scriptString(_ text: String) -> String { string(text, isInHTML: true) }

  static func scriptStrings(_ texts: [String]) -> String { array(texts.map(scriptString)) }
}

extension SourceLine {
  /// Such as "Card.swift:3". A page must not depend on the folder in which it was drawn.
  var shortDescription: String { "\(FilePath.name(of: file)):\(line)" }
}
