import SwiftSyntax

extension SyntaxProtocol {
  /// This node and those around it, innermost first.
  var lineage: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent) }

  /// A modifier with a detail, such as `private(set)`, does not count.
  func hasModifier(_ names: String...) -> Bool {
    asProtocol((any WithModifiersSyntax).self)?.modifiers.contains { $0.detail == nil && names.contains($0.name.text) }
      == true
  }
}

extension FunctionCallExprSyntax {
  /// The last token before the arguments: `padding` in `view.padding()`.
  var calledName: TokenSyntax? { calledExpression.lastToken(viewMode: .sourceAccurate) }

  func argument(_ label: String) -> ExprSyntax? { arguments.first { $0.label?.text == label }?.expression }
}

extension DeclGroupSyntax {
  func inherits(where matches: (String) -> Bool) -> Bool {
    inheritanceClause?.inheritedTypes.contains { matches($0.type.trimmedDescription) } == true
  }
}
