import ProofsheetSupport
import SwiftSyntax

/// The declarations that some previews can reach, found from syntax alone.
///
/// A top-level declaration is reached when reached code names it. A member is reached when its type is, and its name is
/// used where it could mean that member, or may be required by a protocol. So every overload of a used name is compiled, and
/// code means what it would in the whole project. The outcome depends on the sources and the previews, and nothing else.
final class Reach {
  /// A use of a name.
  private enum Mention: Hashable {
    case anywhere(String)
    /// As a member of a value whose type is not known. A private member needs such a use in its own file.
    case dotted(String, in: Module.File? = nil)
    /// Inside the type, or after its name.
    case member(String, of: String)
  }

  private let scope: Scope
  private let modules: [Module]
  private let imported: ImportedNames
  /// The file whose actions, tasks and destinations are compiled too.
  private let wholeFile: Module.File?

  private(set) var selections: [Module.File: Selection] = [:]
  private(set) var usedNames: Set<String> = []
  /// What is known of the reached types, for judging errors.
  private(set) var types: [String: TypeFacts] = [:]
  /// Files with syntax errors that declare a needed name.
  private(set) var brokenFiles: Set<Module.File> = []

  private var mentions: Set<Mention> = []
  private var pending: ArraySlice<Reference> = []
  private var bodies = BodyQueue()
  /// The members of reached types, by the uses that would reach them.
  private var waiting: [Mention: [Reference]] = [:]
  /// The file that supplies each member's signature, where several could.
  private var suppliers: [String: Module.File] = [:]
  private var searchedForeignFiles: Set<Module.File> = []

  /// With `isWhole`, the search gives up as soon as it leaves the previews' own file.
  init(from roots: [Reference], in scope: Scope, imported: ImportedNames, isWhole: Bool) {
    self.scope = scope
    self.imported = imported
    modules = scope.origin.module.closure
    wholeFile = isWhole ? scope.origin : nil
    for root in roots { keep(root) }
    for name in Requirements.unnamedTypes + ["appendInterpolation", "~="] { use(name) }
    while !isWhole || staysInOneFile {
      if let reference = pending.popFirst() {
        follow(reference)
      } else if let (reference, statements, isAffordable) = bodies.next() {
        if isAffordable { read(statements, of: reference) } else { selections[reference.file]?.cut(statements) }
      } else {
        break
      }
    }
  }

  var staysInOneFile: Bool { selections.keys.allSatisfy { $0 == scope.origin || $0.isGenerated } }

  private func keep(_ reference: Reference) {
    let file = reference.file
    let declaration = reference.declaration
    guard declaration.kind != .ignored, selections[file]?.kept.contains(reference.index) != true else { return }
    guard claim(reference) else { return }
    if selections[file] == nil {
      selections[file] = Selection(file.parsed, isWhole: file == wholeFile, ownNames: scope.ownNames(seenFrom: file))
      if file.parsed.tree.hasError { brokenFiles.insert(file) }
      bodies.spend(BodyQueue.costOfFile)
    }
    selections[file]?.kept.insert(reference.index)
    pending.append(reference)
    if let parent = reference.parent { keep(parent) }
  }

  /// False for a member that a nearer file of its module declares too.
  private func claim(_ reference: Reference) -> Bool {
    guard let owner = reference.parent?.declaration, !reference.declaration.isPrivate, !owner.isPrivate,
      reference.declaration.kind != .essential
    else { return true }
    let constraints = owner.content.as(ExtensionDeclSyntax.self)?.constraints ?? ""
    let key = "\(reference.file.module.name) \(owner.path) \(constraints) \(reference.declaration.signature)"
    if suppliers[key] == nil { suppliers[key] = reference.file }
    return suppliers[key] == reference.file
  }

  /// Reaches what a kept declaration names.
  private func follow(_ reference: Reference) {
    let file = reference.file
    let declaration = reference.declaration
    guard let selection = selections[file], !selection.platform.dropped.contains(declaration.item.id) else { return }
    let members = declaration.content.asProtocol((any DeclGroupSyntax).self)?.memberBlock
    let statements = file == scope.origin ? nil : declaration.statements
    read(declaration.content, of: reference, apartFrom: members?.id ?? statements?.id)
    if let statements, !selection.skipped.contains(statements.id) { bodies.add(reference) }
    if declaration.kind == .type { open(type: reference) }
    if declaration.kind == .extension, !declaration.inherited.isEmpty, scope.type(extendedBy: reference) == nil {
      offerMembers(of: [reference])
    }
  }

  private func read(_ code: Syntax, of reference: Reference, apartFrom part: SyntaxIdentifier? = nil) {
    let file = reference.file
    let skipped = selections[file]?.skipped ?? []
    let used = UsedNames(in: code) { $0 == part || skipped.contains($0) }
    bodies.spend(used.size)
    for name in used.free.sorted() {
      for found in scope.declarations(named: name, seenFrom: file) where isWanted(global: found) { keep(found) }
      brokenFiles.formUnion(scope.brokenFiles(hiding: name, seenFrom: file))
    }
    useMembers(used, in: reference)
    for name in used.all.sorted() { use(name) }
  }

  private func useMembers(_ used: UsedNames, in reference: Reference) {
    let file = reference.file
    var dotted = used.dotted
    var ownMembers = used.free
    for (qualifier, name) in used.qualified {
      for module in modules where module.name == qualifier {
        for found in scope.declarations(named: name, in: module, seenFrom: file) { keep(found) }
      }
      if ["self", "Self"].contains(qualifier) {
        ownMembers.insert(name)
      } else if scope.isSurelyType(qualifier, seenFrom: file) {
        note(.member(name, of: qualifier))
      } else {
        dotted.insert(name)
      }
    }
    if scope.hasUnknownSelf(reference.outermost) { dotted.formUnion(ownMembers) }
    for name in dotted.sorted() { for place in [nil, file] { note(.dotted(name, in: place)) } }
    for name in ownMembers.sorted() { for type in reference.declaration.path { note(.member(name, of: type)) } }
  }

  /// An operator is used in nearly every file, so one for the project's types waits until those are reached.
  private func isWanted(global reference: Reference) -> Bool {
    guard let function = reference.declaration.content.as(FunctionDeclSyntax.self), function.isOperator,
      let operand = function.signature.parameterClause.parameters.compactMap(\.type.path.last).first(where: {
        reference.file.module.types.contains($0) && !imported.contains($0) && function.genericParameterClause == nil
      })
    else { return true }
    wait(reference, for: [.anywhere(operand)])
    return false
  }

  private func use(_ name: String) {
    guard usedNames.insert(name).inserted else { return }
    note(.anywhere(name))
    let word = name.hasSuffix(":") ? String(name.dropLast()) : name
    for module in modules {
      let files = module.files(extendingWith: word) + module.files(extending: name).filter(\.scan.addsUnnamed)
      for file in scope.nearestFirst(files) where scope.mayExtendImportedType(file) {
        searchForeignExtensions(in: file)
      }
    }
  }

  private func note(_ mention: Mention) {
    guard mentions.insert(mention).inserted else { return }
    for reference in waiting.removeValue(forKey: mention) ?? [] { keep(reference) }
  }

  private func wait(_ reference: Reference, for wanted: [Mention]) {
    guard !wanted.contains(where: mentions.contains) else { return keep(reference) }
    for mention in wanted { waiting[mention, default: []].append(reference) }
  }

  /// An imported type may be in use without being named, so its added members wait for their own names alone.
  private func searchForeignExtensions(in file: Module.File) {
    guard searchedForeignFiles.insert(file).inserted else { return }
    for reference in scope.foreignExtensions(in: file) {
      let typeName = reference.declaration.path.suffix(1).map(Mention.anywhere)
      if !reference.declaration.inherited.isEmpty, claimConformances(of: reference) {
        let protocols = reference.declaration.inherited.map { signs(ofUsing: $0, seenFrom: file) }
        wait(reference, for: protocols.contains(nil) ? typeName : protocols.flatMap { $0 ?? [] })
      }
      for member in reference.members {
        // `Bundle`'s `url` and `path` are common words, and are never used without their labels.
        let label = file.isGenerated ? member.declaration.firstLabel : nil
        let names = (label.map { [$0 + ":"] } ?? member.declaration.names).map(Mention.anywhere)
        let parameter = member.declaration.content.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters
          .first
        let argument = parameter.flatMap { $0.defaultValue == nil ? $0.type.path.first : nil }
        wait(member, for: names.isEmpty ? argument.flatMap { signs(ofUsing: $0, seenFrom: file) } ?? typeName : names)
      }
    }
    // A missing brace hides the declarations after it.
    if file.parsed.tree.hasError,
      file.scan.members.contains(where: { usedNames.contains($0) && !imported.contains($0) })
    {
      brokenFiles.formUnion(scope.foreignExtensions(in: file).isEmpty ? [file] : [])
    }
  }

  /// Code can use one of the project's types only by its name or by that of a member. Nil for any other type, and for one
  /// whose parents may give it more ways.
  private func signs(ofUsing name: String, seenFrom file: Module.File) -> [Mention]? {
    guard let type = scope.declarations(named: name, seenFrom: file).first, type.declaration.kind == .type else {
      return nil
    }
    let parts = [type] + scope.extensions(of: type, in: modules)
    guard parts.flatMap(\.declaration.inherited).allSatisfy({ Requirements.byParent[$0] != nil }) else { return nil }
    let isProtocol = type.declaration.content.is(ProtocolDeclSyntax.self)
    let members = parts.flatMap(\.members).map(\.declaration).filter {
      isProtocol || $0.isStatic || $0.kind == .essential
    }
    let cases = members.flatMap { $0.content.as(EnumCaseDeclSyntax.self)?.elements.map(\.name.name) ?? [] }
    return ([name] + cases + members.flatMap(\.names)).map(Mention.anywhere)
  }

  private func claimConformances(of reference: Reference) -> Bool {
    let declaration = reference.declaration
    let keys = declaration.inherited.map { "\(reference.file.module.name) \(declaration.path): \($0)" }
    guard keys.allSatisfy({ suppliers[$0] ?? reference.file == reference.file }) else { return false }
    for key in keys { suppliers[key] = reference.file }
    return true
  }

  private func open(type: Reference) {
    let parts = [type] + scope.extensions(of: type, in: modules)
    for part in parts
    where !type.declaration.isEntryPoint && !part.declaration.inherited.isEmpty && claimConformances(of: part) {
      keep(part)
    }
    offerMembers(of: parts)
  }

  /// Takes the declaration and the extensions of one type.
  private func offerMembers(of parts: [Reference]) {
    let facts = TypeFacts(parts, in: scope, imported: imported)
    if let name = parts[0].declaration.names.first { types[name] = facts.merged(with: types[name]) }
    let type = parts[0].declaration.path.last ?? ""
    // An app's entry point is often asked for a constant, and would bring every screen with it.
    let isNamespace = parts[0].declaration.isEntryPoint
    func require(_ name: String) {
      note(.member(name, of: type))
      use(name)
    }
    for name in facts.requiredNames where !isNamespace { require(name) }
    for member in parts.flatMap(\.members)
    where !isNamespace || member.declaration.isStatic || !member.declaration.members.isEmpty {
      let declaration = member.declaration
      let isInstanceProperty = declaration.kind == .storedProperty && !declaration.isStatic
      if facts.mayRequire(declaration) {
        for name in declaration.names { require(name) }
        keep(member)
      } else if member.file == wholeFile || isInstanceProperty && facts.needs(property: declaration) {
        keep(member)
      } else {
        let labels = isInstanceProperty ? declaration.names.map { Mention.anywhere($0 + ":") } : []
        wait(member, for: labels + declaration.names.flatMap { mentions(reaching: $0, of: member, facts: facts) })
      }
    }
  }

  /// In a family of types, a use in any of them may lead to the member.
  private func mentions(reaching name: String, of member: Reference, facts: TypeFacts) -> [Mention] {
    let declaration = member.declaration
    if name.hasSuffix(":") || name.isOperator || facts.hasFamily { return [.anywhere(name)] }
    let type = member.parent?.declaration.path.last ?? ""
    return [.member(name, of: type), .dotted(name, in: declaration.isPrivate ? member.file : nil)]
  }
}

/// One declaration of one file.
struct Reference: Hashable {
  let file: Module.File
  let index: Int

  var declaration: Declaration { file.parsed.declarations[index] }
  var parent: Reference? { declaration.parent.map { Reference(file: file, index: $0) } }
  /// The top-level declaration that it is, or is in.
  var outermost: Reference { parent?.outermost ?? self }
  var members: [Reference] { declaration.members.map { Reference(file: file, index: $0) } }
}
