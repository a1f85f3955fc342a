import SwiftSyntax

extension SyntaxProtocol {
  /// This node and those around it, innermost first.
  var lineage: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent) }

  /// Its UTF-8 offsets, without the comments and spaces around it.
  var offsets: Range<Int> {
    positionAfterSkippingLeadingTrivia
      .utf8Offset..<max(positionAfterSkippingLeadingTrivia, endPositionBeforeTrailingTrivia).utf8Offset
  }

  /// A modifier with a detail, such as `private(set)`, does not count.
  func hasModifier(_ names: String...) -> Bool {
    asProtocol((any WithModifiersSyntax).self)?.modifiers.contains { $0.detail == nil && names.contains($0.name.text) }
      == true
  }

  var attributeNames: [String] {
    let attributes = asProtocol((any WithAttributesSyntax).self)?.attributes ?? []
    return attributes.compactMap { $0.as(AttributeSyntax.self)?.attributeName.path.last }
  }

  func hasAttribute(_ names: String...) -> Bool { attributeNames.contains(where: names.contains) }

  var isPreviewMacro: Bool { asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview" }

  /// The declared type of a function's result, a subscript or a property.
  var resultType: TypeSyntax? {
    self.as(FunctionDeclSyntax.self)?.signature.returnClause?.type ?? self.as(SubscriptDeclSyntax.self)?.returnClause
      .type
      ?? self.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type
  }

  /// The `$0`, `$1` and so on in it that belong to a closure around it.
  var outerShorthandParameters: [String] {
    let range = offsets
    let names = tokens(viewMode: .sourceAccurate).filter { token in
      guard case .dollarIdentifier = token.tokenKind else { return false }
      return token.lineage.first { $0.is(ClosureExprSyntax.self) }.map { !range.encloses($0.offsets) } == true
    }
    return Set(names.map(\.text)).sorted()
  }
}

extension TokenSyntax {
  /// Without backticks, or the dollar of a projected value.
  var name: String {
    let text = text
    return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : String(text.trimmingPrefix("$"))
  }
}

extension String {
  var isCapitalized: Bool { first?.isUppercase == true }
  var isOperator: Bool { first.map { !$0.isLetter && $0 != "_" } == true }
}

extension TypeSyntax {
  /// The parts of a named type's name: `["A", "B"]` for `A<T>.B`.
  var path: [String] {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): [type.name.name]
    case .memberType(let type): type.baseType.path + [type.name.name]
    case .attributedType(let type): type.baseType.path
    case .arrayType: ["Array"]
    case .dictionaryType: ["Dictionary"]
    case .optionalType: ["Optional"]
    default: []
    }
  }

  var isOpaque: Bool { tokens(viewMode: .sourceAccurate).contains { $0.tokenKind == .keyword(.some) } }
}

extension DeclReferenceExprSyntax {
  var followsDot: Bool {
    parent?.as(MemberAccessExprSyntax.self)?.declName == self || parent?.is(KeyPathPropertyComponentSyntax.self) == true
  }
}

extension FunctionCallExprSyntax {
  /// The last name before the arguments: `padding` in `view.padding()`.
  var calledName: TokenSyntax? {
    (calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? calledExpression)
      .lastToken(viewMode: .sourceAccurate)
  }

  func argument(_ label: String) -> ExprSyntax? { arguments.first { $0.label?.text == label }?.expression }
}

extension FunctionDeclSyntax {
  var isOperator: Bool { name.name.isOperator }
}

extension VariableDeclSyntax {
  var isStored: Bool {
    guard let block = bindings.first?.accessorBlock else { return true }
    guard case .accessors(let accessors) = block.accessors else { return false }
    return accessors.contains { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }
}

extension ExtensionDeclSyntax {
  /// What narrows the extended type.
  var constraints: String {
    let arguments = extendedType.trimmedDescription.drop { $0.isLetter || $0.isNumber || $0 == "." || $0 == "_" }
    return (arguments + (genericWhereClause?.trimmedDescription ?? "")).filter { !$0.isWhitespace }
  }
}

extension DeclGroupSyntax {
  func inherits(where matches: (String) -> Bool) -> Bool {
    inheritanceClause?.inheritedTypes.contains { matches($0.type.trimmedDescription) } == true
  }
}
