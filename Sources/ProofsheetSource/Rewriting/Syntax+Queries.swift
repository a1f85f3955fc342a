import SwiftSyntax

extension SyntaxProtocol {
  /// This node and those around it, innermost first.
  var lineage: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent) }

  /// The innermost node of one of these kinds that it is, or is in.
  func innermost(_ kinds: SyntaxKind...) -> Syntax? { lineage.first { kinds.contains($0.kind) } }

  /// The innermost type or extension that it is, or is in.
  var enclosingType: (any DeclGroupSyntax)? { lineage.lazy.compactMap(\.asTypeOrExtension).first }

  var asTypeOrExtension: (any DeclGroupSyntax)? { Syntax(self).asProtocol((any DeclGroupSyntax).self) }

  /// A macro that begins with `#`, as an expression or as a declaration.
  var asMacro: (any FreestandingMacroExpansionSyntax)? {
    Syntax(self).asProtocol((any FreestandingMacroExpansionSyntax).self)
  }

  var declaredName: TokenSyntax? { Syntax(self).asProtocol((any NamedDeclSyntax).self)?.name }

  /// Its UTF-8 offsets, without the comments and spaces around it.
  var offsets: Range<Int> {
    let start = positionAfterSkippingLeadingTrivia.utf8Offset
    let end = endPositionBeforeTrailingTrivia.utf8Offset
    // A node without tokens ends before it starts.
    return start..<max(start, end)
  }

  /// A modifier with a detail, such as `private(set)`, does not count.
  func hasModifier(_ names: String...) -> Bool {
    guard let modifiers = asProtocol((any WithModifiersSyntax).self)?.modifiers else { return false }
    return modifiers.contains { $0.detail == nil && names.contains($0.name.text) }
  }

  var attributeNames: [String] {
    let attributes = asProtocol((any WithAttributesSyntax).self)?.attributes ?? []
    return attributes.compactMap { $0.as(AttributeSyntax.self)?.attributeName.path.last }
  }

  func hasAttribute(_ names: String...) -> Bool { attributeNames.contains(where: names.contains) }

  var isPreviewMacro: Bool { asMacro?.macroName.text == "Preview" }

  /// The declared type of a function's result, a subscript or a property.
  var resultType: TypeSyntax? {
    if let function = self.as(FunctionDeclSyntax.self) { return function.signature.returnClause?.type }
    if let member = self.as(SubscriptDeclSyntax.self) { return member.returnClause.type }
    return self.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type
  }

  /// The `$0`, `$1` and so on in it that belong to a closure around it.
  var outerShorthandParameters: [String] {
    let range = offsets
    let names = tokens(viewMode: .sourceAccurate).filter { token in
      guard case .dollarIdentifier = token.tokenKind, let closure = token.innermost(.closureExpr) else { return false }
      return !range.encloses(closure.offsets)
    }
    return Set(names.map(\.text)).sorted()
  }
}

extension TokenSyntax {
  /// Without backticks, or the dollar of a projected value.
  var name: String {
    let text = text
    if text.utf8.first == UInt8(ascii: "`") { return String(text.dropFirst().dropLast()) }
    return String(text.trimmingPrefix("$"))
  }
}

extension FunctionParameterSyntax {
  /// The name by which the function's body knows it.
  var localName: TokenSyntax { secondName ?? firstName }
}

extension LabeledExprSyntax {
  /// The call of which it is an argument.
  var call: FunctionCallExprSyntax? { parent?.parent?.as(FunctionCallExprSyntax.self) }
}

extension FreestandingMacroExpansionSyntax {
  /// The offsets of its arguments and closures.
  var offsetsAfterName: Range<Int> { macroName.offsets.upperBound..<offsets.upperBound }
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
    let genericArguments = extendedType.trimmedDescription.drop { $0.isOfIdentifier || $0 == "." }
    let requirements = genericWhereClause?.trimmedDescription ?? ""
    return (genericArguments + requirements).filter { !$0.isWhitespace }
  }
}

extension DeclGroupSyntax {
  func inherits(where matches: (String) -> Bool) -> Bool {
    inheritanceClause?.inheritedTypes.contains { matches($0.type.trimmedDescription) } == true
  }
}
