import Foundation
import ProofsheetSupport
import Synchronization

/// Runs the compiler's front end and the linker. Calling them directly takes half the time of going through the driver.
package final class Compiler: Sendable {
  private static let timeLimit = 300.0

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
    func attempt() throws -> (isSuccess: Bool, output: String, blamesModules: Bool) {
      let modules = moduleCache
      let command = [installation.frontend, "-frontend"] + arguments + commonFlags + ["-module-cache-path", modules]
      let (isSuccess, output) = try ChildProcess.run(command, timeLimit: Self.timeLimit)
      return (isSuccess, output, !isSuccess && output.contains(modules))
    }
    var result = try attempt()
    // The prepared modules may have been moved or outdated, where we cannot write. The cache's can be made again.
    if result.blamesModules, result.output.contains(installation.preparedModules) {
      usesPreparedModules.store(false, ordering: .relaxed)
      result = try attempt()
    }
    if result.blamesModules {
      try? FileManager.default.removeItem(atPath: cache.moduleCache)
      result = try attempt()
    }
    guard !result.isSuccess else { return [] }
    let errors = Diagnostic.all(in: result.output).filter { $0.line > 0 }
    guard errors.isEmpty else { return errors }
    if let crash = Diagnostic.crash(in: result.output) { return [crash] }
    let summary = result.output.split(separator: "\n").first { !$0.contains(cache.folder) } ?? "it gave no reason"
    throw ProofsheetError("The compiler failed: \(summary.prefix(500))")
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
    return [
      "-parse-as-library", "-Onone", "-swift-version", "5", "-enable-bare-slash-regex", "-disable-objc-interop",
      "-suppress-warnings", "-no-color-diagnostics", "-diagnostic-style", "llvm", "-empty-abi-descriptor",
      "-I", installation.modules, "-load-plugin-executable",
      installation.macroPlugin + "#ProofsheetMacros",
      "-in-process-plugin-server-path", host + "/libSwiftInProcPluginServer.so", "-plugin-path", host + "/plugins",
    ]
  }

  /// SwiftUI and Foundation stay undefined, and are found in the process that loads the library.
  func link(_ objects: [String], libraries: Set<String>, in work: WorkFolder) throws -> Data {
    let runtime = installation.runtime
    let folders = (try? FileManager.default.contentsOfDirectory(atPath: runtime)) ?? []
    let start = folders.map { "\(runtime)/\($0)/swiftrt.o" }
    let shared = libraries.union(["SwiftOnoneSupport"]).sorted().flatMap {
      ["\(runtime)/libswift\($0).so", "\(runtime)/lib\($0).so"]
    }
    let output = work.path + "/previews.so"
    // Without -Bsymbolic, a module with the name of one in the executable would get that one's code.
    let options = [installation.linker, "-shared", "-Bsymbolic", "--eh-frame-hdr", "-rpath", runtime, "-o", output]
    let inputs = (start + objects + shared).filter(FileManager.default.fileExists)
    let result = try ChildProcess.run(options + inputs, timeLimit: Self.timeLimit)
    guard result.isSuccess, let library = FileManager.default.contents(atPath: output) else {
      throw ProofsheetError("The previews could not be linked: \(result.output.prefix(500))")
    }
    return library
  }
}
