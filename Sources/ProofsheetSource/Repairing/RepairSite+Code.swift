import SwiftSyntax

/// Repairs of values, statements and whole bodies.
extension RepairSite {
  /// Their first argument is a title, with too many overloads for a stand-in to choose from.
  private static let titledViews: Set<String> = [
    "Text", "Label", "Button", "Toggle", "Section", "Picker", "TextField", "SecureField", "NavigationLink", "Link",
    "Menu",
    "LabeledContent", "Stepper", "DatePicker", "ContentUnavailableView", "DisclosureGroup", "GroupBox", "ProgressView",
    "Tab",
  ]
  /// What is made from one of these names is most likely of that type.
  private static let plainTypes: Set<String> = [
    "Color", "UIColor", "Font", "UIFont", "Image", "UIImage", "String", "AttributedString", "Int", "Double", "CGFloat",
    "Date", "Animation", "AnyTransition", "Text",
  ]

  /// Where iOS has an overload for another kind of string, the string is converted. Nothing is left out.
  var conversionRepairs: [Repair] {
    guard let argument = node.parent?.as(LabeledExprSyntax.self), node.is(ExprSyntax.self),
      fault.message.hasPrefix("cannot convert value"), let from = fault.quoted.first, let to = fault.quoted.last
    else { return [] }
    let conversions = [
      ["String", "LocalizedStringKey"]: ("{ \"\\($0 as String)\" as LocalizedStringKey }(", ")"),
      ["LocalizedStringResource", "LocalizedStringKey"]: ("LocalizedStringKey(String(localized: ", "))"),
      ["LocalizedStringResource", "String"]: ("String(localized: ", ")"),
    ]
    let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledName?.name
    guard let (prefix, suffix) = conversions[[from, to]], let callee, !names.isDeclared(callee) else { return [] }
    var repair = Repair(key: Repair.Key(range: node.offsets, method: "convert"), leavesOutCode: false)
    repair.edits.wrap(argument.expression, in: prefix, suffix)
    return [repair]
  }

  var valueRepairs: [Repair] {
    guard let value = node.as(ExprSyntax.self), isReplaceable(value) else { return [] }
    let typed = likelyType(of: value).map {
      replacing(value, with: "(\(standIn(for: value)) as \($0))", method: "typed")
    }
    var repairs = [typed, replacing(value, with: standIn(for: value))].compactMap(\.self)
    if let binding = value.parent?.parent?.as(PatternBindingSyntax.self), binding.typeAnnotation == nil {
      let hasRealType = likelyType(of: value)?.hasPrefix("_Missing") == false
      for index in repairs.indices.dropFirst(hasRealType ? 1 : 0) {
        repairs[index].missingVariable = MissingVariable(Syntax(binding), cause: cause)
      }
    }
    return repairs
  }

  /// Whether an expression's place gives a stand-in its type, or lets it be of any.
  private func isReplaceable(_ value: ExprSyntax) -> Bool {
    guard let parent = value.parent, !value.isPreviewMacro,
      !value.is(IfExprSyntax.self) || !parent.is(ExpressionStmtSyntax.self),
      !value.lineage.contains(where: { $0.is(ExpressionPatternSyntax.self) })
    else { return false }
    switch parent.as(SyntaxEnum.self) {
    case .labeledExpr:
      guard let call = parent.parent?.parent?.as(FunctionCallExprSyntax.self) else { return !parent.isInAttribute }
      let name = call.calledName?.name ?? ""
      let isOverloaded =
        Self.plainTypes.contains(name) && parent.as(LabeledExprSyntax.self)?.label == nil && name != "Text"
      return !isMendedAsWhole(call) && !isOverloaded && !fault.message.hasPrefix("extra argument")
    case .infixOperatorExpr(let operation):
      if operation.operator.is(AssignmentExprSyntax.self) {
        return operation.rightOperand == value && initializes(operation)
      }
      let sign = operation.operator.trimmedDescription
      return ["&&", "||"].contains(sign) || sign == "??" && operation.leftOperand == value
    case .memberAccessExpr:
      return parent.parent?.as(FunctionCallExprSyntax.self)?.isPlacingModifier == true && value.isInViewPosition
    case .initializerClause:
      return [.patternBinding, .functionParameter, .enumCaseParameter].contains(parent.parent?.kind)
    case .codeBlockItem: return !value.is(InfixOperatorExprSyntax.self) || !value.isAssignment
    // Two blank keys would be equal, which is a crash.
    case .dictionaryElement(let element): return element.value == value
    case .ternaryExpr, .returnStmt, .throwStmt, .conditionElement, .arrayElement, .whereClause:
      return true
    default: return false
    }
  }

  /// Leaving out such an assignment would leave a property or a constant without a value.
  private func initializes(_ assignment: InfixOperatorExprSyntax) -> Bool {
    let target = assignment.leftOperand
    let name = target.as(DeclReferenceExprSyntax.self)?.baseName.text
    guard name != nil || target.as(MemberAccessExprSyntax.self)?.base?.trimmedDescription == "self" else {
      return false
    }
    return node.lineage.contains { outer in
      outer.is(InitializerDeclSyntax.self)
        || outer.as(CodeBlockItemListSyntax.self)?.contains { statement in
          let binding = statement.item.as(VariableDeclSyntax.self)?.bindings.first
          return binding?.pattern.trimmedDescription == name && binding?.initializer == nil
        } == true
    }
  }

  /// The type of a value whose place does not settle it.
  private func likelyType(of value: ExprSyntax) -> String? {
    if let argument = value.parent?.as(LabeledExprSyntax.self),
      let list = argument.parent?.as(LabeledExprListSyntax.self)
    {
      if list.parent?.is(ExpressionSegmentSyntax.self) == true { return list.first == argument ? "String" : nil }
      let callee = list.parent?.as(FunctionCallExprSyntax.self)?.calledName?.name ?? ""
      if Self.titledViews.contains(callee), list.first == argument, argument.label == nil { return "String" }
    }
    let links = value.chain.count
    guard let root = value.rootName, root.isCapitalized, root != "Self" else { return nil }
    let isCall = value.as(FunctionCallExprSyntax.self)?.calledExpression.is(DeclReferenceExprSyntax.self) == true
    if Self.plainTypes.contains(root), links <= 3, isCall || !["String", "Date", "Int", "Double"].contains(root) {
      return value.isInViewPosition && root != "Text" && root != "Color" ? nil : root
    }
    let binding = value.parent?.parent?.as(PatternBindingSyntax.self)
    guard let binding, binding.typeAnnotation == nil, links == 2 else { return nil }
    if cause.name == root { return Self.missingType(root) }
    return isCall || value.trimmedDescription.hasSuffix(".shared") ? root : nil
  }

  var statementRepairs: [Repair] {
    if let conditions = node.as(ConditionElementListSyntax.self) { return [neverHolding(conditions)] }
    if let choice = node.as(SwitchCaseSyntax.self), choice.label.offsets.contains(fault.offset),
      fault.unknownName?.kind == .member, !fault.involvesStandIn, !choice.label.trimmedDescription.contains(",")
    {
      // No value here can be of that case.
      return [replacing(choice, with: "")]
    }
    if let choice = node.as(SwitchExprSyntax.self), fault.message.contains("must be exhaustive") {
      var repair = Repair(key: Repair.Key(range: choice.rightBrace.offsets, method: "default"))
      let result = (choice.returnsValue ? "return " : "") + "_standIn" + arguments()
      repair.edits.wrap(choice.rightBrace, in: "; default: \(result) ", "")
      return [repair]
    }
    guard let statement = node.as(CodeBlockItemSyntax.self), node.parent?.parent?.is(SourceFileSyntax.self) == false,
      node.lineage.contains(where: {
        $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) || $0.is(ClosureExprSyntax.self)
      })
    else { return [] }
    let isLast = node.parent?.as(CodeBlockItemListSyntax.self)?.last == statement
    let isInBuilder = statement.item.is(DeclSyntax.self) && node.isWhereViewsAreMade
    let prefix = isLast && statement.returnsValue ? "return " : isInBuilder ? "let _ = " : ""
    return [replacing(statement.item, with: prefix + standIn(for: statement), method: "statement")]
  }

  /// The code that a condition guards goes with it, since it may use what the condition binds.
  private func neverHolding(_ conditions: ConditionElementListSyntax) -> Repair {
    var repair = replacing(conditions, with: "(\(standIn(for: conditions)) as Bool)", method: "condition")
    let owner = conditions.parent
    if let body = owner?.as(IfExprSyntax.self)?.body ?? owner?.as(WhileStmtSyntax.self)?.body {
      repair.edits.replace(body, with: "{ \(body.returnsValue ? "return " : "")\(standIn(for: body)) }")
    } else if let statement = owner?.parent?.as(CodeBlockItemSyntax.self),
      let last = statement.parent?.as(CodeBlockItemListSyntax.self)?.last, last != statement
    {
      repair.edits.replace(statement.item.offsets.upperBound..<last.offsets.upperBound, with: "; fatalError()")
    }
    return repair
  }

  var bodyRepairs: [Repair] {
    if node.isPreviewMacro, let macro = node.asProtocol((any FreestandingMacroExpansionSyntax).self) {
      let title = macro.arguments.first { $0.label == nil && $0.expression.is(StringLiteralExprSyntax.self) }
      let text = "(\(title?.expression.trimmedDescription ?? "")) { _standIn\(arguments()) }"
      return [replacing(macro.macroName.offsets.upperBound..<macro.offsets.upperBound, with: text)]
    }
    let isBody =
      node.is(AccessorBlockSyntax.self) || node.is(CodeBlockSyntax.self) && node.parent?.is(DeclSyntax.self) == true
    guard isBody, let owner = node.parent else { return [] }
    if case .accessors? = node.as(AccessorBlockSyntax.self)?.accessors { return [] }
    let stop =
      owner.is(InitializerDeclSyntax.self) ? replacing(node, with: "{ _stop\(arguments()) }", method: "stop") : nil
    return [isolatingContent(of: node), replacing(node, with: "{ \(stub(forBodyOf: owner)) }"), stop].compactMap(\.self)
  }

  /// Gives each property that needs a value the argument of its name and type, or else a blank one.
  private func stub(for initializer: InitializerDeclSyntax) -> String {
    let members = initializer.parent?.parent?.as(MemberBlockItemListSyntax.self) ?? []
    guard
      members.parent?.parent?.is(ClassDeclSyntax.self) == true
        || members.parent?.parent?.is(ActorDeclSyntax.self) == true
    else { return "self = _standIn" + arguments() }
    let properties = members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.filter {
      $0.isStored && !$0.hasModifier("static") && isCompiled($0)
    }
    let parameters = initializer.signature.parameterClause.parameters
    let assignments = properties.flatMap(\.bindings).filter { $0.initializer == nil }.map { binding in
      let name = binding.pattern.trimmedDescription
      let type = binding.typeAnnotation?.type.trimmedDescription
      let isPassed = parameters.contains {
        ($0.secondName ?? $0.firstName).text == name && $0.type.trimmedDescription == type
      }
      return "self.\(name) = \(isPassed ? name : "_standIn" + arguments())"
    }
    return (["_standIn" + arguments()] + assignments).joined(separator: "; ")
  }

  /// A modifier that cannot be compiled leaves its view as it is.
  private func stub(forBodyOf owner: Syntax) -> String {
    if let initializer = owner.as(InitializerDeclSyntax.self) { return stub(for: initializer) }
    guard let function = owner.as(FunctionDeclSyntax.self), owner.resultType?.trimmedDescription == "some View" else {
      return "_standIn" + arguments()
    }
    let skipping = "_skipping" + arguments("the modifier is left out")
    if function.name.text == "body", let content = function.signature.parameterClause.parameters.first,
      content.firstName.text == "content"
    {
      return "\((content.secondName ?? content.firstName).text).\(skipping)"
    }
    return node.isInViewExtension && !function.hasModifier("static") ? skipping : "_standIn" + arguments()
  }
}

extension SyntaxProtocol {
  /// Whether it has a `return` with a value, outside any closure or function of its own.
  fileprivate var returnsValue: Bool {
    if let statement = self.as(ReturnStmtSyntax.self) { return statement.expression != nil }
    guard !self.is(ClosureExprSyntax.self), !self.is(DeclSyntax.self) || self.is(IfConfigDeclSyntax.self) else {
      return false
    }
    return children(viewMode: .sourceAccurate).contains { $0.returnsValue }
  }

  fileprivate var isInAttribute: Bool { parent?.parent?.is(AttributeSyntax.self) == true }

  fileprivate var isAssignment: Bool {
    self.as(InfixOperatorExprSyntax.self)?.operator.is(AssignmentExprSyntax.self) == true
  }
}
