import Foundation
import ProofsheetSupport

/// Every identifier in the modules that users' code can import, private ones and parameters' names included. So a name
/// that is not here is surely missing, while one that is here may be missing all the same.
struct ImportedNames: Sendable {
  private static let runtimeModules = [
    "Swift", "_Concurrency", "_StringProcessing", "RegexBuilder", "Synchronization", "Observation", "Dispatch",
    "Foundation", "FoundationEssentials", "FoundationInternationalization", "Glibc",
  ]

  let all: Set<String>

  init(compiler: Compiler) {
    let list = compiler.cache.data(for: StableHash(of: [compiler.fingerprint]), kind: .names) {
      Self.list(of: compiler.installation)
    }
    all = Set([UInt8](list ?? Data()).split(separator: 0).lazy.map { String(decoding: $0, as: UTF8.self) })
  }

  func contains(_ name: String) -> Bool { all.contains(name) }

  /// The names, with a zero byte between each two.
  private static func list(of installation: Installation) -> Data {
    let own = Installation.ownModules.map { "\(installation.modules)/\($0).swiftmodule" }
    let runtimeFiles = runtimeModules.flatMap {
      FolderListing.entries(below: "\(installation.runtime)/\($0).swiftmodule")
    }
    var names = Set<[UInt8]>()
    for path in own + runtimeFiles.filter({ $0.hasSuffix(".swiftmodule") }) {
      CompiledModule(at: path)?.addIdentifiers(to: &names)
    }
    return Data(names.joined(separator: [0]))
  }
}

/// A `.swiftmodule` file, mapped into memory. It keeps its identifiers as text between zero bytes.
private struct CompiledModule {
  /// What is shorter or longer is likely to be other data, or a mangled name.
  private static let identifierLengths = 2...80

  private let contents: Data

  init?(at path: String) {
    guard let contents = try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped) else { return nil }
    self.contents = contents
  }

  /// Those that begin with an underscore are passed over.
  func addIdentifiers(to names: inout Set<[UInt8]>) {
    contents.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
      // Where the text since the last zero began. Nil once it has a byte that no identifier has.
      var start: Int?
      var index = 0
      while index < bytes.count {
        let byte = bytes[index]
        if byte == 0 {
          if let start, Self.identifierLengths.contains(index - start), bytes[start] != .underscore {
            names.insert(Array(bytes[start..<index]))
          }
          start = index + 1
        } else if start != nil, !byte.isASCIIWord {
          start = nil
        }
        index += 1
      }
    }
  }
}
