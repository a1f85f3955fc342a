import SwiftSyntax

/// Small repairs that keep a declaration where part of it needs a missing framework. Leaving out the whole would take
/// with it everything that names it.
struct Mending {
  typealias Change = (node: Syntax, text: String)

  /// The base name of the file, for messages.
  let file: String

  /// Nil if the node is nothing that can be mended.
  func changes(for node: Syntax, cause: String) -> [Change]? {
    if let type = node.as(IdentifierTypeSyntax.self), cause.contains("'\(type.name.text)'") { return unknown(type) }
    if let value = node.as(InitializerClauseSyntax.self) {
      if let parameter = node.parent?.as(FunctionParameterSyntax.self) { return withoutDefault(parameter) }
      return node.parent?.parent?.parent?.as(VariableDeclSyntax.self).flatMap { unset($0, replacing: value) }
    }
    if node.is(AttributeSyntax.self), let property = node.parent?.parent?.as(VariableDeclSyntax.self),
      property.bindings.first?.initializer == nil, property.bindings.first?.accessorBlock == nil
    {
      return unset(property, ignoringAttributes: true).map { $0 + [(node, "")] } ?? [(Syntax(property), "")]
    }
    if let statement = node.as(CodeBlockItemSyntax.self),
      node.parent?.parent?.parent?.is(InitializerDeclSyntax.self) == true
    {
      return [(node, "")] + (assignedProperty(in: statement).flatMap { unset($0) } ?? [])
    }
    if let type = node.asProtocol((any DeclGroupSyntax).self),
      let name = cause.firstMatch(of: /does not conform to protocol '(\w+)'/)?.1
    {
      let names = [String(name), name.hasSuffix("codable") ? "Codable" : name == "Equatable" ? "Hashable" : ""]
      let lost = type.inheritanceClause?.inheritedTypes.filter { names.contains($0.type.trimmedDescription) } ?? []
      return lost.isEmpty ? nil : lost.map { (Syntax($0), "") }
    }
    return nil
  }

  /// An empty result where the type has one. Any other stops the preview if it is asked for.
  func standIn(for type: String?) -> String {
    guard let type else { return "" }
    let name = String(reflecting: file)
    switch type {
    case "some View": return "_OmittedView(\(name))"
    case "AnyView": return "AnyView(_OmittedView(\(name)))"
    case "Image": return "Image(\(name))"
    case "UIImage?": return "_omittedValue(\(name)) as UIImage"
    default: return Self.emptyValue(of: type) ?? "_omittedValue(\(name))\(type.hasPrefix("some ") ? " as Never" : "")"
    }
  }

  private static func emptyValue(of type: String) -> String? {
    if type.hasSuffix("?") || type.hasSuffix("!"), !type.contains("->") { return "nil" }
    return type.hasPrefix("[") || type == "Bool" ? ".init()" : nil
  }

  /// Where no value of the type need ever be made, any type will do.
  private func unknown(_ type: IdentifierTypeSyntax) -> [Change]? {
    let parent = type.parent
    if let parent, parent.is(OptionalTypeSyntax.self) { return [(parent, "_OmittedType?")] }
    let isValueless =
      parent?.is(ArrayTypeSyntax.self) == true
      || parent?.is(EnumCaseParameterSyntax.self) == true || parent?.is(TupleTypeElementSyntax.self) == true
    return isValueless ? [(Syntax(type), "_OmittedType")] : nil
  }

  /// The parameter becomes optional, and so does the property that an initialiser stores it in.
  private func withoutDefault(_ parameter: FunctionParameterSyntax) -> [Change]? {
    guard let value = parameter.defaultValue?.value, !parameter.type.is(AttributedTypeSyntax.self) else { return nil }
    if let empty = Self.emptyValue(of: parameter.type.trimmedDescription) { return [(Syntax(value), empty)] }
    let name = (parameter.secondName ?? parameter.firstName).text
    let body = parameter.lineage.lazy.compactMap { $0.as(InitializerDeclSyntax.self) }
      .first { _ in true }?.body
    let stores = body?.statements.filter { $0.lastToken(viewMode: .sourceAccurate)?.text == name } ?? []
    return [(Syntax(parameter.type), "(\(parameter.type.trimmed))!"), (Syntax(value), "nil")]
      + stores.compactMap(assignedProperty).flatMap { unset($0, keepingConstant: false) ?? [] }
  }

  /// The property without a value of its own to which an initialiser's statement assigns.
  private func assignedProperty(in statement: CodeBlockItemSyntax) -> VariableDeclSyntax? {
    guard let name = statement.trimmedDescription.prefixMatch(of: /(?:self\.)?(\w+)\s*=\s/)?.1
    else { return nil }
    let members = statement.lineage.lazy
      .compactMap { $0.as(MemberBlockItemListSyntax.self) }.first { _ in true }
    return members?.compactMap { $0.decl.as(VariableDeclSyntax.self) }.first {
      $0.bindings.first?.pattern.trimmedDescription == String(name) && $0.bindings.first?.initializer == nil
    }
  }

  /// Makes a stored property start empty, or as an implicitly unwrapped nil.
  private func unset(
    _ property: VariableDeclSyntax, replacing value: InitializerClauseSyntax? = nil, ignoringAttributes: Bool = false,
    keepingConstant: Bool = true
  ) -> [Change]? {
    guard property.bindings.count == 1, let type = property.bindings.first?.typeAnnotation?.type,
      property.parent?.is(MemberBlockItemSyntax.self) == true
    else { return nil }
    let (name, mutable) = (type.trimmedDescription, (Syntax(property.bindingSpecifier), "var"))
    if keepingConstant,
      let plain = Self.emptyValue(of: name)
        ?? (["String", "Int", "Double", "CGFloat", "Color", "Font"].contains(name) ? standIn(for: name) : nil)
    {
      return value.map { [(Syntax($0.value), plain)] } ?? [mutable, (Syntax(type), "\(name) = \(plain)")]
    }
    guard property.attributes.isEmpty || ignoringAttributes, Self.emptyValue(of: name) != "nil" else { return nil }
    return [mutable, (Syntax(type), "(\(name))!")] + (value.map { [(Syntax($0.value), "nil")] } ?? [])
  }
}
