import Foundation
import ProofsheetSupport

/// Makes a library of objects. SwiftUI and Foundation stay undefined, and are found in the process that loads it.
struct Linker {
  let installation: Installation

  /// `libraries` are the toolchain's modules that the code imports.
  func link(_ objects: [String], libraries: Set<String>, in work: WorkFolder) throws -> Data {
    let output = work.path + "/previews.so"
    // Without -Bsymbolic, a module with the name of one in the executable would get that one's code.
    let options = ["-shared", "-Bsymbolic", "--eh-frame-hdr", "-rpath", installation.runtime, "-o", output]
    let candidates = possibleStartObjects + objects + possibleFiles(of: libraries.union(["SwiftOnoneSupport"]))
    let inputs = candidates.filter(FileManager.default.fileExists)
    let result = try ChildProcess.run([installation.linker] + options + inputs, timeLimit: Compiler.timeLimit)
    guard result.isSuccess, let library = FileManager.default.contents(atPath: output) else {
      throw ProofsheetError("The previews could not be linked: \(result.output.prefix(Compiler.longestQuote))")
    }
    return library
  }

  /// The object that makes a library's types known to the runtime is in a folder named after the architecture.
  private var possibleStartObjects: [String] {
    FileManager.default.names(in: installation.runtime).map { "\(installation.runtime)/\($0)/swiftrt.o" }
  }

  private func possibleFiles(of modules: Set<String>) -> [String] {
    modules.sorted().flatMap { ["\(installation.runtime)/libswift\($0).so", "\(installation.runtime)/lib\($0).so"] }
  }
}
