import ProofsheetSupport
import SwiftSyntax

/// Finds the declarations that a name leads to, for the previews of one file. Where several files of a module declare a
/// name, the one nearest to that file wins.
final class Scope {
  let origin: Module.File
  private let imported: ImportedNames
  private var distances: [Module.File: Int] = [:]
  private var winners: [String: [Reference]] = [:]
  private var visibleModules: [Module.File: [Module]] = [:]
  private var topLevel: [Module.File: [String: [Reference]]] = [:]
  private var mayExtendImported: [Module.File: Bool] = [:]

  init(origin: Module.File, imported: ImportedNames) {
    self.origin = origin
    self.imported = imported
    for module in origin.module.closure {
      let order = FolderListing.sorted(module.files.map(\.source.path), nearestTo: origin.source.path)
      let ranks = Dictionary(order.enumerated().map { ($1, $0) }) { first, _ in first }
      for file in module.files {
        distances[file] = (ranks[file.source.path] ?? 0) + (file.isGenerated ? order.count : 0)
      }
    }
    distances[origin] = -1
  }

  func nearestFirst(_ files: [Module.File]) -> [Module.File] {
    files.sorted { distances[$0, default: 0] < distances[$1, default: 0] }
  }

  private func modules(seenFrom file: Module.File) -> [Module] {
    if visibleModules[file] == nil { visibleModules[file] = file.visibleModules }
    return visibleModules[file] ?? []
  }

  private func declarations(named name: String, in file: Module.File) -> [Reference] {
    if topLevel[file] == nil {
      let references = file.parsed.topLevel.map { Reference(file: file, index: $0) }
      let pairs = references.flatMap { reference in reference.declaration.names.map { ($0, [reference]) } }
      topLevel[file] = Dictionary(pairs, uniquingKeysWith: +)
    }
    return (topLevel[file]?[name] ?? []).filter { $0.declaration.kind != .ignored }
  }

  /// A type of the file's own module hides those of its imports.
  func declarations(named name: String, seenFrom file: Module.File) -> [Reference] {
    let own = declarations(named: name, in: file.module, seenFrom: file)
    guard !own.contains(where: { $0.declaration.kind != .function }) else { return own }
    return own + modules(seenFrom: file).flatMap { declarations(named: name, in: $0, seenFrom: file) }
  }

  func declarations(named name: String, in module: Module, seenFrom file: Module.File) -> [Reference] {
    let files = module.files(declaring: name)
    guard !files.isEmpty else { return [] }
    let privates = files.contains(file) ? declarations(named: name, in: file).filter(\.declaration.isPrivate) : []
    let key = "\(module.name).\(name)"
    if winners[key] == nil { winners[key] = shared(name, in: nearestFirst(files)) }
    let shared = (winners[key] ?? []).filter { module === file.module || isExported($0, to: file) }
    return privates + shared
  }

  private func isExported(_ reference: Reference, to file: Module.File) -> Bool {
    reference.declaration.content.hasModifier("public", "open", "package") || reference.declaration.kind == .operator
      || file.source.text.contains("@testable")
  }

  private func shared(_ name: String, in files: [Module.File]) -> [Reference] {
    var suppliers: [String: Module.File] = [:]
    return files.flatMap { declarations(named: name, in: $0) }.filter { reference in
      let declaration = reference.declaration
      guard !declaration.isPrivate, !(imported.contains(name) && isOfAnotherProgram(reference.file)) else {
        return false
      }
      let key = declaration.kind == .operator ? "operator" : declaration.signature
      if suppliers[key] == nil { suppliers[key] = reference.file }
      return suppliers[key] == reference.file
    }
  }

  /// Files in no target may be several programs. One that repeats a nearer file's type must not hide SwiftUI's names.
  private func isOfAnotherProgram(_ file: Module.File) -> Bool {
    guard file.module.target.kind == .loose, file != origin else { return false }
    let types = file.parsed.topLevel.map { file.parsed.declarations[$0] }.filter { $0.kind == .type && !$0.isPrivate }
    return types.flatMap(\.names).contains { name in
      nearestFirst(file.module.files(declaring: name)).first { !declarations(named: name, in: $0).isEmpty } != file
    }
  }

  /// Whether a name can only mean one of the project's top-level types, and no alias or value.
  func isSurelyType(_ name: String, seenFrom file: Module.File) -> Bool {
    name.isCapitalized && !file.module.aliases.contains(name) && !file.module.members.contains(name)
      && declarations(named: name, seenFrom: file).first?.declaration.kind == .type
  }

  /// Whether an extension's `self` may be of a type that it does not name.
  func hasUnknownSelf(_ reference: Reference) -> Bool {
    guard let extended = reference.declaration.content.as(ExtensionDeclSyntax.self) else { return false }
    let name = reference.declaration.path.last ?? ""
    return extended.genericWhereClause != nil || origin.module.closure.contains { $0.aliases.contains(name) }
  }

  func hasHeirs(_ type: String) -> Bool { origin.module.closure.contains { $0.parents.contains(type) } }

  /// The files in which a syntax error may be why a name is not found.
  func brokenFiles(hiding name: String, seenFrom file: Module.File) -> [Module.File] {
    guard !imported.contains(name), declarations(named: name, seenFrom: file).isEmpty else { return [] }
    return ([file.module] + modules(seenFrom: file)).flatMap { $0.files(declaring: name) }.filter(
      \.parsed.tree.hasError)
  }

  /// The parts of an extended type's name, without a module's name before them.
  private func path(extendedBy reference: Reference) -> [String] {
    let path = reference.declaration.path
    let file = reference.file
    let isQualified =
      path.count > 1 && declarations(named: path[0], seenFrom: file).isEmpty
      && (file.scan.imports.contains(path[0]) || file.module.name == path[0]
        || ["Swift", "Foundation"].contains(path[0]))
    return isQualified ? Array(path.dropFirst()) : path
  }

  /// The project's top-level type that an extension extends, or that holds the one it extends.
  func type(extendedBy reference: Reference) -> Reference? {
    let written = reference.declaration.path
    let path = path(extendedBy: reference)
    guard let name = path.first else { return nil }
    let named = reference.file.module.closure.first { written != path && $0.name == written[0] }
    guard written == path || named != nil else { return nil }
    let found = named.map { declarations(named: name, in: $0, seenFrom: reference.file) }
    return (found ?? declarations(named: name, seenFrom: reference.file)).first { $0.declaration.kind == .type }
  }

  func extensions(of type: Reference, in modules: [Module]) -> [Reference] {
    let outermost = type.outermost
    let isInExtension = outermost.declaration.kind == .extension
    let root = isInExtension ? self.type(extendedBy: outermost) : outermost
    let wanted =
      isInExtension
      ? path(extendedBy: outermost) + type.declaration.path.dropFirst(outermost.declaration.path.count)
      : type.declaration.path
    let files = modules.flatMap { nearestFirst($0.files(extending: wanted.last ?? "")) }
    return files.flatMap(extensions).filter { reference in
      guard path(extendedBy: reference) == wanted, self.type(extendedBy: reference) == root else { return false }
      // A file that has a type of this name itself extends its own.
      return declarations(named: wanted[0], in: reference.file).allSatisfy { $0 == root }
    }
  }

  private func extensions(in file: Module.File) -> [Reference] {
    file.parsed.topLevel.map { Reference(file: file, index: $0) }.filter { $0.declaration.kind == .extension }
  }

  /// Decided without parsing. An alias may stand for an imported type.
  func mayExtendImportedType(_ file: Module.File) -> Bool {
    if let known = mayExtendImported[file] { return known }
    let closure = file.module.closure
    let answer = file.scan.extended.contains { path in
      guard let first = path.first, !closure.contains(where: { $0.aliases.contains(path[path.count - 1]) }) else {
        return true
      }
      // Among the files in no target, a type of that name may belong to another program.
      let isOwn = file.module.target.kind != .loose && !file.module.files(declaring: first).isEmpty
      return !isOwn && path.contains(where: imported.contains)
    }
    mayExtendImported[file] = answer
    return answer
  }

  /// The extensions of imported types and of aliases. Those of types that are missing are of no use.
  func foreignExtensions(in file: Module.File) -> [Reference] {
    extensions(in: file).filter { reference in
      let path = path(extendedBy: reference)
      guard let name = path.first else { return false }
      let isAlias = file.module.closure.contains { $0.aliases.contains(path[path.count - 1]) }
      guard type(extendedBy: reference) == nil else { return isAlias && path.count > 1 }
      return imported.contains(name) || !declarations(named: name, seenFrom: file).isEmpty
    }
  }

  func ownNames(seenFrom file: Module.File) -> OwnNames {
    let attributes = PlatformRewriter.droppedAttributes.filter { name in
      declarations(named: name, seenFrom: file).contains {
        $0.declaration.content.hasAttribute("propertyWrapper", "globalActor", "resultBuilder")
      }
    }
    let qualifiers = file.scan.imports.union(PhoneBuild.standIns).filter { name in
      ([file.module] + modules(seenFrom: file)).contains { $0.types.contains(name) || $0.members.contains(name) }
    }
    return OwnNames(attributes: attributes, qualifiers: qualifiers)
  }
}
