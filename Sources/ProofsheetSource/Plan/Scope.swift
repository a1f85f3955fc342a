import ProofsheetSupport
import SwiftSyntax

/// Finds the declarations that a name leads to, for the previews of one file. Where several files of a module declare a
/// name, the one nearest to that file wins.
final class Scope {
  let origin: Module.File
  private let imported: ImportedNames
  /// Each file's rank within its module.
  private var distances: [Module.File: Int] = [:]

  // Answers that are kept, since the same questions come for every use of a name.
  private var winners: [String: [Reference]] = [:]
  private var visibleModules: [Module.File: [Module]] = [:]
  private var topLevel: [Module.File: [String: [Reference]]] = [:]
  private var mayExtendImported: [Module.File: Bool] = [:]

  init(origin: Module.File, imported: ImportedNames) {
    self.origin = origin
    self.imported = imported
    for module in origin.module.closure {
      let order = FolderListing.sorted(module.files.map(\.source.path), nearestTo: origin.source.path)
      let ranks = Dictionary(zip(order, order.indices)) { first, _ in first }
      for file in module.files {
        let rank = ranks[file.source.path] ?? 0
        // Generated files come after all others.
        distances[file] = file.isGenerated ? rank + order.count : rank
      }
    }
    distances[origin] = .min
  }

  func nearestFirst(_ files: [Module.File]) -> [Module.File] {
    files.sorted { distances[$0, default: 0] < distances[$1, default: 0] }
  }

  // MARK: Top-level names

  private func modules(seenFrom file: Module.File) -> [Module] {
    if let known = visibleModules[file] { return known }
    let modules = file.visibleModules
    visibleModules[file] = modules
    return modules
  }

  private func declarations(named name: String, in file: Module.File) -> [Reference] {
    if let known = topLevel[file] { return known[name] ?? [] }
    var byName: [String: [Reference]] = [:]
    for reference in file.topLevel where reference.declaration.kind != .ignored {
      for name in reference.declaration.names { byName[name, default: []].append(reference) }
    }
    topLevel[file] = byName
    return byName[name] ?? []
  }

  /// A type of the file's own module hides those of its imports, while functions overload each other.
  func declarations(named name: String, seenFrom file: Module.File) -> [Reference] {
    let own = declarations(named: name, in: file.module, seenFrom: file)
    guard own.allSatisfy({ $0.declaration.kind == .function }) else { return own }
    return own + modules(seenFrom: file).flatMap { declarations(named: name, in: $0, seenFrom: file) }
  }

  func declarations(named name: String, in module: Module, seenFrom file: Module.File) -> [Reference] {
    let files = module.files(declaring: name)
    guard !files.isEmpty else { return [] }
    let privates = files.contains(file) ? declarations(named: name, in: file).filter(\.declaration.isPrivate) : []
    let shared = winners(named: name, in: module).filter { module == file.module || isExported($0, to: file) }
    return privates + shared
  }

  private func isExported(_ reference: Reference, to file: Module.File) -> Bool {
    let declaration = reference.declaration
    if declaration.kind == .operator || declaration.content.hasModifier("public", "open", "package") { return true }
    return file.source.text.contains("@testable")
  }

  /// The declarations that all of a module's files see: of each signature, those in the nearest file that has it.
  private func winners(named name: String, in module: Module) -> [Reference] {
    let key = "\(module.name).\(name)"
    if let known = winners[key] { return known }
    var suppliers = Suppliers()
    let candidates = nearestFirst(module.files(declaring: name)).flatMap { declarations(named: name, in: $0) }
    let found = candidates.filter { reference in
      let declaration = reference.declaration
      guard !declaration.isPrivate else { return false }
      if imported.contains(name), isOfAnotherProgram(reference.file) { return false }
      let signature = declaration.kind == .operator ? "operator" : declaration.signature
      return suppliers.claim([signature], for: reference.file)
    }
    winners[key] = found
    return found
  }

  /// Files in no target may be several programs. One that repeats a nearer file's type must not hide SwiftUI's names.
  private func isOfAnotherProgram(_ file: Module.File) -> Bool {
    guard file.module.target.kind == .loose, file != origin else { return false }
    let types = file.topLevel.map(\.declaration).filter { $0.kind == .type && !$0.isPrivate }
    return types.flatMap(\.names).contains { name in
      let declarers = nearestFirst(file.module.files(declaring: name))
      let nearest = declarers.first { !declarations(named: name, in: $0).isEmpty }
      return nearest != file
    }
  }

  /// Whether a name can only mean one of the project's top-level types, and no alias or value.
  func isSurelyType(_ name: String, seenFrom file: Module.File) -> Bool {
    guard name.isCapitalized, !file.module.aliases.contains(name), !file.module.members.contains(name) else {
      return false
    }
    return declarations(named: name, seenFrom: file).first?.declaration.kind == .type
  }

  /// The files in which a syntax error may be why a name is not found.
  func brokenFiles(hiding name: String, seenFrom file: Module.File) -> [Module.File] {
    guard !imported.contains(name), declarations(named: name, seenFrom: file).isEmpty else { return [] }
    let declarers = ([file.module] + modules(seenFrom: file)).flatMap { $0.files(declaring: name) }
    return declarers.filter(\.parsed.tree.hasError)
  }

  func ownNames(seenFrom file: Module.File) -> OwnNames {
    let attributes = PlatformRewriter.droppedAttributes.union([PlatformRewriter.modelAttribute]).filter { name in
      declarations(named: name, seenFrom: file).contains {
        $0.declaration.content.hasAttribute("propertyWrapper", "globalActor", "resultBuilder")
      }
    }
    let modules = [file.module] + modules(seenFrom: file)
    let qualifiers = file.scan.imports.union(PhoneBuild.standIns).filter { name in
      modules.contains { $0.types.contains(name) || $0.members.contains(name) }
    }
    return OwnNames(attributes: attributes, qualifiers: qualifiers)
  }

  // MARK: Extensions

  /// Whether an extension's `self` may be of a type that it does not name.
  func hasUnknownSelf(_ reference: Reference) -> Bool {
    guard let extended = reference.declaration.content.as(ExtensionDeclSyntax.self) else { return false }
    return extended.genericWhereClause != nil || origin.module.mayHaveAlias(named: reference.declaration.lastPartOfPath)
  }

  /// The module's name that stands before an extended type's, if one does.
  private func qualifier(of reference: Reference) -> String? {
    let path = reference.declaration.path
    let file = reference.file
    guard path.count > 1, let first = path.first, declarations(named: first, seenFrom: file).isEmpty else { return nil }
    let isModule = file.scan.imports.contains(first) || [file.module.name, "Swift", "Foundation"].contains(first)
    return isModule ? first : nil
  }

  /// The parts of an extended type's name, without a module's name before them.
  private func path(extendedBy reference: Reference) -> [String] {
    let path = reference.declaration.path
    return qualifier(of: reference) == nil ? path : Array(path.dropFirst())
  }

  /// The project's top-level type that an extension extends, or that holds the one it extends.
  func type(extendedBy reference: Reference) -> Reference? {
    let path = reference.declaration.path
    let file = reference.file
    var found: [Reference] = []
    if let qualifier = qualifier(of: reference) {
      guard let module = file.module.closure.first(where: { $0.name == qualifier }) else { return nil }
      found = declarations(named: path[1], in: module, seenFrom: file)
    } else if let name = path.first {
      found = declarations(named: name, seenFrom: file)
    }
    return found.first { $0.declaration.kind == .type }
  }

  func extensions(of type: Reference, in modules: [Module]) -> [Reference] {
    var root: Reference? = type.outermost
    var wanted = type.declaration.path
    // A type that is declared in an extension goes by the type which that extends.
    if let outer = root, outer.declaration.kind == .extension {
      root = self.type(extendedBy: outer)
      wanted = path(extendedBy: outer) + wanted.dropFirst(outer.declaration.path.count)
    }
    let files = modules.flatMap { nearestFirst($0.files(extending: wanted.last ?? "")) }
    return files.flatMap(extensions).filter { reference in
      guard path(extendedBy: reference) == wanted, self.type(extendedBy: reference) == root else { return false }
      // A file that has a type of this name itself extends its own.
      return declarations(named: wanted[0], in: reference.file).allSatisfy { $0 == root }
    }
  }

  private func extensions(in file: Module.File) -> [Reference] {
    file.topLevel.filter { $0.declaration.kind == .extension }
  }

  /// Decided without parsing.
  func mayExtendImportedType(_ file: Module.File) -> Bool {
    if let known = mayExtendImported[file] { return known }
    let answer = file.scan.extended.contains { mayBeImportedType($0, in: file.module) }
    mayExtendImported[file] = answer
    return answer
  }

  private func mayBeImportedType(_ path: [String], in module: Module) -> Bool {
    guard let first = path.first, let last = path.last else { return true }
    if module.mayHaveAlias(named: last) { return true }
    // Among the files in no target, a type of that name may belong to another program.
    let isOwn = module.target.kind != .loose && !module.files(declaring: first).isEmpty
    return !isOwn && path.contains(where: imported.contains)
  }

  /// The extensions of imported types and of aliases. Those of types that are missing are of no use.
  func foreignExtensions(in file: Module.File) -> [Reference] {
    extensions(in: file).filter { reference in
      let path = path(extendedBy: reference)
      guard let first = path.first, let last = path.last else { return false }
      let beginsWithOwnType = type(extendedBy: reference) != nil
      if beginsWithOwnType { return path.count > 1 && file.module.mayHaveAlias(named: last) }
      return imported.contains(first) || !declarations(named: first, seenFrom: file).isEmpty
    }
  }
}
