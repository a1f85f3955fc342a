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
    let key = StableHash(of: [compiler.fingerprint])
    let known = compiler.cache.data(for: key, kind: .names)
    let list = known ?? Self.list(of: compiler.installation)
    if known == nil { try? compiler.cache.store(list, for: key, kind: .names) }
    all = Set([UInt8](list).split(separator: 0).lazy.map { String(decoding: $0, as: UTF8.self) })
  }

  func contains(_ name: String) -> Bool { all.contains(name) }

  private static func list(of installation: Installation) -> Data {
    let folders = runtimeModules.map { "\(installation.runtime)/\($0).swiftmodule" }
    let paths =
      Installation.ownModules.map { "\(installation.modules)/\($0).swiftmodule" }
      + folders.flatMap { FolderListing.entries(below: $0) }.filter { $0.hasSuffix(".swiftmodule") }
    var names = Set<[UInt8]>()
    for path in paths {
      (try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped))?.withUnsafeBytes {
        collect($0, into: &names)
      }
    }
    return Data(names.joined(separator: [0]))
  }

  /// A compiled module keeps its identifiers as text between zero bytes. Mangled names and the like are passed over.
  private static func collect(_ bytes: UnsafeRawBufferPointer, into names: inout Set<[UInt8]>) {
    let lengths = 2...80
    var start: Int?
    var index = 0
    while index < bytes.count {
      if bytes[index] == 0 {
        if let start, lengths.contains(index - start), bytes[start] != UInt8(ascii: "_") {
          names.insert(Array(bytes[start..<index]))
        }
        start = index + 1
      } else if bytes[index] >= 0x80 || !bytes[index].isWord {
        start = nil
      }
      index += 1
    }
  }
}
