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
  /// These two are places among its file's declarations.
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
    let owner = parent?.declaration
    if let extended = content.as(ExtensionDeclSyntax.self)?.extendedType {
      path = extended.path
    } else {
      path = (owner?.path ?? []) + names.prefix(1)
    }
    let isInPrivateExtension = owner?.kind == .extension && owner?.isPrivate == true
    isPrivate = content.hasModifier("private", "fileprivate") || isInPrivateExtension
  }

  /// A type's own name. Empty for an extension of what has none, such as a tuple.
  var lastPartOfPath: String { path.last ?? "" }

  /// The last part of the name of each superclass and protocol. An alias has the types that it stands for.
  var inherited: [String] {
    var types = content.asTypeOrExtension?.inheritanceClause?.inheritedTypes.map(\.type) ?? []
    if let alias = content.as(TypeAliasDeclSyntax.self) { types = [alias.initializer.value] }
    let single = types.flatMap { $0.as(CompositionTypeSyntax.self)?.elements.map(\.type) ?? [$0] }
    return single.compactMap(\.path.last)
  }

  /// Whether it is a member of a protocol itself, outside any `#if`, and not of an extension.
  var isRequirement: Bool {
    let memberBlock = item.parent?.parent
    return memberBlock?.parent?.is(ProtocolDeclSyntax.self) == true
  }

  /// An `App`, a widget bundle or an app delegate, which no preview needs for its own sake.
  var isEntryPoint: Bool {
    (content.hasAttribute("main", "UIApplicationMain") && !inherited.contains("Widget"))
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
    let unimportant: [SyntaxKind] = [.attributeList, .declModifierList, .codeBlock, .accessorBlock]
    let parts = content.children(viewMode: .sourceAccurate).filter { !unimportant.contains($0.kind) }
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
      return firstLabel(of: Array(required), ignoring: ["_"])
    }
    if let parameters = content.as(SubscriptDeclSyntax.self)?.parameterClause.parameters {
      let labelled = parameters.filter { $0.secondName != nil && $0.defaultValue == nil }
      return firstLabel(of: Array(labelled), ignoring: ["_", "dynamicMember", "_enclosingInstance"])
    }
    return content.declaredName.map { [$0.name] } ?? []
  }

  /// A list of that one label, or an empty one.
  private static func firstLabel(of parameters: [FunctionParameterSyntax], ignoring unwritten: [String]) -> [String] {
    let label = parameters.map(\.firstName.name).first { !unwritten.contains($0) }
    return label.map { [$0.asLabel] } ?? []
  }
}

extension Declaration {
  /// The bodies on which no other file depends. Observers are not among them, since what they use changes how their
  /// property is set.
  var bodies: [Range<Int>] {
    switch kind {
    case .preview: content.asMacro?.trailingClosure.map { [$0.offsets] } ?? []
    case .storedProperty: makerOfValue.map { [$0.offsets] } ?? []
    case .computedProperty: Self.bodies(in: content.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock)
    case .subscript: Self.bodies(in: content.as(SubscriptDeclSyntax.self)?.accessorBlock)
    default: content.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body.map { [$0.offsets] } ?? []
    }
  }

  /// The closure in `let a: A = { ... }()`. With its type written, the value is no concern of other files.
  private var makerOfValue: ClosureExprSyntax? {
    guard let type = content.resultType, !type.isOpaque else { return nil }
    let value = content.as(VariableDeclSyntax.self)?.bindings.first?.initializer?.value
    let closure = value?.as(FunctionCallExprSyntax.self)?.calledExpression.as(ClosureExprSyntax.self)
    return closure?.signature == nil ? closure : nil
  }

  private static func bodies(in block: AccessorBlockSyntax?) -> [Range<Int>] {
    guard let block else { return [] }
    guard case .accessors(let accessors) = block.accessors else { return [block.offsets] }
    return accessors.compactMap(\.body?.offsets)
  }
}

extension TypeSyntax {
  private static let functionAliasEndings = ["Handler", "Action", "Callback", "Closure", "Block", "Completion"]

  /// An alias of a function's type cannot be told from other names, so the usual endings count.
  fileprivate var mayBeFunction: Bool {
    tokens(viewMode: .sourceAccurate).contains { token in
      token.tokenKind == .arrow || token.text == "escaping"
        || Self.functionAliasEndings.contains(where: token.text.hasSuffix)
    }
  }
}
