@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The compiler plugin. The toolchain ships the message handling but not `CompilerPlugin`, so the loop starts here.
@main struct Plugin: PluginProvider {
  struct UnknownMacro: Error {}

  func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
    let macros: [any Macro.Type] = [PreviewMacro.self, PreviewableMacro.self, EntryMacro.self]
    guard let macro = macros.first(where: { "\($0)" == typeName }) else { throw UnknownMacro() }
    return macro
  }

  static func main() throws {
    try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: Plugin()).main()
  }
}
