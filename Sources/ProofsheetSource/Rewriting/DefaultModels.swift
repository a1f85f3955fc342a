import SwiftSyntax

/// Many previews forget a model that their app puts in the environment. This tells the engine how to get one.
enum DefaultModels {
  static func declare(in selection: Selection, edits: inout Edits) {
    for declaration in selection.keptDeclarations where declaration.parent == nil {
      guard let model = declaration.content.as(ClassDeclSyntax.self), model.isPlainModel else { continue }
      let members = declaration.members.filter(selection.kept.contains).map { selection.file.declarations[$0].content }
      let instance = instance(of: model, keptMembers: members)
      let maker = "@MainActor public static func _makeDefault() -> AnyObject { \(instance) }"
      edits.insert("; extension \(model.name.text): _DefaultModel { \(maker) }", after: model)
    }
  }

  /// The class's shared instance, or else a new one, or else a blank one.
  private static func instance(of model: ClassDeclSyntax, keptMembers: [Syntax]) -> String {
    let name = model.name.text
    let usable = keptMembers.filter { !$0.hasModifier("private") }
    let properties = usable.compactMap { $0.as(VariableDeclSyntax.self) }
    if properties.contains(where: { $0.isSharedInstance(of: name) }) { return name + ".shared" }

    // With two such initialisers, the call would be ambiguous.
    let plainInitializers = usable.compactMap { $0.as(InitializerDeclSyntax.self) }.filter(\.isPlain)
    let mayDeclareInitializer = model.memberBlock.members.contains {
      $0.decl.is(InitializerDeclSyntax.self) || $0.decl.is(IfConfigDeclSyntax.self)
    }
    if plainInitializers.count == 1 || !mayDeclareInitializer { return name + "()" }

    let gap = Gap(message: "'\(name)' cannot be made without arguments, so a blank one is used.")
    return "\(gap.standIn) as \(name)"
  }
}

extension ClassDeclSyntax {
  /// Whether views can observe it, and it has neither generic parameters nor a superclass of the project's.
  fileprivate var isPlainModel: Bool {
    guard genericParameterClause == nil else { return false }
    let isObservable = attributes.contains { $0.trimmedDescription == "@Observable" }
    switch inheritanceClause?.inheritedTypes.first?.type.trimmedDescription {
    case "ObservableObject": return true
    case "NSObject": return isObservable || inherits { $0 == "ObservableObject" }
    case "Identifiable", nil: return isObservable
    default: return false
    }
  }
}

extension VariableDeclSyntax {
  /// `static let shared = Name(...)`
  fileprivate func isSharedInstance(of type: String) -> Bool {
    guard hasModifier("static"), let binding = bindings.first, let value = binding.initializer?.value else {
      return false
    }
    return binding.pattern.trimmedDescription == "shared" && value.trimmedDescription.hasPrefix(type + "(")
  }
}

extension InitializerDeclSyntax {
  /// Whether it needs no argument, and cannot fail, throw or wait.
  fileprivate var isPlain: Bool {
    guard optionalMark == nil, signature.effectSpecifiers == nil else { return false }
    return signature.parameterClause.parameters.allSatisfy { $0.defaultValue != nil }
  }
}
