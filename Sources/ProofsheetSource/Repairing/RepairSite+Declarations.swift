import SwiftSyntax

/// Repairs that keep a declaration where a part of it is missing. Without it, all that names it would fail in turn.
extension RepairSite {
  /// These begin with a capital, as property wrappers do, but are none.
  private static let otherAttributes: Set<String> = ["ObservationIgnored", "MainActor", "Previewable"]
  /// The compiler's errors about these may name them without quotation marks.
  private static let unquotedModifiers: Set<String> = ["override", "public", "convenience"]

  var typeRepairs: [Repair] {
    guard let type = node.as(TypeSyntax.self), let parent = node.parent else { return [] }
    switch parent.kind {
    // These are mended further out.
    case .memberType where parent.as(MemberTypeSyntax.self)?.baseType == type: return []
    case .someOrAnyType, .compositionTypeElement, .attribute, .inheritedType, .extensionDecl: return []
    case .conformanceRequirement, .genericParameter: return [Repair(replacing: type, with: "Any")]
    default: return [replacingWithMissingType(type, in: parent)]
    }
  }

  private func replacingWithMissingType(_ type: TypeSyntax, in parent: Syntax) -> Repair {
    var repair = Repair(replacing: type, with: MissingType.text(for: type.missingName ?? cause.name))
    let isOptional = [.optionalType, .implicitlyUnwrappedOptionalType].contains(parent.kind)
    let holder = isOptional ? parent.parent : parent
    // The variable or the parameter of this type, if it is one's.
    let owner = holder?.is(TypeAnnotationSyntax.self) == true ? holder?.parent : holder
    repair.missingVariable = owner.flatMap { MissingVariable($0, cause: cause) }

    // Its default value is of the same type, and so is missing too, unless it comes from another variable.
    let clause =
      owner?.as(PatternBindingSyntax.self)?.initializer ?? owner?.as(FunctionParameterSyntax.self)?.defaultValue
    guard !isOptional, let value = clause?.value, !value.is(NilLiteralExprSyntax.self) else { return repair }
    let comesFromVariable = value.rootName?.isCapitalized == false
    if !comesFromVariable { repair.edits.replace(value, with: standIn(for: value)) }
    return repair
  }

  var declarationRepairs: [Repair] {
    let removal = Repair(replacing: node, with: "", method: .remove)
    if let attribute = node.as(AttributeSyntax.self) {
      return [standInWrapper(for: attribute), removal].compactMap(\.self)
    }
    if let inherited = node.as(InheritedTypeSyntax.self) { return [removing(inherited)] }
    let isRawValue = node.is(InitializerClauseSyntax.self) && node.parent?.is(EnumCaseElementSyntax.self) == true
    if isRawValue { return [Repair(replacing: node, with: "")] }

    guard node.is(DeclSyntax.self), !node.isPreviewMacro, !node.is(AccessorDeclSyntax.self) else { return [] }
    // A declaration inside a body is a statement.
    guard node.innermost(.codeBlock, .accessorBlock) == nil else { return [] }
    // Removal is the last resort: what names it is then mended where it does so.
    return conformanceRepairs + modifierRepairs + propertyRepairs + [removal]
  }

  /// The last of a list leaves `Any`, so that no comma or colon is left over.
  private func removing(_ inherited: InheritedTypeSyntax) -> Repair {
    Repair(replacing: inherited, with: inherited.trailingComma == nil ? "Any" : "")
  }

  /// A type that does not conform gets the member that it lacks, or else loses the parents that may be why.
  private var conformanceRepairs: [Repair] {
    guard let type = node.asTypeOrExtension, fault.offset < type.memberBlock.offsets.lowerBound else { return [] }
    guard fault.message.contains("conform"), let lastPart = fault.quoted.last?.split(separator: ".").last else {
      return []
    }
    let name = String(lastPart)
    let removals = suspects(for: name, among: Array(type.inheritanceClause?.inheritedTypes ?? [])).map(removing)
    guard let member = witness(for: name) else { return removals }
    let brace = type.memberBlock.leftBrace
    var completion = Repair(of: brace, method: .addWitness(protocol: name))
    completion.edits.insert(" \(member); ", after: brace)
    return [completion] + removals
  }

  /// A protocol that is not listed comes through another parent, most likely one whose requirements are not known.
  private func suspects(for name: String, among parents: [InheritedTypeSyntax]) -> [InheritedTypeSyntax] {
    let named = parents.filter { $0.type.path.last == name }
    guard named.isEmpty else { return named }
    return parents.filter { !Requirements.areKnown(of: $0.type.path.last ?? "") } + parents
  }

  /// The member that a protocol needs, for a type of which the compiler cannot derive it here.
  private func witness(for name: String) -> String? {
    let gap = gap()
    let extended = node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
    let type = extended ?? node.declaredName?.text ?? "Self"
    let required = node.is(ClassDeclSyntax.self) ? "required " : ""
    return switch name {
    case "Equatable": "public static func == (a: \(type), b: \(type)) -> Bool { \(gap.standIn) }"
    case "Hashable": "public func hash(into hasher: inout Hasher) { \(gap.standIn) }"
    case "Encodable": "public func encode(to encoder: any Encoder) throws { \(gap.standIn) }"
    case "Decodable": "public \(required)init(from decoder: any Decoder) throws { \(gap.stop) }"
    case "View": "public var body: some View { \(gap.standIn) }"
    default: nil
    }
  }

  private var modifierRepairs: [Repair] {
    guard let modifiers = node.asProtocol((any WithModifiersSyntax).self)?.modifiers else { return [] }
    if fault.message.contains("requires an 'override' keyword") {
      var repair = Repair(of: node, method: .addOverride)
      repair.edits.insert("override ", before: modifiers.nextToken(viewMode: .sourceAccurate) ?? token)
      return [repair]
    }
    let blamed = modifiers.filter { modifier in
      let name = modifier.name.text
      return Self.unquotedModifiers.contains(name) ? fault.message.contains(name) : fault.quoted.contains(name)
    }
    return blamed.map { Repair(replacing: $0, with: "") }
  }

  /// The compiler puts a wrapper's errors at the property's name, and so those of its initial value.
  private var propertyRepairs: [Repair] {
    guard let property = node.as(VariableDeclSyntax.self), property.isStored else { return [] }
    let wrappers = property.attributes.compactMap { $0.as(AttributeSyntax.self) }.compactMap(standInWrapper)
    let values = property.bindings.compactMap(\.initializer?.value)
    return wrappers + values.map { Repair(replacing: $0, with: standIn(for: $0)) }
  }

  /// Nil unless the attribute may be a property wrapper.
  private func standInWrapper(for attribute: AttributeSyntax) -> Repair? {
    guard let name = attribute.attributeName.path.last, name.isCapitalized, !Self.otherAttributes.contains(name) else {
      return nil
    }
    guard let property = attribute.parent?.parent?.as(VariableDeclSyntax.self), property.isStored else { return nil }
    guard property.bindingSpecifier.text == "var", let binding = property.bindings.first else { return nil }

    let gap = gap("'\(binding.pattern.trimmed)' lacks its wrapper '@\(name)'")
    var repair = Repair(replacing: attribute, with: gap.wrapper, method: .replaceWrapper)
    guard binding.initializer == nil else { return repair }
    if binding.typeAnnotation == nil {
      repair.edits.insert(": \(MissingType.text(for: cause.name))", after: binding.pattern)
      repair.missingVariable = MissingVariable(Syntax(binding), cause: cause)
    } else if attribute.arguments == nil {
      // A wrapper without arguments may get its value from the structure's initialiser.
      repair.edits.insert(" = " + gap.standIn, after: binding)
    }
    return repair
  }
}

extension TypeSyntax {
  /// The last part of its name, which is the same whether or not it is written with its module.
  fileprivate var missingName: String? { (self.as(SomeOrAnyTypeSyntax.self)?.constraint ?? self).path.last }
}
