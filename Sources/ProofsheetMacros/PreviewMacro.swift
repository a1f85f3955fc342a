import SwiftSyntax
import SwiftSyntaxMacros

/// In a package's own build, `#Preview` is only type-checked. The command turns it into code before it compiles.
enum PreviewMacro: DeclarationMacro {
  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  { [] }
}

/// A marker for the command, which moves the variable into a view of its own.
enum PreviewableMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }
}
