import SwiftSyntax

/// Finds the code that no still picture runs: actions, tasks, and the screens that links and sheets lead to. Without it,
/// a view needs a small part of its app and not all of it.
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

  /// Each piece, and what takes its place.
  private(set) var pieces: [(node: Syntax, replacement: String)] = []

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
        pieces.append((Syntax(destination), "EmptyView()"))
      } else {
        empty(call.argument("destination")?.as(ClosureExprSyntax.self) ?? call.trailingClosure, leaving: "EmptyView()")
      }
    } else if name.hasSuffix("Button"), let action = call.argument("action") {
      empty(action.as(ClosureExprSyntax.self))
    } else if name == "Button", call.arguments.count < 4 {
      empty(call.trailingClosure)
    } else if isAppleModifier, Self.actionTakers.contains(name) {
      empty(call.trailingClosure ?? call.arguments.last?.expression.as(ClosureExprSyntax.self))
    } else if isAppleModifier, Self.presenters.contains(name) {
      let last = call.additionalTrailingClosures.last?.closure ?? call.trailingClosure
      empty(last ?? call.arguments.last?.expression.as(ClosureExprSyntax.self), leaving: "EmptyView()")
    } else if call.startsLaterWork {
      empty(call.trailingClosure)
    }
    return .visitChildren
  }

  /// The closure keeps its parameters, named or not.
  private func empty(_ closure: ClosureExprSyntax?, leaving result: String = "") {
    guard let closure, !closure.statements.isEmpty, closure.signature?.returnClause == nil else { return }
    let unnamed = closure.statements.tokens(viewMode: .sourceAccurate).filter { token in
      guard case .dollarIdentifier = token.tokenKind else { return false }
      return token.lineage.first { $0.is(ClosureExprSyntax.self) } == Syntax(closure)
    }
    pieces.append((Syntax(closure.statements), (unnamed.map(\.text).max().map { "let _ = \($0); " } ?? "") + result))
  }
}

extension FunctionCallExprSyntax {
  /// A task or a block for the main queue whose result nobody takes. A picture is drawn before either would run.
  fileprivate var startsLaterWork: Bool {
    let starters = ["Task", "Task.detached", "DispatchQueue.main.async", "DispatchQueue.main.asyncAfter"]
    guard calledExpression.totalLength.utf8Length < 200, starters.contains(calledExpression.trimmedDescription),
      parent?.is(CodeBlockItemSyntax.self) == true
    else { return false }
    let owner = parent?.parent?.parent
    return owner?.is(AccessorBlockSyntax.self) == false
      && owner?.parent?.as(FunctionDeclSyntax.self)?.signature.returnClause == nil
  }
}
