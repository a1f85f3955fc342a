import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Entry var name: Type = value` becomes a key and the accessors that use it.
enum EntryMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let key = try Entry(declaration).keyName
    return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let entry = try Entry(declaration)
    let member = "nonisolated(unsafe) static let defaultValue\(entry.typeAnnotation) \(entry.initializer)"
    return ["private struct \(raw: entry.keyName): EnvironmentKey { \(raw: member) }"]
  }
}

/// The parts of the variable that `@Entry` stands before, as code.
private struct Entry {
  let keyName: String
  /// With its colon, or empty.
  let typeAnnotation: String
  /// With its equals sign.
  let initializer: String

  init(_ declaration: some DeclSyntaxProtocol) throws {
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)
    else {
      throw MacroExpansionErrorMessage("'@Entry' goes before a variable in an extension of EnvironmentValues")
    }
    keyName = "__Key_" + name.identifier.text.filter { $0 != "`" }
    typeAnnotation = binding.typeAnnotation?.trimmedDescription ?? ""
    initializer = binding.initializer?.trimmedDescription ?? "= nil"
  }
}
