import SwiftSyntax

/// Repairs that replace the whole body of a preview, a function, an initialiser or an accessor.
extension RepairSite {
  var bodyRepairs: [Repair] {
    if node.isPreviewMacro, let macro = node.asMacro { return [emptying(macro)] }
    guard isBody, let owner = node.parent else { return [] }
    var repairs: [Repair] = []
    if let isolated = isolatingContent(of: node) { repairs.append(isolated) }
    repairs.append(Repair(replacing: node, with: "{ \(stub(forBodyOf: owner)) }"))
    if owner.is(InitializerDeclSyntax.self) {
      repairs.append(Repair(replacing: node, with: "{ \(gap().stop) }", method: .stopInitializer))
    }
    return repairs
  }

  /// A block of several accessors is no body, though each of them has one.
  private var isBody: Bool {
    if let block = node.as(AccessorBlockSyntax.self) { return !block.accessors.is(AccessorDeclListSyntax.self) }
    return node.is(CodeBlockSyntax.self) && node.parent?.is(DeclSyntax.self) == true
  }

  /// The preview keeps a name that is written out.
  private func emptying(_ preview: some FreestandingMacroExpansionSyntax) -> Repair {
    let title = preview.arguments.first { $0.label == nil && $0.expression.is(StringLiteralExprSyntax.self) }
    let arguments = title?.expression.trimmedDescription ?? ""
    return Repair(replacing: preview.offsetsAfterName, with: "(\(arguments)) { \(gap().standIn) }")
  }

  /// A modifier that cannot be compiled leaves its view as it is.
  private func stub(forBodyOf owner: Syntax) -> String {
    if let initializer = owner.as(InitializerDeclSyntax.self) { return stub(for: initializer) }
    guard let function = owner.as(FunctionDeclSyntax.self), owner.resultType?.trimmedDescription == "some View" else {
      return gap().standIn
    }
    let skipping = gap("the modifier is left out").skipping
    let parameter = function.signature.parameterClause.parameters.first
    if function.name.text == "body", let parameter, parameter.firstName.text == "content" {
      return "\(parameter.localName.text).\(skipping)"
    }
    let isModifier = node.isInViewExtension && !function.hasModifier("static")
    return isModifier ? skipping : gap().standIn
  }

  /// A value is replaced as a whole. An object's properties each get the argument of their name and type, or a blank.
  private func stub(for initializer: InitializerDeclSyntax) -> String {
    let standIn = gap().standIn
    let members = initializer.parent?.parent?.as(MemberBlockItemListSyntax.self) ?? []
    let type = members.parent?.parent
    guard [.classDecl, .actorDecl].contains(type?.kind) else { return "self = " + standIn }

    let properties = members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
    let stored = properties.filter { $0.isStored && !$0.hasModifier("static") && isCompiled($0) }
    let withoutValues = stored.flatMap(\.bindings).filter { $0.initializer == nil }
    let assignments = withoutValues.map { binding in
      let name = binding.pattern.trimmedDescription
      return "self.\(name) = \(initializer.hasParameter(for: binding) ? name : standIn)"
    }
    return ([standIn] + assignments).joined(separator: "; ")
  }
}

extension InitializerDeclSyntax {
  fileprivate func hasParameter(for property: PatternBindingSyntax) -> Bool {
    let name = property.pattern.trimmedDescription
    let type = property.typeAnnotation?.type.trimmedDescription
    return signature.parameterClause.parameters.contains {
      $0.localName.text == name && $0.type.trimmedDescription == type
    }
  }
}
