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

  /// A file that `isWhole` keeps all the code that only use would run. Any other keeps what is `wanted` of it.
  init(_ file: ParsedFile, isWhole: Bool, wanted: Set<String>?, ownNames: OwnNames) {
    self.file = file
    platform = PlatformRewriter(file.tree, build: file.build, ownNames: ownNames).changes
    var unseen = UnseenCode(file, wanted: wanted).findings
    if isWhole { unseen.pieces = [] }
    self.unseen = unseen
    skipped = platform.dropped.union(unseen.pieces.map(\.node.id))
  }

  mutating func cut(_ statements: Syntax) {
    skipped.insert(statements.id)
    if let body = statements.parent { cutBodies.append(body.offsets.lowerBound) }
  }

  var keptDeclarations: [Declaration] { kept.sorted().map { file.declarations[$0] } }

  var unkeptDeclarations: [Declaration] {
    file.declarations.indices.filter { !kept.contains($0) }.map { file.declarations[$0] }
  }

  /// Whether what is kept has a global or a static value that is more than a constant.
  var hasStatics: Bool {
    keptDeclarations.contains { declaration in
      guard declaration.isStatic || declaration.parent == nil,
        let variable = declaration.content.as(VariableDeclSyntax.self)
      else { return false }
      let isConstant = variable.bindingSpecifier.tokenKind == .keyword(.let)
      return variable.bindings.contains { binding in
        guard let value = binding.initializer?.value else { return binding.accessorBlock == nil }
        return !(isConstant && value.isPlainLiteral)
      }
    }
  }

  /// A class inside a function or a preview counts too.
  var hasClasses: Bool {
    keptDeclarations.contains { declaration in
      guard declaration.members.isEmpty else { return declaration.content.isClassOrActor }
      return declaration.content.tokens(viewMode: .sourceAccurate).contains { $0.parent?.isClassOrActor == true }
    }
  }

  /// Makes the file compile here, and removes what is not kept.
  var edits: Edits {
    var edits = platform.edits
    for call in unseen.laterWork { edits.wrap(call, in: "_later(", ")") }
    for piece in unseen.pieces { edits.replace(piece.node, with: piece.replacement) }
    for declaration in unkeptDeclarations { edits.remove(declaration.item) }
    for type in keptDeclarations where type.kind == .type {
      // An entry point keeps only its static members, and so cannot conform.
      if type.isEntryPoint, let parents = type.content.asTypeOrExtension?.inheritanceClause { edits.remove(parents) }
      // Without any of its initialisers, a type would get others from the compiler or from its superclass.
      if let first = firstInitializerIfNoneIsKept(of: type) {
        edits.replace(first.item, with: "private init(_unused: Never) { fatalError() }")
      }
    }
    return edits
  }

  /// Convenience initialisers do not count.
  private func firstInitializerIfNoneIsKept(of type: Declaration) -> Declaration? {
    guard !type.content.is(ProtocolDeclSyntax.self) else { return nil }
    let initializers = type.members.filter { index in
      let member = file.declarations[index]
      return member.kind == .initializer && !member.content.hasModifier("convenience")
    }
    guard let first = initializers.first, kept.isDisjoint(with: initializers) else { return nil }
    return file.declarations[first]
  }
}

extension ExprSyntax {
  fileprivate var isPlainLiteral: Bool {
    if let array = self.as(ArrayExprSyntax.self) { return array.elements.allSatisfy(\.expression.isPlainLiteral) }
    if let string = self.as(StringLiteralExprSyntax.self) {
      return string.segments.allSatisfy { $0.is(StringSegmentSyntax.self) }
    }
    return [.integerLiteralExpr, .floatLiteralExpr, .booleanLiteralExpr].contains(kind)
  }
}

extension Syntax {
  fileprivate var isClassOrActor: Bool { kind == .classDecl || kind == .actorDecl }
}
