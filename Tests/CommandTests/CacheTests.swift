import Foundation
import Testing

struct CacheTests {
  /// A cache of the test's own, which borrows the shared one's compiled modules to save seconds.
  private func privateCache(in workspace: Workspace) throws -> [String: String] {
    let own = workspace.folder.appending(path: "cache/proofsheet")
    let modules = Workspace.sharedCache.appending(path: "proofsheet/modules")
    for folder in [own, modules] {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }
    try FileManager.default.createSymbolicLink(at: own.appending(path: "modules"), withDestinationURL: modules)
    return ["XDG_CACHE_HOME": own.deletingLastPathComponent().path]
  }

  @Test func entryIsReusedUntilItIsDamagedOrTheSourceChanges() async throws {
    let workspace = try Workspace(card: #"#Preview { Text("old") }"#)
    let environment = try privateCache(in: workspace)
    func texts() async throws -> [String] {
      let outcome = try await workspace.run("layout Card.swift --json \(oneCell)", environment: environment)
      outcome.expect(status: 0)
      return try outcome.cells().flatMap(\.texts)
    }
    #expect(try await texts() == ["old"])
    let entry =
      try "cache/proofsheet/" + #require(workspace.names(in: "cache/proofsheet").first { $0.hasSuffix(".so") })
    func inode() throws -> Int {
      let attributes = try FileManager.default.attributesOfItem(atPath: workspace.folder.appending(path: entry).path)
      return try #require(attributes[.systemFileNumber] as? NSNumber).intValue
    }

    let first = try inode()
    let whole = try workspace.read(entry)
    #expect(try await texts() == ["old"])
    #expect(try inode() == first, "A new build would have replaced the file")

    try workspace.write(whole.prefix(whole.count / 2), to: entry)
    #expect(try await texts() == ["old"])
    #expect(try workspace.read(entry).count == whole.count)

    try workspace.write(Data("import SwiftUI\n#Preview { Text(\"new\") }\n".utf8), to: "Card.swift")
    #expect(try await texts() == ["new"])
  }

  @Test func cacheThatIsAFileIsRefused() async throws {
    let workspace = try Workspace(card: "#Preview { Color.red }")
    let file = workspace.folder.path + "/Card.swift"
    try await workspace.run("layout Card.swift", environment: ["XDG_CACHE_HOME": file])
      .expectRefusal("The cache '\(file)/proofsheet' is not a writable folder of your own. Set XDG_CACHE_HOME to one.")
  }
}
