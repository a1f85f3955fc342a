import Foundation
import Synchronization

/// Guesses whether an imported module has a name, by looking for it among the module's identifiers. A wrong guess
/// costs one more attempt to compile.
final class ImportedNames: Sendable {
  private let paths: [String]
  private let known = Mutex<(modules: [Data], answers: [String: Bool])>(([], [:]))

  /// SwiftUI and the modules that it is made of.
  init(swiftUIOf installation: Installation) {
    paths = ["SwiftUI", "ProofsheetLayout", "ProofsheetDrawing"].map { "\(installation.modules)/\($0).swiftmodule" }
  }

  /// The other modules that a file which stands alone is likely to use.
  init(librariesOf installation: Installation) {
    let folders = [
      "Swift", "FoundationEssentials", "Foundation", "FoundationInternationalization", "Dispatch", "_Concurrency",
      "Observation",
    ].map { "\(installation.runtime)/\($0).swiftmodule" }
    paths =
      ["\(installation.modules)/AdaptiveStacks.swiftmodule"]
      + folders.flatMap { folder in
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).filter { $0.hasSuffix(".swiftmodule") }
          .map { "\(folder)/\($0)" }
      }
  }

  func contains(_ name: String) -> Bool {
    known.withLock { known in
      if known.modules.isEmpty {
        known.modules = paths.compactMap { try? Data(contentsOf: URL(filePath: $0), options: .alwaysMapped) }
      }
      let needle = [0] + Array(name.utf8) + [0]
      let answer = known.answers[name] ?? known.modules.contains { $0.withUnsafeBytes { $0.holds(needle) } }
      known.answers[name] = answer
      return answer
    }
  }
}

extension UnsafeRawBufferPointer {
  /// Skips from one occurrence of the needle's second byte to the next, which is far quicker than comparing everywhere.
  fileprivate func holds(_ needle: [UInt8]) -> Bool {
    guard let start = baseAddress else { return false }
    var offset = 1
    while offset + needle.count <= count,
      let hit = memchr(start + offset, Int32(needle[1]), count - offset - needle.count + 1)
    {
      offset = UnsafeRawPointer(hit) - start
      if memcmp(start + offset - 1, needle, needle.count) == 0 { return true }
      offset += 1
    }
    return false
  }
}
