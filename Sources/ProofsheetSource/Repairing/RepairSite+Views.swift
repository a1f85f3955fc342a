import SwiftSyntax

/// Repairs that keep as much of a view as can be kept, so that one missing name does not cost a screen.
extension RepairSite {
  /// These also work with their content alone.
  private static let containers: Set<String> = [
    "NavigationStack", "NavigationSplitView", "List", "ScrollView", "TabView", "Form", "Grid", "VStack", "HStack",
    "ZStack", "LazyVStack", "LazyHStack",
  ]
  /// What their containers or modifiers need of these would be lost inside another view.
  private static let inseparable: Set<String> = [
    "Text", "Image", "Tab", "TableColumn", "ToolbarItem", "ToolbarItemGroup", "Task", "Spacer", "Divider",
  ]

  /// These need nothing of their view but that it is one.
  private static let viewOnlyModifiers: Set<String> = [
    "alert", "background", "confirmationDialog", "contextMenu", "fullScreenCover", "navigationDestination", "onAppear",
    "onChange", "onReceive", "overlay", "popover", "safeAreaInset", "sheet", "task", "toolbar",
  ]

  var viewRepairs: [Repair] {
    guard let call = node.as(FunctionCallExprSyntax.self), ExprSyntax(call).isInViewPosition else { return [] }
    let choices = [
      isolatingContent(of: node), withoutExtraArgument(call), withoutModifier(call), withoutOwnModifier(call),
      withoutArguments(call), unwrapping(call),
    ]
    return choices.compactMap(\.self)
  }

  /// Whether a fault in one of a call's arguments is better mended at the call.
  func isMendedAsWhole(_ call: FunctionCallExprSyntax) -> Bool {
    if call.isPlacingModifier { return true }
    guard !names.isDeclared(call.calledName?.name ?? "") else { return false }
    return call.isViewModifier || withoutArguments(call) != nil
  }

  private func withoutModifier(_ call: FunctionCallExprSyntax) -> Repair? {
    guard call.isViewModifier, let dot = call.calledExpression.as(MemberAccessExprSyntax.self)?.period else {
      return nil
    }
    guard fault.offset >= dot.offsets.lowerBound else { return nil }
    let argumentsAndClosures = Array(call.children(viewMode: .sourceAccurate).dropFirst())
    let gap = gap("'.\(call.calledName?.name ?? "")' is left out", for: argumentsAndClosures)
    return Repair(replacing: dot.offsets.lowerBound..<call.offsets.upperBound, with: "." + gap.skipping)
  }

  /// In an extension of `View`, a modifier needs no dot.
  private func withoutOwnModifier(_ call: FunctionCallExprSyntax) -> Repair? {
    guard let name = call.bareName, !name.isCapitalized, node.isInViewExtension else { return nil }
    let gap = gap("'.\(name)' is left out", for: [node])
    return Repair(replacing: call, with: gap.skipping, method: .skipOwnModifier)
  }

  private func withoutExtraArgument(_ call: FunctionCallExprSyntax) -> Repair? {
    guard fault.message.hasPrefix("extra argument '"), let label = fault.quoted.first else { return nil }
    let argument = call.arguments.first { $0.label?.text == label && $0.offsets.contains(fault.offset) }
    guard let argument else { return nil }
    var repair = Repair(replacing: argument, with: "", method: .dropArgument)
    repair.edits.insert("." + gap("'\(label)' is left out", for: [Syntax(argument)]).skipping, after: call)
    return repair
  }

  private func withoutArguments(_ call: FunctionCallExprSyntax) -> Repair? {
    guard let name = call.bareName, Self.containers.contains(name) else { return nil }
    guard !call.arguments.isEmpty, contentAfterFault(of: call) != nil else { return nil }
    let gap = gap("the arguments of '\(name)' are left out", for: [Syntax(call.arguments)])
    var repair = Repair(replacing: call.arguments, with: "", method: .dropAllArguments)
    repair.edits.insert("." + gap.skipping, after: call)
    return repair
  }

  /// A container that is missing, around views that are not. A chart's marks are no such views.
  private func unwrapping(_ call: FunctionCallExprSyntax) -> Repair? {
    guard let name = call.calledName, name.text.isCapitalized, call.additionalTrailingClosures.isEmpty else {
      return nil
    }
    guard let content = contentAfterFault(of: call), !content.isAction else { return nil }
    let firstView = content.statements.tokens(viewMode: .sourceAccurate).first {
      $0.isNameAtStartOfStatement && $0.text != "ForEach"
    }
    guard let firstView, names.exists(firstView.name) else { return nil }
    let head = call.offsets.lowerBound..<content.offsets.lowerBound
    let gap = gap("only the content of '\(name.name)' is drawn", for: [Syntax(call.arguments)])
    return Repair(replacing: head, with: gap.unwrapped + " ", method: .unwrapContent)
  }

  /// A call's trailing closure, if the fault lies before it and it needs nothing from the call.
  private func contentAfterFault(of call: FunctionCallExprSyntax) -> ClosureExprSyntax? {
    guard let content = call.trailingClosure, fault.offset < content.offsets.lowerBound else { return nil }
    return content.hasParameters ? nil : content
  }

  /// Puts each view inside a node into a function of its own. The compiler then checks them one by one, which is quick,
  /// and names the true place of an error. Nothing is left out.
  func isolatingContent(of outer: Syntax) -> Repair? {
    guard fault.isVague, !fault.isInOurText else { return nil }
    let head = "({ @MainActor () -> AnyView in @MainActor @ViewBuilder func _part() -> some View { "
    let tail = " }; return AnyView(_part()) }())"
    var repair = Repair(of: outer, method: .isolateViews)
    var waiting = [outer]
    while let node = waiting.popLast() {
      waiting += node.children(viewMode: .sourceAccurate)
      guard let view = node.as(FunctionCallExprSyntax.self), Self.isSeparable(view) else { continue }
      repair.edits.wrap(view, in: head, tail)
    }
    return repair.edits.isEmpty ? nil : repair
  }

  /// A container inside another, or all that comes before a modifier with a closure.
  private static func isSeparable(_ call: FunctionCallExprSyntax) -> Bool {
    let view = ExprSyntax(call)
    guard let name = view.rootName, view.isInViewPosition, view.outerShorthandParameters.isEmpty else { return false }
    if let modifier = view.parent?.as(MemberAccessExprSyntax.self)?.parent?.as(FunctionCallExprSyntax.self) {
      return modifier.trailingClosure != nil && viewOnlyModifiers.contains(modifier.calledName?.text ?? "")
    }
    guard name.isCapitalized, !inseparable.contains(name) else { return false }
    let isStatementInClosure = view.parent?.is(CodeBlockItemSyntax.self) == true && view.innermost(.closureExpr) != nil
    return isStatementInClosure && view.tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .leftBrace }
  }
}

extension FunctionCallExprSyntax {
  /// The called name, if nothing stands before it.
  fileprivate var bareName: String? { calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.name }
}

extension TokenSyntax {
  fileprivate var isNameAtStartOfStatement: Bool {
    guard let reference = parent?.as(DeclReferenceExprSyntax.self), !reference.followsDot else { return false }
    return ExprSyntax(reference).chainTop.parent?.is(CodeBlockItemSyntax.self) == true
  }
}
