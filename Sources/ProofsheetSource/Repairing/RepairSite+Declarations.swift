import SwiftSyntax

/// Repairs that keep a declaration where a part of it is missing. Without it, all that names it would fail in turn.
extension RepairSite {
  /// The members that a protocol needs, for a type of which the compiler cannot derive them here.
  private var witnesses: [String: String] {
    let equality = "public static func == (a: \(ownTypeName), b: \(ownTypeName)) -> Bool { _standIn\(arguments()) }"
    let required = node.is(ClassDeclSyntax.self) ? "required " : ""
    return [
      "Equatable": equality,
      "Hashable": "public func hash(into hasher: inout Hasher) { _standIn\(arguments()) }",
      "Encodable": "public func encode(to encoder: any Encoder) throws { _standIn\(arguments()) }",
      "Decodable": "public \(required)init(from decoder: any Decoder) throws { _stop\(arguments()) }",
      "View": "public var body: some View { _standIn\(arguments()) }",
    ]
  }

  private var ownTypeName: String {
    node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
      ?? node.asProtocol((any NamedDeclSyntax).self)?.name.text ?? "Self"
  }

  var typeRepairs: [Repair] {
    guard let type = node.as(TypeSyntax.self), let parent = node.parent else { return [] }
    switch parent.kind {
    case .memberType where parent.as(MemberTypeSyntax.self)?.baseType == type: return []
    case .someOrAnyType, .compositionTypeElement, .attribute, .inheritedType, .extensionDecl: return []
    case .conformanceRequirement, .genericParameter: return [replacing(type, with: "Any")]
    default:
      var repair = replacing(type, with: Self.missingType(type.missingName ?? cause.name))
      let written = [.optionalType, .implicitlyUnwrappedOptionalType].contains(parent.kind) ? parent : node
      let owner = written.parent?.is(TypeAnnotationSyntax.self) == true ? written.parent?.parent : written.parent
      repair.missingVariable = owner.flatMap { MissingVariable($0, cause: cause) }
      // Its default value is of the same type, and so is missing too.
      let value =
        owner?.as(PatternBindingSyntax.self)?.initializer ?? owner?.as(FunctionParameterSyntax.self)?.defaultValue
      if let value = value?.value, !value.is(NilLiteralExprSyntax.self), written == node,
        value.rootName?.isCapitalized != false
      {
        repair.edits.replace(value, with: standIn(for: value))
      }
      return [repair]
    }
  }

  var declarationRepairs: [Repair] {
    if let attribute = node.as(AttributeSyntax.self) {
      return [standInWrapper(for: attribute), replacing(attribute, with: "", method: "remove")].compactMap(\.self)
    }
    if let inherited = node.as(InheritedTypeSyntax.self) { return [removing(inherited)] }
    if let value = node.as(InitializerClauseSyntax.self), node.parent?.is(EnumCaseElementSyntax.self) == true {
      return [replacing(value, with: "")]
    }
    // A declaration inside a body is a statement.
    guard node.is(DeclSyntax.self), !node.isPreviewMacro, !node.is(AccessorDeclSyntax.self),
      !node.lineage.dropFirst().contains(where: { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) })
    else { return [] }
    // The last resort: what names it is then mended where it does so.
    return conformanceRepairs + modifierRepairs + propertyRepairs + [replacing(node, with: "", method: "remove")]
  }

  /// The last of a list leaves `Any`, so that no comma or colon is left over.
  private func removing(_ inherited: InheritedTypeSyntax) -> Repair {
    replacing(inherited, with: inherited.trailingComma == nil ? "Any" : "")
  }

  private var conformanceRepairs: [Repair] {
    guard let type = node.asProtocol((any DeclGroupSyntax).self), fault.offset < type.memberBlock.offsets.lowerBound,
      fault.message.contains("conform"), let name = fault.quoted.last?.split(separator: ".").last.map(String.init)
    else { return [] }
    let brace = type.memberBlock.leftBrace
    let completed = witnesses[name].map { member in
      var repair = Repair(key: Repair.Key(range: brace.offsets, method: name))
      repair.edits.wrap(brace, in: "", " \(member); ")
      return repair
    }
    let listed = Array(type.inheritanceClause?.inheritedTypes ?? [])
    let named = listed.filter { $0.type.path.last == name }
    let suspects =
      named.isEmpty ? listed.filter { Requirements.byParent[$0.type.path.last ?? ""] == nil } + listed : named
    return [completed].compactMap(\.self) + suspects.map(removing)
  }

  private var modifierRepairs: [Repair] {
    guard let modifiers = node.asProtocol((any WithModifiersSyntax).self)?.modifiers else { return [] }
    if fault.message.contains("requires an 'override' keyword") {
      var repair = Repair(key: Repair.Key(range: node.offsets, method: "override"))
      repair.edits.wrap(modifiers.nextToken(viewMode: .sourceAccurate) ?? token, in: "override ", "")
      return [repair]
    }
    let blamed = modifiers.filter { modifier in
      let name = modifier.name.text
      return fault.quoted.contains(name)
        || ["override", "public", "convenience"].contains(name) && fault.message.contains(name)
    }
    return blamed.map { replacing($0, with: "") }
  }

  /// The compiler puts a wrapper's errors at the property's name, and so those of its initial value.
  private var propertyRepairs: [Repair] {
    guard let property = node.as(VariableDeclSyntax.self), property.isStored else { return [] }
    let wrappers = property.attributes.compactMap { $0.as(AttributeSyntax.self) }.compactMap(standInWrapper)
    let values = property.bindings.compactMap(\.initializer?.value).map { replacing($0, with: standIn(for: $0)) }
    return wrappers + values
  }

  private func standInWrapper(for attribute: AttributeSyntax) -> Repair? {
    guard let property = attribute.parent?.parent?.as(VariableDeclSyntax.self), property.isStored,
      property.bindingSpecifier.text == "var", let binding = property.bindings.first,
      let name = attribute.attributeName.path.last, name.isCapitalized,
      !["ObservationIgnored", "MainActor", "Previewable"].contains(name)
    else { return nil }
    let outcome = "'\(binding.pattern.trimmed)' lacks its wrapper '@\(name)'"
    var repair = replacing(attribute, with: "@_StandInWrapper" + arguments(outcome), method: "wrapper")
    guard binding.initializer == nil else { return repair }
    if binding.typeAnnotation == nil {
      repair.edits.wrap(binding.pattern, in: "", ": \(Self.missingType(cause.name))")
      repair.missingVariable = MissingVariable(Syntax(binding), cause: cause)
    } else if attribute.arguments == nil {
      // A wrapper without arguments may get its value from the structure's initialiser.
      repair.edits.wrap(binding, in: "", " = _standIn" + arguments(outcome))
    }
    return repair
  }
}

extension TypeSyntax {
  /// The last part of its name, which is the same whether or not it is written with its module.
  fileprivate var missingName: String? { (self.as(SomeOrAnyTypeSyntax.self)?.constraint ?? self).path.last }
}
