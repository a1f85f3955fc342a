import Foundation
import PackagePlugin

/// `swift package proofsheet [COMMAND] [INPUT...] [options]`. The command is `render` unless one is named, and the
/// inputs are the package's own targets unless some are.
@main struct ProofsheetPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    let tool = try (try? context.tool(named: "ProofsheetCLI")) ?? context.tool(named: "proofsheet")
    let process = try Process.run(tool.url, arguments: completed(arguments, for: context.package))
    process.waitUntilExit()
    if process.terminationStatus != 0 {
      Diagnostics.error("proofsheet ended with status \(process.terminationStatus).")
    }
  }

  /// The arguments, with a command and inputs where they have none.
  private func completed(_ arguments: [String], for package: Package) -> [String] {
    var command = "render"
    var rest = arguments
    if let first = rest.first, !first.hasPrefix("-"), !isInput(first) { command = rest.removeFirst() }
    if let first = rest.first, isInput(first) { return [command] + rest }
    return [command] + targetFolders(of: package) + rest
  }

  private func isInput(_ word: String) -> Bool {
    word.hasSuffix(".swift") || FileManager.default.fileExists(atPath: word)
  }

  /// Relative to the package, and without those of tests.
  private func targetFolders(of package: Package) -> [String] {
    let root = package.directoryURL.path
    let modules = package.sourceModules.filter { $0.kind != .test }
    return modules.map { String($0.directoryURL.path.trimmingPrefix(root).trimmingPrefix("/")) }
  }
}
