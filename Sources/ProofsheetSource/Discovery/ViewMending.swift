import SwiftSyntax

/// Repairs inside a view's body, so that one missing view or modifier does not cost the whole screen.
extension Mending {
  /// Drops a modifier that is not known, and keeps the view that it modifies.
  func droppingModifier(at node: Syntax, cause: String) -> [Change]? {
    guard let member = node.as(MemberAccessExprSyntax.self), member.base != nil,
      cause.hasSuffix("support '\(member.declName.baseName.text)'"),
      let call = node.parent?.as(FunctionCallExprSyntax.self),
      node.lineage.first(where: { $0.is(CodeBlockItemSyntax.self) })?.isInViewBuilder == true
    else { return nil }
    let parts = [Syntax(member.period), Syntax(member.declName)] + call.children(viewMode: .sourceAccurate).dropFirst()
    return parts.map { ($0, "") }
  }

  /// Puts a placeholder in place of one view of a builder. It keeps the view's frame, unless the fault is in that.
  func replacingView(at node: Syntax, fault: AbsolutePosition) -> [Change]? {
    guard let statement = node.as(CodeBlockItemSyntax.self), node.isInViewBuilder, !statement.item.is(DeclSyntax.self),
      !statement.item.is(ReturnStmtSyntax.self)
    else { return nil }
    let members = sequence(first: Syntax(statement.item)) {
      $0.as(FunctionCallExprSyntax.self).map { Syntax($0.calledExpression) }
        ?? $0.as(MemberAccessExprSyntax.self)?.base.map(Syntax.init)
    }.compactMap { $0.as(MemberAccessExprSyntax.self) }
    let framed = members.last { $0.declName.baseName.text == "frame" && $0.base?.range.contains(fault) == true }?.base
    return [(framed.map(Syntax.init) ?? Syntax(statement.item), standIn(for: "some View"))]
  }
}

extension Syntax {
  /// For a statement: whether it is in a container's closure, an overlay or a view's body, perhaps behind an `if`.
  fileprivate var isInViewBuilder: Bool {
    for node in lineage {
      if node.is(ClosureExprSyntax.self) {
        let call = node.lineage.prefix(4).compactMap { $0.as(FunctionCallExprSyntax.self) }
          .first
        let name = call?.calledName?.text ?? ""
        let label =
          node.parent?.as(MultipleTrailingClosureElementSyntax.self)?.label
          ?? node.parent?.as(LabeledExprSyntax.self)?.label
        if let label { return ["label", "content", "header", "footer"].contains(label.text) }
        return name.first?.isUppercase == true && !["Task", "Button", "Path", "Canvas", "Binding"].contains(name)
          || ["overlay", "background"].contains(name)
      }
      if let function = node.as(FunctionDeclSyntax.self) {
        return function.signature.returnClause?.type.trimmedDescription == "some View"
      }
      if node.is(AccessorBlockSyntax.self) {
        return node.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type.trimmedDescription == "some View"
      }
    }
    return false
  }
}
