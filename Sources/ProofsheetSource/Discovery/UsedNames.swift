import SwiftSyntax

/// The names that some code uses, apart from those that it merely declares.
struct UsedNames {
  /// Names that stand alone, as a type or a global does.
  private(set) var free: Set<String> = []
  /// Those, and members, argument labels and the methods that protocols require.
  private(set) var all: Set<String> = []

  init() {}

  /// `skipped` holds for what lies below the nodes, so a method that is skipped as part of its type can be read itself.
  init(_ nodes: [Syntax], skipping skipped: Set<SyntaxIdentifier>) {
    var waiting = nodes
    while let node = waiting.popLast() {
      if let token = node.as(TokenSyntax.self) { add(token) }
      waiting += node.children(viewMode: .sourceAccurate).filter { !skipped.contains($0.id) }
    }
  }

  mutating func add(_ other: UsedNames) {
    free.formUnion(other.free)
    all.formUnion(other.all)
  }

  private mutating func add(_ token: TokenSyntax) {
    guard let parent = token.parent else { return }
    let isRequirement = parent.as(FunctionDeclSyntax.self).map { $0.body == nil } == true
    if parent.is(IdentifierTypeSyntax.self) || parent.is(BinaryOperatorExprSyntax.self)
      || parent.is(PrefixOperatorExprSyntax.self)
      || parent.is(DeclReferenceExprSyntax.self) && token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
    {
      free.insert(token.name)
    } else if !(parent.is(DeclReferenceExprSyntax.self) || parent.is(MemberTypeSyntax.self)
      || parent.is(LabeledExprSyntax.self) || isRequirement)
    {
      return
    }
    all.insert(token.name)
  }
}

extension TokenSyntax {
  /// Without backticks, or the dollar of a projected value.
  var name: String { String(text.trimmingPrefix("$").filter { $0 != "`" }) }
}
