import SwiftSyntax

/// Many previews forget a model that their app puts in the environment. This tells the engine how to get one.
enum DefaultModels {
  static func declare(in selection: Selection, edits: inout Edits) {
    for declaration in selection.keptDeclarations where declaration.parent == nil {
      let members = declaration.members.filter(selection.kept.contains).map { selection.file.declarations[$0].content }
      guard let model = declaration.content.as(ClassDeclSyntax.self), let instance = instance(of: model, kept: members)
      else { continue }
      let maker = "@MainActor public static func _makeDefault() -> AnyObject { \(instance) }"
      edits.wrap(model, in: "", "; extension \(model.name.text): _DefaultModel { \(maker) }")
    }
  }

  /// Nil for a class that is no model.
  private static func instance(of model: ClassDeclSyntax, kept: [Syntax]) -> String? {
    let base = model.inheritanceClause?.inheritedTypes.first?.type.trimmedDescription
    let isObservable = model.attributes.contains { $0.trimmedDescription == "@Observable" }
    guard model.genericParameterClause == nil,
      base == "ObservableObject" || isObservable && [nil, "NSObject", "Identifiable"].contains(base)
        || base == "NSObject" && model.inherits(where: { $0 == "ObservableObject" })
    else { return nil }
    let name = model.name.text
    let members = model.memberBlock.members
    let usable = kept.filter { !$0.hasModifier("private") }
    let hasShared = usable.compactMap { $0.as(VariableDeclSyntax.self) }.contains {
      $0.hasModifier("static") && $0.bindings.first?.pattern.trimmedDescription == "shared"
        && $0.bindings.first?.initializer?.value.trimmedDescription.hasPrefix(name + "(") == true
    }
    if hasShared { return name + ".shared" }
    let plain = usable.compactMap { $0.as(InitializerDeclSyntax.self) }.filter {
      $0.optionalMark == nil && $0.signature.effectSpecifiers == nil
        && $0.signature.parameterClause.parameters.allSatisfy { $0.defaultValue != nil }
    }
    let hasOwn = members.contains { $0.decl.is(InitializerDeclSyntax.self) || $0.decl.is(IfConfigDeclSyntax.self) }
    let blank = "_standIn(\"'\(name)' cannot be made without arguments, so a blank one is used.\") as \(name)"
    return plain.count == 1 || !hasOwn ? name + "()" : blank
  }
}
