import Foundation
import ProofsheetDrawing
import SwiftSyntax

/// The declarations in a project's other files that some inputs need, directly or not.
struct Dependencies {
  /// Methods that the language or Foundation calls, without any code naming them.
  private static let implicitlyCalled: Set<String> = [
    "callAsFunction", "dynamicallyCall", "hash", "encode", "next", "makeIterator", "makeAsyncIterator", "index",
    "distance", "advanced", "format", "parse", "compare", "replaceSubrange", "write",
  ]
  private let inputs: [ParsedFile]
  private let index: ProjectIndex
  /// Names that the compiler could not resolve. They are looked for even if an import has one like them.
  private let demanded: Set<String>
  private let isImported: (String) -> Bool
  private let inputPaths: Set<String>

  private var used = UsedNames()
  /// The top-level names, and the members as "Type.name", that have a declaration, with its file.
  private var declared: [String: String] = [:]
  private var kept: [String: Excerpt] = [:]
  private var keptCount = 0
  /// Types with a conformance that may require methods.
  private var conforming: Set<String> = []

  init(of inputs: [ParsedFile], in index: ProjectIndex, demanded: Set<String>, isImported: @escaping (String) -> Bool) {
    (self.inputs, self.index, self.demanded, self.isImported) = (inputs, index, demanded, isImported)
    inputPaths = Set(inputs.map { URL(filePath: $0.source.path).standardizedFileURL.path })
    for file in inputs {
      kept[file.source.path] = Excerpt(file: file)
      for unit in Excerpt.whole(file).units { keep(unit, in: file) }
    }
    // A member is taken only once its type is known to be in use, so this goes round until nothing is added.
    var (count, candidates) = (-1, [String: [ParsedFile]]())
    while count != keptCount {
      count = keptCount
      for name in used.all.union(demanded).union(declared.keys).sorted() {
        let files = candidates[name] ?? self.files(declaring: name)
        candidates[name] = files
        for file in files { take(name, from: file) }
      }
      for path in kept.keys.sorted() { takeMethods(at: path) }
    }
  }

  /// The inputs first.
  var excerpts: [Excerpt] {
    let own = inputs.map(\.source.path)
    return (own + kept.keys.filter { !own.contains($0) }.sorted()).compactMap { kept[$0] }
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

  private mutating func takeMethods(at path: String) {
    guard let excerpt = kept[path] else { return }
    for (number, method) in excerpt.file.methods.enumerated()
    where excerpt.units.contains(method.unit) && excerpt.methods?.contains(number) == false {
      let unit = excerpt.file.units[method.unit]
      let mayBeRequired = conforming.contains(unit.owner ?? unit.names.first ?? "") && isImported(method.name)
      guard
        used.all.contains(method.name) || demanded.contains(method.name) || mayBeRequired
          || Self.implicitlyCalled.contains(method.name)
          || ["build", "appendL", "appendI"].contains(where: method.name.hasPrefix)
      else { continue }
      kept[path]?.methods?.insert(number)
      use([method.node], in: excerpt.file)
    }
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

  private mutating func keep(_ number: Int, in file: ParsedFile) {
    guard kept[file.source.path, default: Excerpt(file: file)].units.insert(number).inserted else { return }
    let unit = file.units[number]
    for key in keys(of: unit) where !unit.isPrivate { declared[key] = declared[key] ?? file.source.path }
    let type = unit.node.as(CodeBlockItemSyntax.self)?.item.asProtocol((any DeclGroupSyntax).self)
    if type?.inherits(where: { !["View", "ObservableObject", "Identifiable", "Codable"].contains($0) }) == true {
      conforming.insert(unit.owner ?? unit.names.first ?? "")
    }
    if let container = unit.container { keep(container, in: file) }
    use(unit.uses, in: file)
  }

  /// Private declarations are seen only from their own file, so they are taken as soon as code there uses them.
  private mutating func use(_ nodes: [Syntax], in file: ParsedFile) {
    let own = file.names(in: nodes)
    used.add(own)
    keptCount += 1
    for (other, neighbour) in file.units.enumerated()
    where neighbour.isPrivate && neighbour.names.contains(where: own.all.contains) { keep(other, in: file) }
  }
}
