import SwiftSyntax

/// Finds the code that no still picture runs: actions, tasks, whatever is `async`, and the menus and screens that
/// links and sheets lead to. Without it, a view needs a small part of its app and not all of it.
final class UnseenCode: SyntaxVisitor {
  private static let actionTakers: Set<String> = [
    "onTapGesture", "onLongPressGesture", "onSubmit", "onDelete", "onMove", "onDisappear", "onOpenURL", "onChanged",
    "onEnded", "refreshable", "task",
  ]
  private static let presenters: Set<String> = [
    "sheet", "fullScreenCover", "popover", "navigationDestination", "contextMenu", "swipeActions",
  ]
  /// A call with any other label is to the project's own function of the same name, which may run its closure.
  private static let knownLabels: Set<String> = [
    "action", "perform", "count", "minimumDuration", "of", "id", "priority", "isPresented", "item", "onDismiss",
    "content", "for", "destination", "menuItems", "arrowEdge", "attachmentAnchor", "edge", "allowsFullSwipe",
  ]

  struct Findings {
    /// Each piece, and what takes its place.
    var pieces: [(node: Syntax, replacement: String)] = []
    /// The calls that start such code. Reaching one is a gap.
    var laterWork: [Syntax] = []
  }

  private(set) var findings = Findings()

  init(_ tree: SourceFileSyntax) {
    super.init(viewMode: .sourceAccurate)
    walk(tree)
  }

  override func visit(_ call: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    let name = call.calledName?.text ?? ""
    let labels = call.arguments.compactMap(\.label?.text)
    let isAppleModifier =
      call.calledExpression.is(MemberAccessExprSyntax.self) && labels.count == call.arguments.count
      && Self.knownLabels.isSuperset(of: labels)
    if name == "NavigationLink", !labels.contains("value") {
      if let destination = call.argument("destination"), !destination.is(ClosureExprSyntax.self) {
        findings.pieces.append((Syntax(destination), "EmptyView()"))
      } else {
        empty(call.argument("destination")?.as(ClosureExprSyntax.self) ?? call.trailingClosure, leaving: "EmptyView()")
      }
    } else if name.hasSuffix("Button"), let action = call.argument("action") {
      empty(action.as(ClosureExprSyntax.self))
      if name == "Button", action.chain.allSatisfy(\.isName) { findings.pieces.append((Syntax(action), "{}")) }
    } else if name == "Menu", call.argument("content") == nil {
      empty(call.trailingClosure, leaving: "EmptyView()")
    } else if ["alert", "confirmationDialog"].contains(name), labels.contains("isPresented"),
      call.arguments.first?.label == nil
    {
      for closure in [call.trailingClosure] + call.additionalTrailingClosures.map(\.closure) {
        empty(closure, leaving: "EmptyView()")
      }
    } else if name == "Button", call.arguments.count < 4 {
      empty(call.trailingClosure)
    } else if isAppleModifier, Self.actionTakers.contains(name) {
      empty(call.trailingClosure ?? call.arguments.last?.expression.as(ClosureExprSyntax.self))
    } else if isAppleModifier, Self.presenters.contains(name) {
      let last = call.additionalTrailingClosures.last?.closure ?? call.trailingClosure
      empty(last ?? call.arguments.last?.expression.as(ClosureExprSyntax.self), leaving: "EmptyView()")
    } else if call.startsLaterWork {
      findings.laterWork.append(Syntax(call))
      if call.isUnusedResult { empty(call.trailingClosure) }
    }
    return .visitChildren
  }

  override func visit(_ function: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    guard function.signature.effectSpecifiers?.asyncSpecifier != nil, let body = function.body, !body.statements.isEmpty
    else { return .visitChildren }
    findings.pieces.append((Syntax(body.statements), "await _suspend()"))
    return .skipChildren
  }

  /// Whatever awaits runs only in a task.
  override func visit(_ node: AwaitExprSyntax) -> SyntaxVisitorContinueKind {
    let scope = node.lineage.first {
      $0.is(ClosureExprSyntax.self)
        || $0.is(DeclSyntax.self) && !$0.is(VariableDeclSyntax.self) && !$0.is(IfConfigDeclSyntax.self)
    }
    if let closure = scope?.as(ClosureExprSyntax.self),
      !findings.pieces.contains(where: { $0.node == Syntax(closure.statements) })
    {
      empty(closure, leaving: "return await _suspend()")
    }
    return .skipChildren
  }

  /// The closure keeps its parameters, named or not.
  private func empty(_ closure: ClosureExprSyntax?, leaving result: String = "") {
    guard let closure, !closure.statements.isEmpty, closure.signature?.returnClause == nil || result.hasPrefix("return")
    else { return }
    let uses = closure.statements.outerShorthandParameters.suffix(1).map { "let _ = \($0); " }
    findings.pieces.append((Syntax(closure.statements), uses.joined() + result))
  }
}

extension FunctionCallExprSyntax {
  /// A task or a block for the main queue. A picture is drawn before either would run.
  fileprivate var startsLaterWork: Bool {
    let starters = ["Task", "Task.detached", "DispatchQueue.main.async", "DispatchQueue.main.asyncAfter"]
    return trailingClosure != nil && calledExpression.chain.allSatisfy(\.isName)
      && starters.contains(calledExpression.trimmedDescription)
  }

  fileprivate var isUnusedResult: Bool {
    guard parent?.is(CodeBlockItemSyntax.self) == true else { return false }
    let owner = parent?.parent?.parent
    return owner?.is(AccessorBlockSyntax.self) == false
      && owner?.parent?.as(FunctionDeclSyntax.self)?.signature.returnClause == nil
  }
}

extension ExprSyntax {
  fileprivate var isName: Bool { self.is(DeclReferenceExprSyntax.self) || self.is(MemberAccessExprSyntax.self) }
}
