import Foundation
import ProofsheetSupport
import Synchronization

/// Runs the compiler's front end. Calling it and the linker directly takes half the time of going through the driver.
package final class Compiler: Sendable {
  /// One run of the front end.
  private struct Attempt {
    var isSuccess: Bool
    var output: String
    /// Whether it failed, and named the folder of C modules.
    var blamesModules: Bool
  }

  /// In seconds, for one run of a tool.
  static let timeLimit = 300.0
  /// In characters of a tool's output.
  static let longestQuote = 500

  package let installation: Installation
  let cache: BuildCache
  /// Taken once, so that a build has one even if Proofsheet is installed again meanwhile.
  let fingerprint: String
  private let runs = Atomic(0)
  /// Files, modules and batches are all built at once, and share the cores.
  private let cores = DispatchSemaphore(value: ProcessInfo.processInfo.activeProcessorCount)
  private let usesPreparedModules: Atomic<Bool>

  package init(installation: Installation, cache: BuildCache) {
    self.installation = installation
    self.cache = cache
    fingerprint = installation.fingerprint
    usesPreparedModules = Atomic(Inputs.isFolder(installation.preparedModules))
  }

  /// False once Proofsheet or the toolchain has been installed again.
  package var isCurrent: Bool { installation.fingerprint == fingerprint }

  /// How often the front end has been run.
  package var runCount: Int { runs.load(ordering: .relaxed) }

  private var moduleCache: String {
    usesPreparedModules.load(ordering: .relaxed) ? installation.preparedModules : cache.moduleCache
  }

  /// The errors, which are none if it succeeded. It throws if it failed without naming a place.
  func run(_ arguments: [String]) throws -> [Diagnostic] {
    runs.add(1, ordering: .relaxed)
    cores.wait()
    defer { cores.signal() }
    let result = try attemptRenewingModules(arguments)
    guard !result.isSuccess else { return [] }
    let errors = Diagnostic.all(in: result.output).filter { $0.line > 0 }
    guard errors.isEmpty else { return errors }
    if let crash = Diagnostic.crash(in: result.output) { return [crash] }
    let summary = result.output.split(separator: "\n").first { !$0.contains(cache.folder) } ?? "it gave no reason"
    throw ProofsheetError("The compiler failed: \(summary.prefix(Self.longestQuote))")
  }

  /// The prepared modules may have been moved or outdated, where we cannot write. The cache's can be made again.
  private func attemptRenewingModules(_ arguments: [String]) throws -> Attempt {
    var result = try attempt(arguments)
    if result.blamesModules, result.output.contains(installation.preparedModules) {
      usesPreparedModules.store(false, ordering: .relaxed)
      result = try attempt(arguments)
    }
    if result.blamesModules {
      try? FileManager.default.removeItem(atPath: cache.moduleCache)
      result = try attempt(arguments)
    }
    return result
  }

  private func attempt(_ arguments: [String]) throws -> Attempt {
    let modules = moduleCache
    let command = [installation.frontend, "-frontend"] + arguments + commonFlags + ["-module-cache-path", modules]
    let result = try ChildProcess.run(command, timeLimit: Self.timeLimit)
    let blamesModules = !result.isSuccess && result.output.contains(modules)
    return Attempt(isSuccess: result.isSuccess, output: result.output, blamesModules: blamesModules)
  }

  /// Makes the C modules that every compile needs, unless they are there. That takes two seconds, which planning can share.
  func warmUp() {
    if !FileManager.default.fileExists(atPath: moduleCache) { try? importSwiftUI() }
  }

  /// Makes them beside the executable, for all users and caches.
  package func prepareModules() throws {
    try FileManager.default.createDirectory(atPath: installation.preparedModules, withIntermediateDirectories: true)
    usesPreparedModules.store(true, ordering: .relaxed)
    try importSwiftUI()
  }

  private func importSwiftUI() throws {
    let work = try WorkFolder(in: cache)
    _ = try run(["-typecheck", work.write(Data("import SwiftUI\n".utf8), named: "Empty.swift")])
  }

  private var commonFlags: [String] {
    let host = installation.toolchain + "/lib/swift/host"
    let language = ["-parse-as-library", "-swift-version", "5", "-enable-bare-slash-regex", "-disable-objc-interop"]
    let output = ["-Onone", "-empty-abi-descriptor"]
    let diagnostics = ["-suppress-warnings", "-no-color-diagnostics", "-diagnostic-style", "llvm"]
    let macros = [
      "-load-plugin-executable", installation.macroPlugin + "#ProofsheetMacros",
      "-in-process-plugin-server-path", host + "/libSwiftInProcPluginServer.so",
      "-plugin-path", host + "/plugins",
    ]
    return language + output + diagnostics + ["-I", installation.modules] + macros + installation.sdkFlags
  }
}
