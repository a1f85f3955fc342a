import SwiftParser
import SwiftSyntax

/// A file's declarations, as far as an iOS debug build sees them.
struct ParsedFile: Sendable {
  let source: SourceFile
  let tree: SourceFileSyntax
  let build: PhoneBuild
  /// Each comes before its members.
  private(set) var declarations: [Declaration] = []

  init(_ source: SourceFile, build: PhoneBuild) {
    self.source = source
    self.build = build
    tree = Parser.parse(source: source.text)
    add(Syntax(tree.statements), parent: nil)
  }

  var topLevel: [Int] { declarations.indices.filter { declarations[$0].parent == nil } }

  /// The top-level declaration that one is, or is in.
  func outermost(around declaration: Declaration) -> Declaration {
    guard let parent = declaration.parent else { return declaration }
    return outermost(around: declarations[parent])
  }

  private mutating func add(_ items: Syntax, parent: Int?) {
    for item in items.children(viewMode: .sourceAccurate) {
      guard let content = item.children(viewMode: .sourceAccurate).first else { continue }
      if let choice = content.as(IfConfigDeclSyntax.self) {
        if let active = choice.activeClause(in: build).clause?.elements { add(Syntax(active), parent: parent) }
        continue
      }
      let index = declarations.count
      declarations.append(Declaration(item: item, content: content, parent: parent.map { ($0, declarations[$0]) }))
      if let parent { declarations[parent].members.append(index) }
      if let type = content.asTypeOrExtension { add(Syntax(type.memberBlock.members), parent: index) }
    }
  }
}
