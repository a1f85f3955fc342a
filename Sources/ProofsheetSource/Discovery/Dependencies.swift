import Foundation
import ProofsheetDrawing

/// The declarations in a project's other files that some inputs need, directly or not.
struct Dependencies {
  private let inputs: [ParsedFile]
  private let index: ProjectIndex
  /// Names that the compiler could not resolve. They are looked for even if an import has one like them.
  private let demanded: Set<String>
  private let isImported: (String) -> Bool
  private let inputPaths: Set<String>

  private var used = UsedNames()
  /// The top-level names, and the members as "Type.name", that have a declaration, with its file.
  private var declared: [String: String] = [:]
  private var kept: [String: Set<Int>] = [:]

  init(of inputs: [ParsedFile], in index: ProjectIndex, demanded: Set<String>, isImported: @escaping (String) -> Bool) {
    (self.inputs, self.index, self.demanded, self.isImported) = (inputs, index, demanded, isImported)
    inputPaths = Set(inputs.map { URL(filePath: $0.source.path).standardizedFileURL.path })
    for file in inputs {
      for unit in file.units where !unit.isEntryPoint { record(unit, in: file) }
    }
    // A member is taken only once its type is known to be in use, so this goes round until nothing is added.
    var (count, candidates) = (-1, [String: [ParsedFile]]())
    while count != kept.values.reduce(0, { $0 + $1.count }) {
      count = kept.values.reduce(0) { $0 + $1.count }
      for name in used.all.union(demanded).union(declared.keys).sorted() {
        let files = candidates[name] ?? self.files(declaring: name)
        candidates[name] = files
        for file in files { take(name, from: file) }
      }
    }
  }

  var excerpts: [(file: ParsedFile, kept: Set<Int>)] {
    kept.keys.sorted().compactMap { path in index.file(at: path).map { ($0, kept[path] ?? []) } }
  }

  /// Nearest first.
  private func files(declaring name: String) -> [ParsedFile] {
    let paths = index.paths(declaring: name).filter { !inputPaths.contains(URL(filePath: $0).standardizedFileURL.path) }
    let sorted =
      FolderListing.sorted(paths.filter { $0 != AssetSymbols.path }, nearestTo: inputs[0].source.path)
      + paths.filter { $0 == AssetSymbols.path }
    return sorted.prefix(60).compactMap(index.file)
  }

  private func keys(of unit: ParsedFile.Unit) -> [String] {
    guard let owner = unit.owner else { return unit.names }
    // Overloads may lie in different files, so a function is told apart by what comes before its body.
    let head =
      unit.container == nil || unit.isUnnamed || unit.node.trimmedDescription.contains("func ")
      ? unit.node.trimmedDescription.prefix { $0 != "{" }.filter { !$0.isWhitespace } : ""
    return ["\(owner).\(unit.scope).\(unit.names.first ?? "").\(head)"]
  }

  private mutating func record(_ unit: ParsedFile.Unit, in file: ParsedFile) {
    used.add(unit.uses)
    for key in keys(of: unit) where !unit.isPrivate { declared[key] = declared[key] ?? file.source.path }
  }

  private mutating func take(_ name: String, from file: ParsedFile) {
    for (number, unit) in file.units.enumerated()
    where !unit.isPrivate && (!unit.isEntryPoint || demanded.contains(name)) && isWanted(unit, for: name) {
      if keys(of: unit).allSatisfy({ declared[$0] ?? file.source.path == file.source.path }) { keep(number, in: file) }
    }
  }

  private func isWanted(_ unit: ParsedFile.Unit, for name: String) -> Bool {
    guard let owner = unit.owner else {
      return unit.names.contains(name) && (demanded.contains(name) || used.free.contains(name) && !isImported(name))
    }
    // What extends the project's own type may meet a requirement without being named anywhere.
    if declared[owner] != nil {
      return owner == name && (unit.isUnnamed || unit.names.contains("body")) || unit.names.contains(name)
    }
    guard index.paths(declaring: owner).isEmpty || isImported(owner) || !isDeclaredInProject(owner) else {
      return false
    }
    if unit.names.contains(name) { return demanded.contains(name) || !isImported(name) }
    return owner == name && unit.isUnnamed && demanded.contains(owner)
  }

  private func isDeclaredInProject(_ type: String) -> Bool {
    files(declaring: type).contains { $0.units.contains { $0.owner == nil && $0.names.contains(type) } }
  }

  /// Private declarations are seen only from their own file, so they are taken as soon as a unit there uses them.
  private mutating func keep(_ number: Int, in file: ParsedFile) {
    guard kept[file.source.path, default: []].insert(number).inserted else { return }
    let unit = file.units[number]
    record(unit, in: file)
    if let container = unit.container { keep(container, in: file) }
    var own = UsedNames()
    own.add(unit.uses)
    for (other, neighbour) in file.units.enumerated()
    where neighbour.isPrivate && neighbour.names.contains(where: own.all.contains) { keep(other, in: file) }
  }
}
