import Foundation
import PackagePlugin

/// `swift package proofsheet [COMMAND] [INPUT...] [options]`. The command is `render` unless one is named, and the
/// inputs are the package's own targets unless some are.
@main struct ProofsheetPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    func isInput(_ word: String) -> Bool { word.hasSuffix(".swift") || FileManager.default.fileExists(atPath: word) }
    var words = arguments
    if words.first.map({ $0.hasPrefix("-") || isInput($0) }) ?? true { words.insert("render", at: 0) }
    if !words.dropFirst().prefix(1).contains(where: isInput) {
      let root = context.package.directoryURL.path
      let folders = context.package.sourceModules.filter { $0.kind != .test }.map {
        String($0.directoryURL.path.trimmingPrefix(root).trimmingPrefix("/"))
      }
      words.insert(contentsOf: folders, at: 1)
    }
    let process = try Process.run(
      (try? context.tool(named: "ProofsheetCLI"))?.url ?? context.tool(named: "proofsheet").url, arguments: words)
    process.waitUntilExit()
    if process.terminationStatus != 0 {
      Diagnostics.error("proofsheet ended with status \(process.terminationStatus).")
    }
  }
}
