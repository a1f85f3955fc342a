import ProofsheetSupport
import SwiftSyntax

/// Finds the code that a preview runs only once it is used: actions, and the menus and screens that links and sheets
/// lead to. Without it, a view needs a small part of its app and not all of it.
///
/// A call takes the place of each piece. If a run reaches one, the preview is built again with that piece's key among the
/// wanted ones. A file's actions share a key, since steps seldom come alone.
final class UnseenCode: SyntaxVisitor {
  private static let actionTakers: Set<String> = [
    "onTapGesture", "onLongPressGesture", "onSubmit", "onDelete", "onMove", "onDisappear", "onOpenURL", "onChanged",
    "onEnded", "refreshable",
  ]
  private static let presenters: Set<String> = [
    "sheet", "fullScreenCover", "popover", "navigationDestination", "contextMenu", "swipeActions",
  ]
  /// A call with any other label is to the project's own function of the same name, which may run its closure.
  private static let knownLabels: Set<String> = [
    "action", "perform", "count", "minimumDuration", "of", "isPresented", "item", "onDismiss",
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
    /// The calls that start work outside virtual time. Reaching one is a gap.
    var laterWork: [Syntax] = []
  }

  private(set) var findings = Findings()
  private let fileKey: String
  /// Nil for all.
  private let wanted: Set<String>?
  private var viewCount = 0

  init(_ file: ParsedFile, wanted: Set<String>?) {
    fileKey = StableHash(file.source.path.utf8).hex
    self.wanted = wanted
    super.init(viewMode: .sourceAccurate)
    walk(file.tree)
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
      if name == "Button", namesFunction, let call = actionCall { replace(action, with: "{ \(call) }") }
    } else if name == "Menu", call.argument("content") == nil {
      emptyViews(call.trailingClosure)
    } else if isDialog, call.arguments.first?.label == nil {
      let code = nextViewCall()
      empty(call.trailingClosure, leaving: code)
      for further in call.additionalTrailingClosures { empty(further.closure, leaving: code) }
    } else if name == "Button", call.arguments.count < Self.tooManyButtonArguments {
      empty(call.trailingClosure)
    } else if isAppleModifier, Self.actionTakers.contains(name) {
      empty(call.trailingClosure ?? call.closureInLastArgument)
    } else if isAppleModifier, Self.presenters.contains(name) {
      let trailing = call.additionalTrailingClosures.last?.closure ?? call.trailingClosure
      emptyViews(trailing ?? call.closureInLastArgument)
    } else if call.startsLaterWork {
      findings.laterWork.append(Syntax(call))
    }
    return .visitChildren
  }

  private func hideDestination(of link: FunctionCallExprSyntax) {
    guard let destination = link.argument("destination") else { return emptyViews(link.trailingClosure) }
    if let closure = destination.as(ClosureExprSyntax.self) {
      emptyViews(closure)
    } else if let call = nextViewCall() {
      replace(destination, with: call)
    }
  }

  /// Nil if the actions are wanted.
  private var actionCall: String? { wanted?.contains(fileKey) ?? true ? nil : "_unbuilt(\"\(fileKey)\")" }

  /// Nil if that piece is wanted.
  private func nextViewCall() -> String? {
    viewCount += 1
    let key = "\(fileKey).\(viewCount)"
    return wanted?.contains(key) ?? true ? nil : "_unbuiltView(\"\(key)\")"
  }

  private func empty(_ closure: ClosureExprSyntax?) { empty(closure, leaving: actionCall) }
  private func emptyViews(_ closure: ClosureExprSyntax?) { empty(closure, leaving: nextViewCall()) }

  /// The closure keeps its parameters, named or not. One that declares a result stays.
  private func empty(_ closure: ClosureExprSyntax?, leaving code: String?) {
    guard let closure, let code, !closure.statements.isEmpty, closure.signature?.returnClause == nil else { return }
    let use = closure.statements.outerShorthandParameters.last.map { "let _ = \($0); " } ?? ""
    replace(closure.statements, with: use + code)
  }

  private func replace(_ node: some SyntaxProtocol, with text: String) {
    findings.pieces.append(Piece(node: Syntax(node), replacement: text))
  }
}

extension FunctionCallExprSyntax {
  /// Work for a thread of its own, a run loop or a dispatch source.
  fileprivate var startsLaterWork: Bool {
    let starters = [
      "Thread", "Thread.detachNewThread", "RunLoop.main.add", "RunLoop.current.add", "RunLoop.main.perform",
      "RunLoop.current.perform", "DispatchSource.makeTimerSource",
    ]
    return calledExpression.chain.allSatisfy(\.isName) && starters.contains(calledExpression.trimmedDescription)
  }

  fileprivate var closureInLastArgument: ClosureExprSyntax? { arguments.last?.expression.as(ClosureExprSyntax.self) }
}

extension ExprSyntax {
  fileprivate var isName: Bool { self.is(DeclReferenceExprSyntax.self) || self.is(MemberAccessExprSyntax.self) }
}
