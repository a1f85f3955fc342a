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
  /// The members that may be what an imported parent requires, where that is not known.
  private var importedMemberNames: Set<String> = []

  /// `parts` are a type's declaration and its extensions.
  init(_ parts: [Reference], in scope: Scope, imported: ImportedNames) {
    let type = parts[0].declaration
    isStructure = type.content.is(StructDeclSyntax.self)
    isProtocol = type.content.is(ProtocolDeclSyntax.self)
    isTopLevel = type.parent == nil
    hasUnknownAttribute = type.content.attributeNames.contains { !Self.harmlessAttributes.contains($0) }

    let ancestry = Ancestry(of: parts, in: scope)
    importedParents = ancestry.otherParents.filter(imported.contains)
    hasMissingParent = importedParents != ancestry.otherParents
    let hasOwnParent = ancestry.hasNestedParent || ancestry.declarations.count > parts.count
    let hasHeirs = scope.origin.module.mayHaveHeirs(of: type.lastPartOfPath)
    hasFamily = isProtocol || hasOwnParent || hasHeirs || type.kind == .extension
    if isProtocol {
      let members = ancestry.declarations.flatMap(\.members)
      hasAssociatedType = members.contains { $0.declaration.content.is(AssociatedTypeDeclSyntax.self) }
    }

    guard !importedParents.allSatisfy(Requirements.areKnown) else { return }
    let names = parts.flatMap(\.members).filter { !$0.declaration.isPrivate }.flatMap(\.declaration.names)
    importedMemberNames = Set(names.filter { imported.contains($0.withoutColon) || $0.isOperator })
  }

  var requiredNames: [String] { importedParents.sorted().flatMap { Requirements.byParent[$0] ?? [] } }

  /// Whether every stored property shows, in its coding or, for a structure that is no view, in its description.
  private var needsAllProperties: Bool {
    let isCoded = !importedParents.isDisjoint(with: Requirements.derivedFromProperties)
    let isPlainValue = isStructure && importedParents.isDisjoint(with: Self.generousParents)
    return isCoded || isPlainValue
  }

  /// A structure's initialiser may be given a property as a closure after the call, which has no label.
  func needs(property: Declaration) -> Bool {
    if needsAllProperties { return true }
    return isStructure && !property.isPrivate && property.mayTakeClosure
  }

  /// Whether a member is needed even if no code names it.
  func mayRequire(_ member: Declaration) -> Bool {
    if member.kind == .essential || member.kind == .alias || member.names.isEmpty { return true }
    // An associated type is inferred from the requirements that use it.
    if hasAssociatedType, member.isRequirement { return true }
    return member.names.contains { Requirements.ofAnyType.contains($0) || importedMemberNames.contains($0) }
  }

  /// Whether its initialisers are those that it has on iOS.
  var isWhole: Bool {
    !hasMissingParent && !hasUnknownAttribute && !importedParents.contains(where: AppleNames.isOfUIKitOrFoundation)
  }

  /// Whether all of its members are those that it has on iOS.
  var isClosed: Bool {
    isWhole && importedParents.allSatisfy { Requirements.areKnown(of: $0) && !Self.generousParents.contains($0) }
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

/// A type's superclasses and protocols, followed as far as the project declares them.
private struct Ancestry {
  /// The type's own parts, and then the project's declarations that it inherits from.
  private(set) var declarations: [Reference]
  /// The names of the parents that were not found in the project.
  private(set) var otherParents: Set<String> = []
  /// Whether one of those may be a nested protocol, which is not found by its name alone.
  private(set) var hasNestedParent = false

  init(of parts: [Reference], in scope: Scope) {
    declarations = parts
    var waiting = parts[...]
    while let heir = waiting.popFirst() {
      for name in heir.declaration.inherited {
        let found = scope.declarations(named: name, seenFrom: heir.file)
        let unseen = found.filter { !declarations.contains($0) }
        declarations += unseen
        waiting += unseen
        guard found.isEmpty else { continue }
        otherParents.insert(name)
        if heir.file.module.types.contains(name) { hasNestedParent = true }
      }
    }
  }
}
