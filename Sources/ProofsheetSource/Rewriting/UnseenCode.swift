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

  /// A `Button` with this many arguments is the project's own, whose closure may be its label.
  private static let tooManyButtonArguments = 4

  /// Some unseen code, and what takes its place.
  struct Piece {
    var node: Syntax
    var replacement: String
  }

  struct Findings {
    var pieces: [Piece] = []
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
    let hasOnlyKnownLabels = labels.count == call.arguments.count && Self.knownLabels.isSuperset(of: labels)
    let isAppleModifier = call.calledExpression.is(MemberAccessExprSyntax.self) && hasOnlyKnownLabels
    let isDialog = ["alert", "confirmationDialog"].contains(name) && labels.contains("isPresented")
    if name == "NavigationLink", !labels.contains("value") {
      hideDestination(of: call)
    } else if name.hasSuffix("Button"), let action = call.argument("action") {
      empty(action.as(ClosureExprSyntax.self))
      let namesFunction = action.chain.allSatisfy(\.isName)
      if name == "Button", namesFunction { replace(action, with: "{}") }
    } else if name == "Menu", call.argument("content") == nil {
      emptyViews(call.trailingClosure)
    } else if isDialog, call.arguments.first?.label == nil {
      emptyViews(call.trailingClosure)
      for further in call.additionalTrailingClosures { emptyViews(further.closure) }
    } else if name == "Button", call.arguments.count < Self.tooManyButtonArguments {
      empty(call.trailingClosure)
    } else if isAppleModifier, Self.actionTakers.contains(name) {
      empty(call.trailingClosure ?? call.closureInLastArgument)
    } else if isAppleModifier, Self.presenters.contains(name) {
      let trailing = call.additionalTrailingClosures.last?.closure ?? call.trailingClosure
      emptyViews(trailing ?? call.closureInLastArgument)
    } else if call.startsLaterWork {
      findings.laterWork.append(Syntax(call))
      if call.isUnusedResult { empty(call.trailingClosure) }
    }
    return .visitChildren
  }

  private func hideDestination(of link: FunctionCallExprSyntax) {
    guard let destination = link.argument("destination") else { return emptyViews(link.trailingClosure) }
    if let closure = destination.as(ClosureExprSyntax.self) {
      emptyViews(closure)
    } else {
      replace(destination, with: "EmptyView()")
    }
  }

  override func visit(_ function: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    guard function.signature.effectSpecifiers?.asyncSpecifier != nil, let body = function.body, !body.statements.isEmpty
    else { return .visitChildren }
    replace(body.statements, with: "await _suspend()")
    return .skipChildren
  }

  /// Whatever awaits runs only in a task.
  override func visit(_ node: AwaitExprSyntax) -> SyntaxVisitorContinueKind {
    let scope = node.lineage.first(where: \.mayBeAsync)
    guard let closure = scope?.as(ClosureExprSyntax.self) else { return .skipChildren }
    let isEmptied = findings.pieces.contains { $0.node == Syntax(closure.statements) }
    if !isEmptied { empty(closure, leaving: "return await _suspend()") }
    return .skipChildren
  }

  private func emptyViews(_ closure: ClosureExprSyntax?) { empty(closure, leaving: "EmptyView()") }

  /// The closure keeps its parameters, named or not. One that declares a result stays, unless `code` returns one.
  private func empty(_ closure: ClosureExprSyntax?, leaving code: String = "") {
    guard let closure, !closure.statements.isEmpty else { return }
    guard closure.signature?.returnClause == nil || code.hasPrefix("return") else { return }
    let use = closure.statements.outerShorthandParameters.last.map { "let _ = \($0); " } ?? ""
    replace(closure.statements, with: use + code)
  }

  private func replace(_ node: some SyntaxProtocol, with text: String) {
    findings.pieces.append(Piece(node: Syntax(node), replacement: text))
  }
}

extension FunctionCallExprSyntax {
  /// A task or a block for the main queue. A picture is drawn before either would run.
  fileprivate var startsLaterWork: Bool {
    let starters = ["Task", "Task.detached", "DispatchQueue.main.async", "DispatchQueue.main.asyncAfter"]
    return trailingClosure != nil && calledExpression.chain.allSatisfy(\.isName)
      && starters.contains(calledExpression.trimmedDescription)
  }

  /// Whether it is a statement, and cannot be the implicit result of a getter or a function.
  fileprivate var isUnusedResult: Bool {
    guard let statement = parent?.as(CodeBlockItemSyntax.self), let block = statement.parent?.parent else {
      return false
    }
    let function = block.parent?.as(FunctionDeclSyntax.self)
    return !block.is(AccessorBlockSyntax.self) && function?.signature.returnClause == nil
  }

  fileprivate var closureInLastArgument: ClosureExprSyntax? { arguments.last?.expression.as(ClosureExprSyntax.self) }
}

extension Syntax {
  /// Whether an `await` inside it belongs to it. One in a variable or an `#if` belongs to the code around that.
  fileprivate var mayBeAsync: Bool {
    switch kind {
    case .closureExpr: true
    case .variableDecl, .ifConfigDecl: false
    default: self.is(DeclSyntax.self)
    }
  }
}

extension ExprSyntax {
  fileprivate var isName: Bool { self.is(DeclReferenceExprSyntax.self) || self.is(MemberAccessExprSyntax.self) }
}
