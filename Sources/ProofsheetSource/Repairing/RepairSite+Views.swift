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
    let name = call.calledName?.name ?? ""
    return !names.isDeclared(name) && (call.isViewModifier || withoutArguments(call) != nil)
      || call.isPlacingModifier
  }

  private func withoutModifier(_ call: FunctionCallExprSyntax) -> Repair? {
    guard call.isViewModifier, let period = call.calledExpression.as(MemberAccessExprSyntax.self)?.period,
      fault.offset >= period.offsets.lowerBound
    else { return nil }
    let replaced = Array(call.children(viewMode: .sourceAccurate).dropFirst())
    let text = "._skipping" + arguments("'.\(call.calledName?.name ?? "")' is left out", for: replaced)
    return replacing(period.offsets.lowerBound..<call.offsets.upperBound, with: text)
  }

  /// In an extension of `View`, a modifier needs no dot.
  private func withoutOwnModifier(_ call: FunctionCallExprSyntax) -> Repair? {
    guard let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.name, !name.isCapitalized,
      node.isInViewExtension
    else { return nil }
    return replacing(call, with: "_skipping" + arguments("'.\(name)' is left out", for: [node]), method: "modifier")
  }

  private func withoutExtraArgument(_ call: FunctionCallExprSyntax) -> Repair? {
    guard fault.message.hasPrefix("extra argument '"), let label = fault.quoted.first,
      let argument = call.arguments.first(where: { $0.label?.text == label && $0.offsets.contains(fault.offset) })
    else { return nil }
    var repair = replacing(argument, with: "", method: "argument")
    repair.edits.wrap(call, in: "", "._skipping" + arguments("'\(label)' is left out", for: [Syntax(argument)]))
    return repair
  }

  private func withoutArguments(_ call: FunctionCallExprSyntax) -> Repair? {
    guard let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.name,
      Self.containers.contains(name),
      let content = call.trailingClosure, !content.hasParameters, !call.arguments.isEmpty,
      fault.offset < content.offsets.lowerBound
    else { return nil }
    var repair = replacing(call.arguments, with: "", method: "arguments")
    let outcome = "the arguments of '\(name)' are left out"
    repair.edits.wrap(call, in: "", "._skipping" + arguments(outcome, for: [Syntax(call.arguments)]))
    return repair
  }

  /// A container that is missing, around views that are not. A chart's marks are no such views.
  private func unwrapping(_ call: FunctionCallExprSyntax) -> Repair? {
    guard let content = call.trailingClosure, !content.hasParameters, !content.isAction,
      call.additionalTrailingClosures.isEmpty, call.calledName?.text.isCapitalized == true,
      fault.offset < content.offsets.lowerBound
    else { return nil }
    let views = content.statements.tokens(viewMode: .sourceAccurate).filter { token in
      token.parent?.as(ExprSyntax.self)?.chainTop.parent?.is(CodeBlockItemSyntax.self) == true
        && token.parent?.as(DeclReferenceExprSyntax.self)?.followsDot == false && token.text != "ForEach"
    }
    guard let first = views.first, names.exists(first.name) else { return nil }
    let head = call.offsets.lowerBound..<content.offsets.lowerBound
    let outcome = "only the content of '\(call.calledName?.name ?? "")' is drawn"
    return replacing(
      head, with: "_unwrapped" + arguments(outcome, for: [Syntax(call.arguments)]) + " ", method: "unwrap")
  }

  /// Puts each view inside a node into a function of its own. The compiler then checks them one by one, which is quick,
  /// and names the true place of an error. Nothing is left out.
  func isolatingContent(of outer: Syntax) -> Repair? {
    guard fault.isVague, !fault.isInOurText else { return nil }
    var repair = Repair(key: Repair.Key(range: outer.offsets, method: "isolate"), leavesOutCode: false)
    var waiting = [outer]
    while let node = waiting.popLast() {
      waiting += node.children(viewMode: .sourceAccurate)
      guard let view = node.as(FunctionCallExprSyntax.self), Self.isSeparable(view) else { continue }
      let head = "({ @MainActor () -> AnyView in @MainActor @ViewBuilder func _part() -> some View { "
      repair.edits.wrap(view, in: head, " }; return AnyView(_part()) }())")
    }
    return repair.edits.isEmpty ? nil : repair
  }

  /// A container inside another, or all that comes before a modifier with a closure.
  private static func isSeparable(_ call: FunctionCallExprSyntax) -> Bool {
    let view = ExprSyntax(call)
    guard let name = view.rootName, view.isInViewPosition, view.outerShorthandParameters.isEmpty else { return false }
    if let next = view.parent?.as(MemberAccessExprSyntax.self)?.parent?.as(FunctionCallExprSyntax.self) {
      return next.trailingClosure != nil && viewOnlyModifiers.contains(next.calledName?.text ?? "")
    }
    return view.parent?.is(CodeBlockItemSyntax.self) == true && name.isCapitalized && !inseparable.contains(name)
      && view.lineage.contains { $0.is(ClosureExprSyntax.self) }
      && view.tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .leftBrace }
  }
}

extension Syntax {
  var isInViewExtension: Bool {
    let type = lineage.lazy.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }.first
    return ["View", "Text", "Image"].contains(type?.as(ExtensionDeclSyntax.self)?.extendedType.path.last)
  }
}
