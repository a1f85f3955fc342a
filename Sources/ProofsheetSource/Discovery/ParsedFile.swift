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

  let source: SourceFile
  let tree: SourceFileSyntax
  private(set) var units: [Unit] = []

  init(_ source: SourceFile, build: PhoneBuild) {
    (self.source, tree) = (source, Parser.parse(source: source.text))
    for item in build.activeItems(tree.statements) where !item.item.is(ImportDeclSyntax.self) {
      guard let extended = item.item.as(ExtensionDeclSyntax.self) else {
        let isEntryPoint = item.item.asProtocol((any DeclGroupSyntax).self)?.inherits {
          ["App", "UIApplicationDelegate", "UIWindowSceneDelegate"].contains($0)
        }
        units.append(
          Unit(
            node: Syntax(item), names: Self.names(of: item.item), isPrivate: Self.isPrivate(item.item),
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
            isPrivate: Self.isPrivate(member.decl) || Self.isPrivate(extended), isUnnamed: isUnnamed,
            uses: [Syntax(member)]))
      }
    }
  }

  /// An initialiser or a subscript goes by its first label.
  private static func names(of node: some SyntaxProtocol) -> [String] {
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

  private static func isPrivate(_ node: some SyntaxProtocol) -> Bool {
    node.asProtocol((any WithModifiersSyntax).self)?.modifiers.contains {
      $0.detail == nil && ["private", "fileprivate"].contains($0.name.text)
    } == true
  }
}

/// The names that some code uses, apart from those that it merely declares.
struct UsedNames {
  /// Names that stand alone, as a type or a global does.
  private(set) var free: Set<String> = []
  /// Those, and members and argument labels.
  private(set) var all: Set<String> = []

  mutating func add(_ nodes: [Syntax]) {
    for token in nodes.flatMap({ $0.tokens(viewMode: .sourceAccurate) }) {
      guard let parent = token.parent else { continue }
      if parent.is(IdentifierTypeSyntax.self) || parent.is(BinaryOperatorExprSyntax.self)
        || parent.is(PrefixOperatorExprSyntax.self)
        || parent.is(DeclReferenceExprSyntax.self)
          && token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
      {
        free.insert(token.name)
      } else if !(parent.is(DeclReferenceExprSyntax.self) || parent.is(MemberTypeSyntax.self)
        || parent.is(LabeledExprSyntax.self))
      {
        continue
      }
      all.insert(token.name)
    }
  }
}

extension TokenSyntax {
  /// Without backticks, or the dollar of a projected value.
  fileprivate var name: String { String(text.trimmingPrefix("$").filter { $0 != "`" }) }
}
