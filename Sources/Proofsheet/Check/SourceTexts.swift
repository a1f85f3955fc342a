import SwiftUI

/// A user's file, as far as findings need to read it.
package final class SourceText {
  let path: String
  /// With their indentation. The first is line 1.
  let lines: [Substring]
  private var helpers: [Int: SourceLine?] = [:]
  package private(set) lazy var waivers = Waivers(in: self)

  init(path: String, text: String) {
    self.path = path
    lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
  }

  package convenience init(path: String) {
    self.init(path: path, text: String(decoding: FileManager.default.contents(atPath: path) ?? Data(), as: UTF8.self))
  }

  func code(at line: Int) -> Substring {
    lines.indices.contains(line - 1) ? lines[line - 1].drop(while: \.isWhitespace) : ""
  }

  /// Where the file declares the function or the property that the statement on this line begins with. A helper without
  /// `@ViewBuilder` gives its views no line of their own, so they have that of each call.
  func helper(calledAt line: Int) -> SourceLine? {
    if let known = helpers[line] { return known }
    var declaration: Int?
    if let name = code(at: line).prefixMatch(of: /(?:self\.)?([a-z]\w*)(?:\(| \{|$)/)?.1 {
      let heads = ["func \(name)(", "func \(name)<", "var \(name): some View"]
      declaration = lines.firstIndex { line in heads.contains { line.contains($0) } }
    }
    let found = declaration.map { SourceLine(file: path, line: $0 + 1) }
    helpers[line] = .some(found)
    return found
  }
}

/// Reads each file once.
final class SourceTexts {
  private var files: [String: SourceText] = [:]

  subscript(path: String) -> SourceText {
    let file = files[path] ?? SourceText(path: path)
    files[path] = file
    return file
  }

  var paths: [String] { files.keys.sorted() }
  var waiverMistakes: [Warning] { paths.flatMap { self[$0].waivers.mistakes } }
}
