import ProofsheetSupport
import SwiftParser
import SwiftSyntax

/// A view knows the line on which its statement begins. This finds the line of one modifier in that statement's chain.
package final class ModifierLines {
  private typealias Modifier = (name: String, line: Int)

  /// By file, and by the statement's line. The outermost modifier comes first.
  private var chains: [String: [Int: [Modifier]]] = [:]

  package init() {}

  /// `ordinal` counts those of that name, from 0 for the outermost. Nil if there is no such modifier.
  package func line(of name: String, ordinal: Int, in statement: SourceLine) -> Int? {
    if chains[statement.file] == nil { chains[statement.file] = Self.chains(inFile: statement.file) }
    let chain = chains[statement.file]?[statement.line] ?? []
    return chain.filter { $0.name == name }.dropFirst(ordinal).first?.line
  }

  private static func chains(inFile path: String) -> [Int: [Modifier]] {
    guard let source = try? SourceFile(reading: path) else { return [:] }
    let tree = Parser.parse(source: source.text)
    let converter = SourceLocationConverter(fileName: path, tree: tree)
    var chains: [Int: [Modifier]] = [:]
    for token in tree.tokens(viewMode: .sourceAccurate).reversed() {
      guard let member = token.parent?.parent?.as(MemberAccessExprSyntax.self), member.declName.baseName == token,
        member.base != nil
      else { continue }
      let modifier = (name: token.text, line: token.startLocation(converter: converter).line)
      chains[member.startLocation(converter: converter).line, default: []].append(modifier)
    }
    return chains
  }
}
