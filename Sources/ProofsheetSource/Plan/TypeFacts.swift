import SwiftSyntax

/// What follows from a type's superclasses, protocols and attributes, through those that the project declares.
struct TypeFacts: Sendable {
  private static let harmlessAttributes = [
    "MainActor", "Observable", "available", "frozen", "propertyWrapper", "preconcurrency",
  ]
  /// Apple's frameworks give the types that adopt these members of their own.
  private static let generousParents: Set<String> = [
    "View", "ViewModifier", "ToolbarContent", "UIViewRepresentable", "UIViewControllerRepresentable", "NSObject",
    "NSManagedObject", "App", "PreviewProvider",
  ]

  private var importedParents: Set<String> = []
  private var hasMissingParent = false
  private var hasUnknownAttribute = false
  private var hasAssociatedType = false
  private var isStructure = false
  private var isProtocol = false
  private(set) var isTopLevel = false
  /// Whether it is a protocol, or has parents or heirs in the project.
  private(set) var hasFamily = false
  private var importedMemberNames: Set<String> = []

  /// `parts` are a type's declaration and its extensions.
  init(_ parts: [Reference], in scope: Scope, imported: ImportedNames) {
    let content = parts[0].declaration.content
    isStructure = content.is(StructDeclSyntax.self)
    isTopLevel = parts[0].parent == nil
    isProtocol = content.is(ProtocolDeclSyntax.self)
    hasUnknownAttribute = content.attributeNames.contains { !Self.harmlessAttributes.contains($0) }
    var lineage = parts
    var hasNestedParent = false
    var index = 0
    while index < lineage.count {
      for name in lineage[index].declaration.inherited {
        let own = scope.declarations(named: name, seenFrom: lineage[index].file)
        lineage += own.filter { !lineage.contains($0) }
        // A nested protocol is not found by its name alone.
        hasNestedParent = hasNestedParent || own.isEmpty && lineage[index].file.module.types.contains(name)
        guard own.isEmpty else { continue }
        if imported.contains(name) { importedParents.insert(name) } else { hasMissingParent = true }
      }
      index += 1
    }
    let name = parts[0].declaration.path.last ?? ""
    hasFamily =
      isProtocol || hasNestedParent || lineage.count > parts.count || scope.hasHeirs(name)
      || parts[0].declaration.kind == .extension
    hasAssociatedType =
      isProtocol && lineage.flatMap(\.members).contains { $0.declaration.content.is(AssociatedTypeDeclSyntax.self) }
    guard importedParents.contains(where: { Requirements.byParent[$0] == nil }) else { return }
    let names = parts.flatMap(\.members).filter { !$0.declaration.isPrivate }.flatMap(\.declaration.names)
    importedMemberNames = Set(names.filter { imported.contains(String($0.prefix { $0 != ":" })) || $0.isOperator })
  }

  var requiredNames: [String] { importedParents.sorted().flatMap { Requirements.byParent[$0] ?? [] } }

  /// Whether every stored property shows, in its coding or, for a structure that is no view, in its description.
  private var needsAllProperties: Bool {
    !importedParents.isDisjoint(with: Requirements.derivedFromProperties)
      || isStructure && importedParents.isDisjoint(with: Self.generousParents)
  }

  /// A structure's initialiser may be given a property as a closure after the call, which has no label.
  func needs(property: Declaration) -> Bool {
    needsAllProperties || isStructure && !property.isPrivate && property.mayTakeClosure
  }

  /// Whether a member is needed even if no code names it. An associated type is inferred from the members that use it.
  func mayRequire(_ member: Declaration) -> Bool {
    let isRequirement = isProtocol && member.item.parent?.parent?.parent?.is(ProtocolDeclSyntax.self) == true
    return member.kind == .essential || member.kind == .alias || member.names.isEmpty
      || isRequirement && hasAssociatedType
      || member.names.contains { Requirements.ofAnyType.contains($0) || importedMemberNames.contains($0) }
  }

  /// Whether its initialisers are those that it has on iOS.
  var isWhole: Bool {
    !hasMissingParent && !hasUnknownAttribute && !importedParents.contains { $0.hasPrefix("NS") || $0.hasPrefix("UI") }
  }

  /// Whether all of its members are those that it has on iOS.
  var isClosed: Bool {
    isWhole && importedParents.allSatisfy { Requirements.byParent[$0] != nil && !Self.generousParents.contains($0) }
  }

  /// Of two types with one name, only what holds for both can be relied on.
  func merged(with other: TypeFacts?) -> TypeFacts {
    guard let other else { return self }
    var merged = self
    merged.importedParents.formUnion(other.importedParents)
    merged.hasMissingParent = hasMissingParent || other.hasMissingParent || other.hasUnknownAttribute
    return merged
  }
}
