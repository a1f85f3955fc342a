import SwiftParser
import SwiftSyntax

/// A file, cut into the pieces that can be compiled or left out on their own.
struct ParsedFile: Sendable {
  /// A top-level declaration, an extension, or one member of an extension that adds no conformance.
  struct Unit: Sendable {
    var node: Syntax
    var names: [String]
    /// The extended type, for an extension and its members.
    var owner: String?
    /// The extension's whole type and constraints.
    var scope = ""
    /// For a member, the unit of its extension.
    var container: Int?
    var isPrivate = false
    /// An `App` or an app delegate, which no preview needs.
    var isEntryPoint = false
    /// Whether it is needed whenever its type is: a conformance, an initialiser, a subscript or an operator.
    var isUnnamed = false
    /// What is searched for the names that the unit uses.
    var uses: [Syntax]
  }

  /// A function in a type's own body, which can be left out if nothing names it.
  struct Method: Sendable {
    var node: Syntax
    var name: String
    var unit: Int
  }

  let source: SourceFile
  let tree: SourceFileSyntax
  let platform: PlatformChanges
  let unseen: [(node: Syntax, replacement: String)]
  private(set) var units: [Unit] = []
  private(set) var methods: [Method] = []
  /// What does not count when a unit's names are gathered.
  private var skipped: Set<SyntaxIdentifier> = []

  init(_ source: SourceFile, build: PhoneBuild) {
    (self.source, tree) = (source, Parser.parse(source: source.text))
    (platform, unseen) = (PlatformRewriter(tree, build: build).changes, UnseenCode(tree).pieces)
    findUnits(build: build)
    methods = units.indices.flatMap { Self.methods(of: units[$0].node, unit: $0) }
    skipped = platform.dropped.union(unseen.map(\.node.id)).union(methods.map(\.node.id))
  }

  func names(in nodes: [Syntax]) -> UsedNames {
    UsedNames(nodes.filter { !platform.dropped.contains($0.id) }, skipping: skipped)
  }

  /// What the file uses, apart from its entry points and the code that no picture runs.
  var seenNames: UsedNames { names(in: units.filter { !$0.isEntryPoint }.flatMap(\.uses) + methods.map(\.node)) }

  /// Every name that is declared at any depth.
  var declaredNames: [String] {
    tree.tokens(viewMode: .sourceAccurate).filter { token in
      guard let parent = token.parent else { return false }
      return parent.asProtocol((any NamedDeclSyntax).self)?.name == token || parent.is(GenericParameterSyntax.self)
        || parent.is(IdentifierPatternSyntax.self) || parent.is(FunctionParameterSyntax.self)
        || parent.is(EnumCaseElementSyntax.self)
    }.map(\.name)
  }

  private static func methods(of node: Syntax, unit: Int) -> [Method] {
    guard let type = node.as(CodeBlockItemSyntax.self)?.item.asProtocol((any DeclGroupSyntax).self),
      !type.is(ExtensionDeclSyntax.self) || type.inheritanceClause != nil
    else { return [] }
    return type.memberBlock.members.compactMap { member in
      guard let function = member.decl.as(FunctionDeclSyntax.self), function.body != nil,
        function.name.name.first?.isLetter == true, !function.hasModifier("override")
      else { return nil }
      return Method(node: Syntax(member), name: function.name.name, unit: unit)
    }
  }

  private mutating func findUnits(build: PhoneBuild) {
    for item in build.activeItems(tree.statements) where !item.item.is(ImportDeclSyntax.self) {
      guard let extended = item.item.as(ExtensionDeclSyntax.self) else {
        let isEntryPoint = item.item.asProtocol((any DeclGroupSyntax).self)?.inherits {
          ["App", "UIApplicationDelegate", "UIWindowSceneDelegate"].contains($0)
        }
        units.append(
          Unit(
            node: Syntax(item), names: Self.names(of: item.item), isPrivate: item.item.isPrivate,
            isEntryPoint: isEntryPoint == true, uses: [Syntax(item)]))
        continue
      }
      let owner = String(
        extended.extendedType.trimmedDescription.trimmingPrefix("SwiftUI.").prefix { $0 != "." && $0 != "<" })
      let (members, index) = (extended.memberBlock.members, units.count)
      guard extended.inheritanceClause == nil else {
        let adds = extended.inheritanceClause?.inheritedTypes.map(\.type.trimmedDescription) ?? []
        units.append(
          Unit(
            node: Syntax(item), names: members.flatMap { Self.names(of: $0.decl) } + adds, owner: owner,
            isUnnamed: true, uses: [Syntax(item)]))
        continue
      }
      units.append(
        Unit(
          node: Syntax(item), names: [], owner: owner,
          uses: [Syntax(extended.extendedType)] + [extended.genericWhereClause].compactMap { $0.map(Syntax.init) }))
      for member in members {
        let names = Self.names(of: member.decl)
        let isUnnamed =
          member.decl.is(InitializerDeclSyntax.self) || member.decl.is(SubscriptDeclSyntax.self)
          || names.first?.first?.isLetter == false
        units.append(
          Unit(
            node: Syntax(member), names: names, owner: owner,
            scope: extended.extendedType.trimmedDescription + (extended.genericWhereClause?.trimmedDescription ?? ""),
            container: index,
            isPrivate: member.decl.isPrivate || extended.isPrivate, isUnnamed: isUnnamed,
            uses: [Syntax(member)]))
      }
    }
  }

  /// An initialiser or a subscript goes by its first label.
  static func names(of node: some SyntaxProtocol) -> [String] {
    if let variable = node.as(VariableDeclSyntax.self) {
      return variable.bindings.compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.name }
    }
    if let parameters = node.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters
      ?? node.as(SubscriptDeclSyntax.self)?.parameterClause.parameters
    {
      return parameters.prefix(1).map(\.firstName.text).filter { $0 != "_" }
    }
    if let choice = node.as(IfConfigDeclSyntax.self) {
      return choice.clauses.flatMap {
        $0.elements?.as(MemberBlockItemListSyntax.self)?.flatMap { names(of: $0.decl) } ?? []
      }
    }
    return node.asProtocol((any NamedDeclSyntax).self).map { [$0.name.name] } ?? []
  }
}

extension SyntaxProtocol {
  fileprivate var isPrivate: Bool { hasModifier("private", "fileprivate") }
}
