import Foundation
import ProofsheetSupport

@testable import ProofsheetSource

/// The plan for `Card.swift` in a project, made without compiling anything.
struct Planned {
  static let compiler = Result {
    try Compiler(installation: Installation(), cache: BuildCache(folder: Workspace.sharedCache.path + "/proofsheet"))
  }

  let plan: BuildPlan

  init(_ card: String, _ others: [String: String] = [:]) throws {
    let workspace = try Workspace(project: others.merging(["Card.swift": card]) { $1 })
    let path = workspace.folder.path + "/Card.swift"
    plan = try Planner(compiler: Self.compiler.get(), root: nil, inputs: [path]).plan(SourceFile(reading: path))
  }

  var fileNames: [String] { plan.modules.flatMap(\.excerpts).map { FilePath.name(of: $0.source.path) } }

  func excerpt(_ name: String) -> Excerpt? {
    plan.modules.flatMap(\.excerpts).first { FilePath.name(of: $0.source.path) == name }
  }

  /// What the compiler gets of a file. Empty if it gets nothing.
  func code(_ name: String = "Card.swift") -> String {
    excerpt(name).map { $0.edits.applied(to: $0.source.text).text.tidied } ?? ""
  }
}

extension String {
  /// On one line, with single spaces, and with the head of a preview's function cut short.
  var tidied: String {
    split(whereSeparator: \.isWhitespace).joined(separator: " ")
      .replacing(/@MainActor @_cdecl\("\w+"\) public func \w+\(\)/, with: "func preview()")
  }
}
