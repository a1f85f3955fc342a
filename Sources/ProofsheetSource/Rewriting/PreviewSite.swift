import ProofsheetSupport
import SwiftParser
import SwiftSyntax

/// A `#Preview` or a provider in the source, and the C symbol through which the compiled library declares it.
package struct PreviewSite: Codable, Equatable, Sendable {
  /// A site, and its place among its file's declarations.
  struct Found {
    var site: PreviewSite
    var declaration: Int
  }

  package var symbol: String
  package var source: SourceLine
  package var fallbackName: String
  /// The name that a `#Preview` is given in so many letters.
  package var writtenName: String?
  /// Whether it may be several previews, as a provider or a `#Preview` with arguments is.
  package var unrolls: Bool
  /// What its `// proofsheet:do` comments say.
  package var steps: [String]
  /// False if only running it tells its name, or how many previews it has.
  package var hasKnownName: Bool

  /// The name that is known without compiling.
  package var name: String { writtenName ?? fallbackName }

  /// `path` is the file's as the user gave it.
  static func all(in file: ParsedFile, path: String) -> [Found] {
    let converter = SourceLocationConverter(fileName: path, tree: file.tree)
    let indices = file.declarations.indices.filter { file.declarations[$0].declaresPreviews }
    return indices.enumerated().map { number, index in
      let content = file.declarations[index].content
      let macro = content.asMacro
      let title = macro?.arguments.first.flatMap { $0.label == nil ? $0.expression : nil }
      let writtenName = title?.as(StringLiteralExprSyntax.self)?.representedLiteralValue
      let hasComputedTitle = title != nil && writtenName == nil
      let unrolls = macro?.hasPreviewArguments ?? true
      let start = macro.map { Syntax($0.pound) } ?? content
      let site = PreviewSite(
        symbol: "proofsheet_preview_\(StableHash(path.utf8).hex)_\(number)",
        source: SourceLine(file: path, line: start.startLocation(converter: converter).line),
        fallbackName: file.source.baseName,
        writtenName: writtenName,
        unrolls: unrolls,
        steps: steps(in: file.declarations[index].item),
        hasKnownName: !unrolls && !hasComputedTitle)
      return Found(site: site, declaration: index)
    }
  }

  /// The comments above a preview, inside it and at the end of its line.
  private static func steps(in preview: Syntax) -> [String] {
    preview.tokens(viewMode: .sourceAccurate).flatMap { $0.leadingTrivia + $0.trailingTrivia }.compactMap { piece in
      switch piece {
      case .lineComment(let text), .docLineComment(let text):
        text.wholeMatch(of: /\/+\s*proofsheet:\s*do\b\s*(.*?)\s*/).map { String($0.1) }
      default: nil
      }
    }
  }
}

extension FreestandingMacroExpansionSyntax {
  var hasPreviewArguments: Bool { arguments.contains { $0.label?.text == "arguments" } }
}

extension Declaration {
  /// A `#Preview` at the top level, or a type or an extension that adopts `PreviewProvider`.
  fileprivate var declaresPreviews: Bool {
    if kind == .preview { return parent == nil }
    guard kind != .alias, !content.is(ProtocolDeclSyntax.self) else { return false }
    return inherited.contains("PreviewProvider")
  }
}
