import SwiftSyntax

/// Repairs of single values.
extension RepairSite {
  /// The text around a string that turns it into another kind.
  private struct Conversion {
    var from: String
    var to: String
    var prefix: String
    var suffix: String
  }

  private static let conversions = [
    Conversion(
      from: "String", to: "LocalizedStringKey", prefix: #"{ "\($0 as String)" as LocalizedStringKey }("#, suffix: ")"),
    Conversion(
      from: "LocalizedStringResource", to: "LocalizedStringKey", prefix: "LocalizedStringKey(String(localized: ",
      suffix: "))"),
    Conversion(from: "LocalizedStringResource", to: "String", prefix: "String(localized: ", suffix: ")"),
  ]
  /// Their first argument is a title, with too many overloads for a stand-in to choose from.
  private static let titledViews: Set<String> = [
    "Text", "Label", "Button", "Toggle", "Section", "Picker", "TextField", "SecureField", "NavigationLink", "Link",
    "Menu", "LabeledContent", "Stepper", "DatePicker", "ContentUnavailableView", "DisclosureGroup", "GroupBox",
    "ProgressView", "Tab",
  ]
  /// What is made from one of these names is most likely of that type.
  private static let plainTypes: Set<String> = [
    "Color", "UIColor", "Font", "UIFont", "Image", "UIImage", "String", "AttributedString", "Int", "Double", "CGFloat",
    "Date", "Animation", "AnyTransition", "Text",
  ]
  /// Of these that holds only for a call of an initialiser, since their static members are of all kinds.
  private static let typesWithOtherMembers: Set<String> = ["String", "Date", "Int", "Double"]
  /// As in `Font.custom(...)`: a name, a member and a call. A longer chain may lead to any type.
  private static let longestPlainChain = 3

  /// Where iOS has an overload for another kind of string, the string is converted. Nothing is left out.
  var conversionRepairs: [Repair] {
    guard node.is(ExprSyntax.self), let argument = node.parent?.as(LabeledExprSyntax.self) else { return [] }
    guard fault.message.hasPrefix("cannot convert value") else { return [] }
    guard let callee = argument.call?.calledName?.name, !names.isDeclared(callee) else { return [] }
    let types = fault.quoted
    guard let conversion = Self.conversions.first(where: { $0.from == types.first && $0.to == types.last }) else {
      return []
    }
    var repair = Repair(of: node, method: .convertString)
    repair.edits.wrap(argument.expression, in: conversion.prefix, conversion.suffix)
    return [repair]
  }

  /// A stand-in of the value's likely type, and then one of whatever type its place gives it.
  var valueRepairs: [Repair] {
    guard let value = node.as(ExprSyntax.self), isReplaceable(value) else { return [] }
    let standIn = standIn(for: value)
    let variable = value.untypedBinding.flatMap { MissingVariable(Syntax($0), cause: cause) }
    var untyped = Repair(replacing: value, with: standIn)
    untyped.missingVariable = variable
    guard let type = likelyType(of: value) else { return [untyped] }
    var typed = Repair(replacing: value, with: "(\(standIn) as \(type))", method: .typedStandIn)
    if MissingType.matches(type) { typed.missingVariable = variable }
    return [typed, untyped]
  }

  /// Whether an expression's place gives a stand-in its type, or lets it be of any.
  private func isReplaceable(_ value: ExprSyntax) -> Bool {
    guard let parent = value.parent, !value.isPreviewMacro else { return false }
    let isIfStatement = value.is(IfExprSyntax.self) && parent.is(ExpressionStmtSyntax.self)
    guard !isIfStatement, value.innermost(.expressionPattern) == nil else { return false }
    switch parent.as(SyntaxEnum.self) {
    case .labeledExpr(let argument): return isReplaceable(argument)
    case .infixOperatorExpr(let operation): return isReplaceable(value, in: operation)
    case .memberAccessExpr:
      return parent.parent?.as(FunctionCallExprSyntax.self)?.isPlacingModifier == true && value.isInViewPosition
    case .initializerClause:
      return [.patternBinding, .functionParameter, .enumCaseParameter].contains(parent.parent?.kind)
    case .codeBlockItem: return value.as(InfixOperatorExprSyntax.self)?.isAssignment != true
    // Two blank keys would be equal, which is a crash.
    case .dictionaryElement(let element): return element.value == value
    case .ternaryExpr, .returnStmt, .throwStmt, .conditionElement, .arrayElement, .whereClause: return true
    default: return false
    }
  }

  private func isReplaceable(_ argument: LabeledExprSyntax) -> Bool {
    guard let call = argument.call else { return argument.parent?.parent?.is(AttributeSyntax.self) != true }
    let name = call.calledName?.name ?? ""
    // The argument of a `Text` has a likely type, which picks an overload.
    let isOverloaded = Self.plainTypes.contains(name) && argument.label == nil && name != "Text"
    return !isMendedAsWhole(call) && !isOverloaded && !fault.message.hasPrefix("extra argument")
  }

  private func isReplaceable(_ operand: ExprSyntax, in operation: InfixOperatorExprSyntax) -> Bool {
    if operation.isAssignment { return operation.rightOperand == operand && initializes(operation) }
    switch operation.operator.trimmedDescription {
    case "&&", "||": return true
    case "??": return operation.leftOperand == operand
    default: return false
    }
  }

  /// Leaving out such an assignment would leave a property or a constant without a value.
  private func initializes(_ assignment: InfixOperatorExprSyntax) -> Bool {
    let target = assignment.leftOperand
    let name = target.as(DeclReferenceExprSyntax.self)?.baseName.text
    let isOwnProperty = target.as(MemberAccessExprSyntax.self)?.base?.trimmedDescription == "self"
    guard name != nil || isOwnProperty else { return false }
    if node.innermost(.initializerDecl) != nil { return true }
    let statements = node.lineage.compactMap { $0.as(CodeBlockItemListSyntax.self) }.joined()
    return statements.contains { statement in
      let binding = statement.item.as(VariableDeclSyntax.self)?.bindings.first
      return binding?.pattern.trimmedDescription == name && binding?.initializer == nil
    }
  }

  /// The type of a value whose place does not settle it.
  private func likelyType(of value: ExprSyntax) -> String? {
    if let argument = value.parent?.as(LabeledExprSyntax.self) {
      let isFirst = argument.parent?.as(LabeledExprListSyntax.self)?.first == argument
      let isInterpolated = argument.parent?.parent?.is(ExpressionSegmentSyntax.self) == true
      if isInterpolated { return isFirst ? "String" : nil }
      let callee = argument.call?.calledName?.name ?? ""
      if Self.titledViews.contains(callee), isFirst, argument.label == nil { return "String" }
    }
    return typeAtRoot(of: value)
  }

  /// The type that a chain begins with, if the whole chain is likely to be of it.
  private func typeAtRoot(of value: ExprSyntax) -> String? {
    guard let root = value.rootName, root.isCapitalized, root != "Self" else { return nil }
    let links = value.chain.count
    let callee = value.as(FunctionCallExprSyntax.self)?.calledExpression
    let callsInitializer = callee?.is(DeclReferenceExprSyntax.self) == true
    let keepsType = callsInitializer || !Self.typesWithOtherMembers.contains(root)
    if Self.plainTypes.contains(root), links <= Self.longestPlainChain, keepsType {
      let becomesPlaceholder = value.isInViewPosition && root != "Text" && root != "Color"
      return becomesPlaceholder ? nil : root
    }
    // What is left is `let a = Name(...)` and `let a = Name.member`.
    guard value.untypedBinding != nil, links == 2 else { return nil }
    if cause.name == root { return MissingType.text(for: root) }
    return callsInitializer || value.trimmedDescription.hasSuffix(".shared") ? root : nil
  }
}

extension ExprSyntax {
  /// The variable that gets its type from this value.
  fileprivate var untypedBinding: PatternBindingSyntax? {
    guard let binding = parent?.parent?.as(PatternBindingSyntax.self), binding.typeAnnotation == nil else { return nil }
    return binding
  }
}

extension InfixOperatorExprSyntax {
  fileprivate var isAssignment: Bool { self.operator.is(AssignmentExprSyntax.self) }
}
