import ProofsheetDrawing
import SwiftParser
import SwiftSyntax

/// Source files made ready for the compiler, as one module.
package struct Program: Sendable {
  package let files: [SourceFile]
  package private(set) var sites: [PreviewSite] = []
  private(set) var texts: [String] = []
  private(set) var imports: Set<String> = []

  package init(_ files: [SourceFile]) {
    self.files = files
    for file in files {
      let tree = Parser.parse(source: file.text)
      let rewriter = PreviewRewriter(file, tree: tree)
      sites += rewriter.sites
      texts.append(PreviewRewriter.directive(path: file.path, line: 1) + rewriter.edits.applied(to: file.text) + "\n")
      imports.formUnion(tree.statements.compactMap { $0.item.as(ImportDeclSyntax.self)?.path.first?.name.text })
    }
  }
}
