import SwiftSyntax

/// The part of a file that is compiled.
struct Selection {
  let file: ParsedFile
  let platform: PlatformChanges
  /// What does not count when a declaration's names are gathered.
  private(set) var skipped: Set<SyntaxIdentifier>
  var kept: Set<Int> = []
  /// Where each body begins that is past the budget.
  private(set) var cutBodies: [Int] = []
  private let unseen: UnseenCode.Findings

  /// A file that `isWhole` keeps the code that no still picture runs.
  init(_ file: ParsedFile, isWhole: Bool, ownNames: OwnNames) {
    self.file = file
    platform = PlatformRewriter(file.tree, build: file.build, ownNames: ownNames).changes
    var unseen = UnseenCode(file.tree).findings
    if isWhole { unseen.pieces = [] }
    self.unseen = unseen
    skipped = platform.dropped.union(unseen.pieces.map(\.node.id))
  }

  mutating func cut(_ statements: Syntax) {
    skipped.insert(statements.id)
    cutBodies += [statements.parent?.offsets.lowerBound].compactMap(\.self)
  }

  var keptDeclarations: [Declaration] { kept.sorted().map { file.declarations[$0] } }

  /// Makes the file compile here, and removes what is not kept.
  var edits: Edits {
    var edits = platform.edits
    for call in unseen.laterWork { edits.wrap(call, in: "_later(", ")") }
    for (node, replacement) in unseen.pieces { edits.replace(node, with: replacement) }
    for (index, declaration) in file.declarations.enumerated() where !kept.contains(index) {
      edits.replace(declaration.item, with: "")
    }
    for type in keptDeclarations where type.kind == .type {
      if type.isEntryPoint, let parents = type.content.asProtocol((any DeclGroupSyntax).self)?.inheritanceClause {
        edits.replace(parents, with: "")
      }
      // Without any of its initialisers, a type would get others from the compiler or from its superclass.
      let initializers = type.members.filter {
        file.declarations[$0].kind == .initializer && !file.declarations[$0].content.hasModifier("convenience")
      }
      guard let first = initializers.first, kept.isDisjoint(with: initializers),
        !type.content.is(ProtocolDeclSyntax.self)
      else { continue }
      edits.replace(file.declarations[first].item, with: "private init(_unused: Never) { fatalError() }")
    }
    return edits
  }
}
