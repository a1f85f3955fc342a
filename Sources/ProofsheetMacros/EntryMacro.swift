import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Entry var name: Type = value` becomes a key and the accessors that use it.
enum EntryMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let key = try entry(in: declaration).key
    return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let (key, binding) = try entry(in: declaration)
    let type = binding.typeAnnotation?.trimmedDescription ?? ""
    let value = binding.initializer?.trimmedDescription ?? "= nil"
    return [
      "private struct \(raw: key): EnvironmentKey { nonisolated(unsafe) static let defaultValue\(raw: type) \(raw: value) }"
    ]
  }

  private static func entry(in declaration: some DeclSyntaxProtocol) throws -> (
    key: String, binding: PatternBindingSyntax
  ) {
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)
    else {
      throw MacroExpansionErrorMessage("'@Entry' goes before a variable in an extension of EnvironmentValues")
    }
    return ("__Key_" + name.identifier.text.filter { $0 != "`" }, binding)
  }
}
