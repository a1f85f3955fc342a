import Foundation
import ProofsheetDrawing
import Synchronization

/// Runs the compiler's front end and the linker. Calling them directly takes half the time of going through the driver.
package final class Compiler: Sendable {
  private static let timeLimit = 300.0

  package let installation: Installation
  let cache: BuildCache
  /// Taken once, so that a build has one even if Proofsheet is installed again meanwhile.
  let fingerprint: String
  private let runs = Atomic(0)

  package init(installation: Installation, cache: BuildCache) {
    self.installation = installation
    self.cache = cache
    fingerprint = installation.fingerprint
  }

  /// How often the front end has been run.
  package var runCount: Int { runs.load(ordering: .relaxed) }

  /// The errors, which are none if it succeeded. It throws if it failed without naming a place.
  func run(_ arguments: [String]) throws -> [Diagnostic] {
    runs.add(1, ordering: .relaxed)
    let command = [installation.frontend, "-frontend"] + arguments + commonFlags
    var result = try ChildProcess.run(command, timeLimit: Self.timeLimit)
    if !result.isSuccess, result.output.contains(cache.moduleCache + "/") {
      try? FileManager.default.removeItem(atPath: cache.moduleCache)
      result = try ChildProcess.run(command, timeLimit: Self.timeLimit)
    }
    guard !result.isSuccess else { return [] }
    let errors = Diagnostic.all(in: result.output).filter { $0.line > 0 }
    guard errors.isEmpty else { return errors }
    if let crash = Diagnostic.crash(in: result.output) { return [crash] }
    let summary = result.output.split(separator: "\n").first { !$0.contains(cache.folder) } ?? "it gave no reason"
    throw ProofsheetError("The compiler failed: \(summary.prefix(500))")
  }

  /// Fills an empty cache with the C modules that every compile needs. That takes over a second, which planning can share.
  package func warmUp() {
    guard !FileManager.default.fileExists(atPath: cache.moduleCache), let work = try? WorkFolder(in: cache),
      let file = try? work.write(Data("import SwiftUI\n".utf8), named: "Empty.swift")
    else { return }
    _ = try? run(["-typecheck", file])
  }

  private var commonFlags: [String] {
    let host = installation.toolchain + "/lib/swift/host"
    return [
      "-parse-as-library", "-Onone", "-swift-version", "5", "-enable-bare-slash-regex", "-disable-objc-interop",
      "-suppress-warnings", "-no-color-diagnostics", "-diagnostic-style", "llvm", "-empty-abi-descriptor",
      "-I", installation.modules, "-module-cache-path", cache.moduleCache, "-load-plugin-executable",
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
