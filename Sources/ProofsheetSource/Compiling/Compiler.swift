import Foundation
import ProofsheetDrawing

/// Compiles a program to a shared library. It calls the front end and the linker itself, which takes half the time of
/// going through the driver.
package struct Compiler: Sendable {
  private static let timeLimit = 300.0

  package let installation: Installation
  let cache: BuildCache

  package init(installation: Installation, cache: BuildCache) {
    (self.installation, self.cache) = (installation, cache)
  }

  /// The library's path. With a name missing, the type checker can take minutes over one body, so a compile that may well
  /// fail `isHasty`: it gives up early on an expression.
  package func library(for program: Program, isHasty: Bool = false) throws -> String {
    var key = StableHash(([installation.fingerprint] + flags).joined(separator: "\0").utf8)
    for text in program.texts { key = key.mixed(StableHash(text.utf8)) }
    if let known = cache.library(for: key) { return known }

    let work = try cache.makeWorkFolder()
    defer { try? FileManager.default.removeItem(atPath: work) }
    let sources = try program.texts.enumerated().map { index, text in
      try AtomicFile.write(Data(text.utf8), to: "\(work)/\(index).swift")
      return "\(work)/\(index).swift"
    }
    func compile() throws -> (isSuccess: Bool, output: String) {
      try ChildProcess.run(
        [installation.frontend, "-frontend", "-c"] + sources + flags + ["-o", "\(work)/previews.o"]
          + (isHasty ? ["-solver-memory-threshold=6000000"] : []),
        timeLimit: Self.timeLimit)
    }
    var result = try compile()
    if !result.isSuccess, result.output.contains(cache.moduleCache) {
      try? FileManager.default.removeItem(atPath: cache.moduleCache)
      result = try compile()
    }
    guard result.isSuccess else {
      throw CompileFailure(output: result.output, files: program.files, missingModules: program.missingModules)
    }

    let link = try ChildProcess.run(
      linking("\(work)/previews.o", imports: program.imports) + ["-o", "\(work)/previews.so"], timeLimit: Self.timeLimit
    )
    guard link.isSuccess, let library = FileManager.default.contents(atPath: "\(work)/previews.so") else {
      throw ProofsheetError("The previews could not be linked: \(link.output.prefix(500))")
    }
    return try cache.store(library, for: key)
  }

  private var flags: [String] {
    let host = installation.toolchain + "/lib/swift/host"
    return [
      "-module-name", "Previews", "-parse-as-library", "-Onone", "-swift-version", "5", "-D", "DEBUG",
      "-enable-bare-slash-regex",
      "-disable-objc-interop", "-suppress-warnings", "-no-color-diagnostics", "-diagnostic-style", "llvm",
      "-empty-abi-descriptor",
      "-I", installation.modules, "-module-cache-path", cache.moduleCache, "-load-plugin-executable",
      installation.macroPlugin + "#ProofsheetMacros",
      "-in-process-plugin-server-path", host + "/libSwiftInProcPluginServer.so", "-plugin-path", host + "/plugins",
    ]
  }

  /// SwiftUI and Foundation stay undefined, and are found in the process that loads the library.
  private func linking(_ object: String, imports: Set<String>) -> [String] {
    let runtime = installation.runtime
    let start = ((try? FileManager.default.contentsOfDirectory(atPath: runtime)) ?? []).map {
      "\(runtime)/\($0)/swiftrt.o"
    }.filter(FileManager.default.fileExists)
    let libraries = imports.union(["SwiftOnoneSupport"]).sorted().flatMap {
      ["\(runtime)/libswift\($0).so", "\(runtime)/lib\($0).so"]
    }
    return [installation.linker, "-shared", "--eh-frame-hdr", "-rpath", runtime] + start + [object]
      + libraries.filter(FileManager.default.fileExists)
  }
}
