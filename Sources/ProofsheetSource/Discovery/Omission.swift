import SwiftSyntax

/// A piece of code that is left out because it needs a framework that is not here. A model often has one method or
/// property that talks to the system, which no preview calls.
struct Omission {
  let changes: [Mending.Change]

  /// Callers whose closures run as actions, and so make no view.
  private static let actionTakers: Set<String> = [
    "Task", "task", "async", "asyncAfter", "refreshable", "withAnimation",
  ]

  /// The smallest piece around `position` that can go and has not been `tried`. An input never loses a declaration.
  init?(
    at position: AbsolutePosition, in file: ParsedFile, isInput: Bool, cause: String, tried: Set<SyntaxIdentifier>
  ) {
    guard let token = file.tree.token(at: position) else { return nil }
    let mending = Mending(file: file.source.baseName)
    let path = Array(token.lineage)
    // Repairing a declaration inside a body would only move the error.
    let body = path.lastIndex { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) } ?? 0
    // In an input, a view with a name that Proofsheet lacks is an error.
    let mayLoseViews = !isInput || !cause.hasPrefix("Proofsheet")
    for (index, node) in path.enumerated() {
      let isMendable = !isInput && (index >= body || node.is(CodeBlockItemSyntax.self))
      let choices = [
        mending.droppingModifier(at: node, cause: cause),
        mayLoseViews ? mending.replacingView(at: node, fault: position) : nil,
        isMendable ? mending.changes(for: node, cause: cause) : nil,
        Self.replacement(for: node, in: file, isInput: isInput).map { [(node, $0)] },
      ]
      if let found = choices.compactMap(\.self).first(where: { !tried.contains($0[0].node.id) }) {
        changes = found
        return
      }
    }
    return nil
  }

  /// Nil if the node cannot go on its own.
  private static func replacement(for node: Syntax, in file: ParsedFile, isInput: Bool) -> String? {
    let (function, owner) = (node.parent?.as(FunctionDeclSyntax.self), node.parent?.parent?.parent)
    if node.is(CodeBlockSyntax.self) && function != nil || node.is(AccessorBlockSyntax.self) {
      let type =
        function?.signature.returnClause?.type ?? node.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
      guard !isInput || function != nil && type?.trimmedDescription != "some View" else { return nil }
      let isObserver = function == nil && node.trimmedDescription.contains(/\b(did|will)Set\b/)
      return isObserver ? "" : "{ \(Mending(file: file.source.baseName).standIn(for: type?.trimmedDescription)) }"
    }
    if let item = node.as(CodeBlockItemSyntax.self) {
      if let closure = node.parent?.parent?.as(ClosureExprSyntax.self), isAction(closure) { return "()" }
      if owner?.is(InitializerDeclSyntax.self) == true || owner?.is(DeinitializerDeclSyntax.self) == true { return "" }
      // A call before a function's result, such as one that logs, can go and leave the result.
      let isAside =
        item.item.is(FunctionCallExprSyntax.self)
        && node.parent?.as(CodeBlockItemListSyntax.self)?.last?.item.is(ReturnStmtSyntax.self) == true
      if isAside { return "" }
    }
    // What extends or subclasses UIKit's classes never draws.
    let type = node.is(MemberBlockItemSyntax.self) ? owner?.asProtocol((any DeclGroupSyntax).self) : nil
    if type?.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription.hasPrefix("UI") == true
      || type?.is(ClassDeclSyntax.self) == true && type?.inherits(where: { $0.hasPrefix("UI") }) == true
    {
      return ""
    }
    let isWhole =
      type != nil || node.is(AttributeSyntax.self) || node.is(InheritedTypeSyntax.self)
      || file.units.contains { $0.node == node }
    return isWhole && !isInput ? "" : nil
  }

  private static func isAction(_ closure: ClosureExprSyntax) -> Bool {
    if let label = closure.parent?.as(LabeledExprSyntax.self)?.label?.text {
      return label == "action" || label == "perform"
    }
    guard let call = closure.parent?.as(FunctionCallExprSyntax.self),
      let name = call.calledName?.text
    else { return false }
    return actionTakers.contains(name) || name.wholeMatch(of: /on[A-Z]\w+/) != nil
      || name == "Button" && call.argument("action") == nil
  }

  /// A list of inherited types is written anew, since its commas and its colon go with what is left out.
  static func apply(_ omissions: [Omission], to edits: inout Edits) {
    let changes = omissions.flatMap(\.changes)
    for change in changes {
      guard let clause = change.node.parent?.parent?.as(InheritanceClauseSyntax.self) else {
        edits.blank(change.node, leaving: change.text)
        continue
      }
      let kept = clause.inheritedTypes.filter { type in !changes.contains { $0.node == Syntax(type) } }.map(
        \.type.trimmedDescription)
      edits.blank(clause, leaving: kept.isEmpty ? "" : ": " + kept.joined(separator: ", "))
    }
  }
}
