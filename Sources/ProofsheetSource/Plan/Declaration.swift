import SwiftSyntax

/// A top-level item or a member: the unit that is either compiled or not.
struct Declaration: Sendable {
  enum Kind {
    case type, `extension`, alias, function, initializer, `subscript`, storedProperty, computedProperty
    /// A case, an associated type or a `deinit`, without which its type would be another.
    case essential
    case `operator`, preview
    /// An import, a macro, or a statement at the top level. None is ever compiled.
    case ignored
  }

  /// With its semicolon.
  let item: Syntax
  let content: Syntax
  let kind: Kind
  let parent: Int?
  var members: [Int] = []
  /// The names that lead to it. An initialiser or a subscript goes by its first label without a default, and a colon.
  let names: [String]
  /// For a type or an extension, the parts of the type's full name.
  let path: [String]
  let isPrivate: Bool

  init(item: Syntax, content: Syntax, parent: (index: Int, declaration: Declaration)?) {
    self.item = item
    self.content = content
    self.parent = parent?.index
    kind = Self.kind(of: content)
    names = Self.names(of: content)
    path = content.as(ExtensionDeclSyntax.self)?.extendedType.path ?? (parent?.declaration.path ?? []) + names.prefix(1)
    let isInPrivateExtension = parent?.declaration.kind == .extension && parent?.declaration.isPrivate == true
    isPrivate = content.hasModifier("private", "fileprivate") || isInPrivateExtension
  }

  /// The last part of the name of each superclass and protocol. An alias has the types that it stands for.
  var inherited: [String] {
    let listed = content.asProtocol((any DeclGroupSyntax).self)?.inheritanceClause?.inheritedTypes.map(\.type)
    let types = listed ?? content.as(TypeAliasDeclSyntax.self).map { [$0.initializer.value] } ?? []
    return types.flatMap { $0.as(CompositionTypeSyntax.self)?.elements.map(\.type) ?? [$0] }.compactMap(\.path.last)
  }

  /// An `App`, a widget bundle or an app delegate, which no preview needs for its own sake.
  var isEntryPoint: Bool {
    content.hasAttribute("main", "UIApplicationMain")
      || inherited.contains { ["App", "UIApplicationDelegate", "UIWindowSceneDelegate"].contains($0) }
  }

  var firstLabel: String? {
    content.as(FunctionDeclSyntax.self)?.signature.parameterClause.parameters.first?.firstName.name
  }

  /// The body of a function, or of a property that has only a getter.
  var statements: Syntax? {
    if let body = content.as(FunctionDeclSyntax.self)?.body { return Syntax(body.statements) }
    guard case .getter(let statements)? = content.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock?.accessors
    else { return nil }
    return Syntax(statements)
  }

  /// For a stored property.
  var mayTakeClosure: Bool {
    content.resultType?.mayBeFunction == true || content.attributeNames.contains { $0.hasSuffix("Builder") }
  }

  var isStatic: Bool { content.hasModifier("static", "class") }

  /// Two declarations in one scope with the same signature cannot both be compiled.
  var signature: String {
    guard [.function, .initializer, .subscript].contains(kind) else { return "\(isStatic) \(names)" }
    let parts = content.children(viewMode: .sourceAccurate).filter {
      !$0.is(AttributeListSyntax.self) && !$0.is(DeclModifierListSyntax.self) && !$0.is(CodeBlockSyntax.self)
        && !$0.is(AccessorBlockSyntax.self)
    }
    let tokens = parts.flatMap { $0.tokens(viewMode: .sourceAccurate) }.filter { token in
      token.parent?.as(FunctionParameterSyntax.self)?.secondName != token
    }
    return "\(isStatic) " + tokens.map(\.text).joined()
  }

  private static func kind(of content: Syntax) -> Kind {
    switch content.kind {
    case .structDecl, .classDecl, .enumDecl, .actorDecl, .protocolDecl: .type
    case .extensionDecl: .extension
    case .typeAliasDecl: .alias
    case .functionDecl: .function
    case .initializerDecl: .initializer
    case .subscriptDecl: .subscript
    case .enumCaseDecl, .associatedTypeDecl, .deinitializerDecl: .essential
    case .operatorDecl, .precedenceGroupDecl: .operator
    case .variableDecl: content.as(VariableDeclSyntax.self)?.isStored == true ? .storedProperty : .computedProperty
    default: content.isPreviewMacro ? .preview : .ignored
    }
  }

  private static func names(of content: Syntax) -> [String] {
    if let variable = content.as(VariableDeclSyntax.self) {
      let tokens = variable.bindings.flatMap { $0.pattern.tokens(viewMode: .sourceAccurate) }
      return tokens.filter { $0.parent?.is(IdentifierPatternSyntax.self) == true }.map(\.name)
    }
    if let parameters = content.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters {
      // A closure may be passed after the call, with no label.
      let required = parameters.filter { $0.defaultValue == nil && $0.ellipsis == nil && !$0.type.mayBeFunction }
      return required.map(\.firstName.name).filter { $0 != "_" }.prefix(1).map { $0 + ":" }
    }
    if let parameters = content.as(SubscriptDeclSyntax.self)?.parameterClause.parameters {
      let labelled = parameters.filter { $0.secondName != nil && $0.defaultValue == nil }.map(\.firstName.name)
      return labelled.filter { !["_", "dynamicMember", "_enclosingInstance"].contains($0) }.prefix(1).map { $0 + ":" }
    }
    return content.asProtocol((any NamedDeclSyntax).self).map { [$0.name.name] } ?? []
  }
}

extension TypeSyntax {
  /// An alias of a function's type cannot be told from other names, so the usual endings count.
  fileprivate var mayBeFunction: Bool {
    tokens(viewMode: .sourceAccurate).contains { token in
      token.tokenKind == .arrow || token.text == "escaping"
        || ["Handler", "Action", "Callback", "Closure", "Block", "Completion"].contains(where: token.text.hasSuffix)
    }
  }
}
