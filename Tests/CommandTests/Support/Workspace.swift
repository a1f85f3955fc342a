import Foundation
import Testing

/// A folder of its own in which a test runs the built `proofsheet`. It is removed when the test ends.
final class Workspace: Sendable {
  /// The executable is built beside the test bundle.
  private static let products = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent()
  /// Shared by all tests and kept between runs, because filling the compiler's module cache takes seconds.
  static let sharedCache = products.appending(path: "command-tests/cache")

  let folder = products.appending(path: "command-tests/\(UUID().uuidString)")

  /// `files` maps relative paths to their contents.
  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (path, text) in files { try write(Data(text.utf8), to: path) }
  }

  /// Holds `Card.swift`, in which `source` starts on line 2, after the import.
  convenience init(card source: String) throws { try self.init(["Card.swift": "import SwiftUI\n\(source)\n"]) }

  /// Holds `files` in a repository, whose root is where the command stops looking for the rest of a project.
  convenience init(project files: [String: String]) throws {
    try self.init(files)
    try write(Data(), to: ".git/HEAD")
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  func write(_ data: Data, to path: String) throws {
    let file = folder.appending(path: path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
  }

  func read(_ path: String) throws -> Data { try Data(contentsOf: folder.appending(path: path)) }

  /// The names in a folder, hidden ones included; none if there is no such folder.
  func names(in path: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder.appending(path: path).path)) ?? []).sorted()
  }

  /// Runs a command line, which is split at spaces.
  func run(_ line: String, environment: [String: String] = [:]) async throws -> Outcome {
    try await run(line.split(separator: " ").map(String.init), environment: environment)
  }

  func run(_ arguments: [String], environment: [String: String] = [:]) async throws -> Outcome {
    try await withCheckedThrowingContinuation { continuation in
      Self.queue.addOperation { continuation.resume(with: Result { try self.launch(arguments, environment) }) }
    }
  }

  /// All tests start at once, and each run may start a compiler and workers, so only a few run at a time.
  private static let queue = {
    let queue = OperationQueue()
    queue.maxConcurrentOperationCount = min(4, ProcessInfo.processInfo.activeProcessorCount)
    return queue
  }()

  private func launch(_ arguments: [String], _ environment: [String: String]) throws -> Outcome {
    // Files never fill up as pipes do, so nothing needs reading while the command runs.
    let name = ".\(UUID().uuidString)"
    let outputFile = name + "out"
    let logFile = name + "err"
    let process = Process()
    // A command that hangs fails its test with status 124.
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = ["timeout", "120", Self.products.appending(path: "proofsheet").path] + arguments
    process.currentDirectoryURL = folder
    process.environment = ProcessInfo.processInfo.environment
      .merging(["XDG_CACHE_HOME": Self.sharedCache.path]) { $1 }.merging(environment) { $1 }
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = try openEmptyFile(outputFile)
    process.standardError = try openEmptyFile(logFile)
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    ended.wait()
    return Outcome(
      status: process.terminationStatus, output: String(decoding: try read(outputFile), as: UTF8.self),
      log: String(decoding: try read(logFile), as: UTF8.self))
  }

  private func openEmptyFile(_ path: String) throws -> FileHandle {
    try write(Data(), to: path)
    return try FileHandle(forWritingTo: folder.appending(path: path))
  }
}
