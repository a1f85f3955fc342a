import Foundation
import ProofsheetTesting
import Testing

/// A view of one size, known by its identifier.
@MainActor func box(_ id: String, _ width: CGFloat = 60, _ height: CGFloat = 20) -> some View {
  Color.blue.frame(width: width, height: height).accessibilityIdentifier(id)
}

/// The boxes "a" and "b".
struct Pair: View {
  var body: some View {
    box("a")
    box("b")
  }
}

extension Cell {
  func frame(_ name: String) throws -> CGRect { try view(name).frame }
  func has(_ id: String) -> Bool { views.contains { $0.identifier == id } }
  func isColumn(_ a: String = "a", _ b: String = "b") throws -> Bool { try frame(b).minY >= frame(a).maxY }
}

func isClose(_ a: [CGFloat], _ b: [CGFloat], within tolerance: CGFloat = 0.01) -> Bool {
  a.count == b.count && zip(a, b).allSatisfy { abs($0 - $1) <= tolerance }
}

/// A folder that lasts as long as the test that made it.
final class Scratch {
  let path = URL.temporaryDirectory.appending(path: "proofsheet-test-\(UUID())").path

  init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { "\(path)/\(name)" }

  @discardableResult func write(_ text: String, to name: String) throws -> String {
    try Data(text.utf8).write(to: URL(filePath: self[name]))
    return self[name]
  }

  func data(_ name: String) throws -> Data { try Data(contentsOf: URL(filePath: self[name])) }
  func text(_ name: String) throws -> String { String(decoding: try data(name), as: UTF8.self) }
  func names(in folder: String = "") -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: self[folder])) ?? []).sorted()
  }
}

/// A running program: by default the built command, which lies beside the test bundle.
struct Program {
  static let tests = URL(filePath: #filePath).deletingLastPathComponent()
  static let project = tests.deletingLastPathComponent().deletingLastPathComponent()
  static let products = URL(filePath: CommandLine.arguments[0]).deletingLastPathComponent()

  let process = Process()
  let logs: Scratch

  init(_ arguments: [String], executable: String? = nil, environment: [String: String] = [:]) throws {
    logs = try Scratch()
    process.executableURL = executable.map { URL(filePath: $0) } ?? Self.products.appending(path: "proofsheet")
    process.arguments = arguments
    let own = ["XDG_CACHE_HOME": Self.products.appending(path: "test-cache").path, "SNAPSHOT_TESTING_RECORD": ""]
    process.environment = ProcessInfo.processInfo.environment.merging(own) { $1 }.merging(environment) { $1 }
    process.standardOutput = FileHandle(forWritingAtPath: try logs.write("", to: "out"))
    process.standardError = FileHandle(forWritingAtPath: try logs.write("", to: "errors"))
    try process.run()
  }

  var output: String { (try? logs.text("out")) ?? "" }
  var errors: String { (try? logs.text("errors")) ?? "" }
  var status: Int32 { process.terminationStatus }

  @discardableResult
  static func run(_ arguments: [String], executable: String? = nil, environment: [String: String] = [:]) async throws
    -> Program
  {
    let program = try Program(arguments, executable: executable, environment: environment)
    while program.process.isRunning { try await Task.sleep(for: .milliseconds(20)) }
    return program
  }
}
