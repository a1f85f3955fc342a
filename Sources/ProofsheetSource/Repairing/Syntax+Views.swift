import SwiftSyntax

// Guesses, from syntax alone, at what is a view. A wrong guess costs one more pass.

extension ExprSyntax {
  /// The expression that this one is a call, a member or an unwrapping of.
  var chainBase: ExprSyntax? {
    switch self.as(ExprSyntaxEnum.self) {
    case .functionCallExpr(let call): call.calledExpression
    case .memberAccessExpr(let access): access.base
    case .subscriptCallExpr(let call): call.calledExpression
    case .optionalChainingExpr(let link): link.expression
    case .forceUnwrapExpr(let link): link.expression
    case .genericSpecializationExpr(let link): link.expression
    case .postfixIfConfigExpr(let link): link.base
    default: nil
    }
  }

  /// The expression and its bases, outermost first.
  var chain: [ExprSyntax] { Array(sequence(first: self, next: \.chainBase)) }

  /// The name that its chain begins with.
  var rootName: String? { chain.last?.as(DeclReferenceExprSyntax.self)?.baseName.name }

  /// The whole chain of calls and members that this begins.
  var chainTop: ExprSyntax {
    guard let outer = parent?.as(ExprSyntax.self), outer.chainBase == self else { return self }
    return outer.chainTop
  }

  /// Whether its chain is a statement or a result where views are made, or has a modifier that only views have.
  var isInViewPosition: Bool {
    let top = chainTop
    if top.chain.contains(where: { $0.as(FunctionCallExprSyntax.self)?.isPlacingModifier == true }) { return true }
    let isResult = [.codeBlockItem, .returnStmt, .ifConfigClause].contains(top.parent?.kind)
    return isResult && Syntax(top).isWhereViewsAreMade
  }
}

extension Syntax {
  var isInViewExtension: Bool {
    let extended = enclosingType?.as(ExtensionDeclSyntax.self)?.extendedType
    return ["View", "Text", "Image"].contains(extended?.path.last)
  }

  /// Whether it is in a preview, or in a function or a property that makes views, and in no action there.
  var isWhereViewsAreMade: Bool {
    for node in lineage.dropFirst() {
      if let closure = node.as(ClosureExprSyntax.self) {
        if closure.isAction { return false }
        if closure.parent?.isPreviewMacro == true { return true }
      } else if node.is(InitializerDeclSyntax.self) {
        return false
      } else if node.is(FunctionDeclSyntax.self) || node.as(VariableDeclSyntax.self)?.isStored == false {
        return node.makesViews
      }
    }
    return false
  }

  /// For a function or a property.
  var makesViews: Bool {
    let result = resultType?.lastToken(viewMode: .sourceAccurate)?.text ?? ""
    return result.hasSuffix("View") || ["Text", "ToolbarContent"].contains(result)
  }
}

extension FunctionCallExprSyntax {
  /// They give a view its place, so they are worth keeping around a placeholder.
  private static let placingModifiers: Set<String> = [
    "frame", "padding", "aspectRatio", "scaledToFit", "scaledToFill", "clipShape", "clipped", "cornerRadius", "overlay",
    "background", "ignoresSafeArea", "edgesIgnoringSafeArea", "navigationTitle", "toolbar", "safeAreaInset", "opacity",
    "accessibilityIdentifier", "tabItem", "tag", "onAppear",
  ]

  var isPlacingModifier: Bool {
    guard let access = calledExpression.as(MemberAccessExprSyntax.self), access.base != nil else { return false }
    let name = access.declName.baseName.text
    guard Self.placingModifiers.contains(name) else { return false }
    // A colour has an opacity too, but is seldom a statement.
    return name != "opacity" || ExprSyntax(self).chainTop.parent?.kind == .codeBlockItem
  }

  var isViewModifier: Bool {
    guard let access = calledExpression.as(MemberAccessExprSyntax.self), !access.declName.baseName.text.isCapitalized
    else { return false }
    // In an `#if` between modifiers, the first has no base.
    guard let base = access.base else { return ExprSyntax(self).chainTop.parent?.is(IfConfigClauseSyntax.self) == true }
    let isStatic = base.as(DeclReferenceExprSyntax.self)?.baseName.text.isCapitalized == true
    return !isStatic && ExprSyntax(self).isInViewPosition
  }
}

extension ClosureExprSyntax {
  private static let actionTakers: Set<String> = [
    "Task", "task", "async", "asyncAfter", "refreshable", "withAnimation", "Path", "Canvas", "Binding", "sink",
    "filter", "sorted", "first", "contains", "forEach", "reduce",
  ]

  /// Whether it runs for its effects or for a plain value, and so makes no view.
  var isAction: Bool {
    let label =
      parent?.as(LabeledExprSyntax.self)?.label ?? parent?.as(MultipleTrailingClosureElementSyntax.self)?.label
    if let label { return ["action", "perform", "get", "set"].contains(label.text) || label.text.isEventName }
    guard let call = parent?.as(FunctionCallExprSyntax.self), let name = call.calledName?.text else { return false }
    // A button that is given its action by name has its label last.
    if name == "Button" { return call.argument("action") == nil }
    return Self.actionTakers.contains(name) || name.isEventName
  }

  var hasParameters: Bool { signature?.parameterClause != nil || !statements.outerShorthandParameters.isEmpty }
}

extension String {
  /// Such as `onAppear`.
  fileprivate var isEventName: Bool { hasPrefix("on") && trimmingPrefix("on").first?.isUppercase == true }
}
