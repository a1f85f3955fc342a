import Proofsheet
import ProofsheetSource

/// Finds, without compiling, the previewed files that cannot look different in the working tree and in a base.
@MainActor struct InputComparison {
  /// The texts of the source files that a file's previews need, by their paths from the top.
  private typealias Sources = [String: String]

  let tree: BaseTree
  /// Whether a path is of the command's own output.
  let isOutput: (String) -> Bool

  /// By their paths from the repository's top.
  func unchangedFiles(from old: InputSet, to new: InputSet) throws -> Set<String> {
    let compiler = Compiler(installation: try Installation(), cache: try BuildCache())
    let before = try needs(of: old, compiler: compiler)
    var areResourcesSame: [String: Bool] = [:]
    var unchanged = Set<String>()
    for (file, after) in try needs(of: new, compiler: compiler) where before[file]?.sources == after.sources {
      for folder in after.folders where areResourcesSame[folder] == nil {
        areResourcesSame[folder] = tree.hasSameResources(below: folder, excepted: isOutput)
      }
      if after.folders.allSatisfy({ areResourcesSame[$0] == true }) { unchanged.insert(file) }
    }
    return unchanged
  }

  /// A file that cannot be planned is left out, and so is drawn, which tells why.
  private func needs(of inputs: InputSet, compiler: Compiler) throws -> [String: (sources: Sources, folders: [String])]
  {
    let builders = try inputs.builders(compiler)
    var all: [String: (sources: Sources, folders: [String])] = [:]
    for (file, source) in try inputs.previewed() {
      guard let needs = try? builders[file.arguments.text("--root")]?.needs(of: source) else { continue }
      let sources = Sources(needs.sources.map { (tree.relativePath(of: $0.path), $0.text) }) { first, _ in first }
      all[tree.relativePath(of: file.path)] = (sources, needs.folders)
    }
    return all
  }
}
