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
      if let group = content.asProtocol((any DeclGroupSyntax).self) {
        add(Syntax(group.memberBlock.members), parent: index)
      }
    }
  }
}
