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
  /// The file whose actions and destinations are compiled too.
  private let wholeFile: Module.File?
  /// The keys of those that are compiled in other files.
  /// The keys of the actions and destinations to compile. Nil for all.
  private let wanted: Set<String>?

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
  /// Of members and conformances.
  private var suppliers = Suppliers()
  private var searchedForeignFiles: Set<Module.File> = []

  /// With `isWhole`, the search gives up as soon as it leaves the previews' own file.
  init(from roots: [Reference], in scope: Scope, imported: ImportedNames, isWhole: Bool, wanted: Set<String>? = []) {
    self.wanted = wanted
    self.scope = scope
    self.imported = imported
    modules = scope.origin.module.closure
    wholeFile = isWhole ? scope.origin : nil
    for root in roots { keep(root) }
    for name in Requirements.unnamedTypes + Requirements.unnamedFunctions { use(name) }
    while !isWhole || staysInOneFile {
      if let reference = pending.popFirst() {
        follow(reference)
      } else if let body = bodies.next() {
        follow(body)
      } else {
        break
      }
    }
  }

  var staysInOneFile: Bool { selections.keys.allSatisfy { $0 == scope.origin || $0.isGenerated } }

  // MARK: Keeping declarations

  private func keep(_ reference: Reference) {
    let file = reference.file
    let isKept = selections[file]?.kept.contains(reference.index) == true
    guard !isKept, reference.declaration.kind != .ignored, claim(reference) else { return }
    if selections[file] == nil { select(file) }
    selections[file]?.kept.insert(reference.index)
    pending.append(reference)
    if let parent = reference.parent { keep(parent) }
  }

  private func select(_ file: Module.File) {
    selections[file] = Selection(
      file.parsed, isWhole: file == wholeFile, wanted: wanted, ownNames: scope.ownNames(seenFrom: file))
    if file.parsed.tree.hasError { brokenFiles.insert(file) }
    bodies.spend(BodyQueue.costOfFile)
  }

  /// False for a member that a nearer file of its module declares too.
  private func claim(_ reference: Reference) -> Bool {
    let member = reference.declaration
    guard let owner = reference.parent?.declaration else { return true }
    if member.isPrivate || owner.isPrivate || member.kind == .essential { return true }
    let constraints = owner.content.as(ExtensionDeclSyntax.self)?.constraints ?? ""
    let key = "\(reference.file.module.name) \(owner.path) \(constraints) \(member.signature)"
    return suppliers.claim([key], for: reference.file)
  }

  /// False if it adds no conformance, or one that a nearer file of its module adds too.
  private func claimConformances(of reference: Reference) -> Bool {
    let declaration = reference.declaration
    let keys = declaration.inherited.map { "\(reference.file.module.name) \(declaration.path): \($0)" }
    return !keys.isEmpty && suppliers.claim(keys, for: reference.file)
  }

  // MARK: Reading kept code

  /// Reaches what a kept declaration names. Its members, and a body outside the previews' file, wait for their turn.
  private func follow(_ reference: Reference) {
    let file = reference.file
    let declaration = reference.declaration
    guard let selection = selections[file], !selection.platform.dropped.contains(declaration.item.id) else { return }
    let members = declaration.content.asTypeOrExtension?.memberBlock
    let statements = file == scope.origin ? nil : declaration.statements
    read(declaration.content, of: reference, apartFrom: members?.id ?? statements?.id)
    if let statements, !selection.skipped.contains(statements.id) { bodies.add(reference, statements: statements) }
    if declaration.kind == .type { open(type: reference) }
    let addsConformance = declaration.kind == .extension && !declaration.inherited.isEmpty
    if addsConformance, scope.type(extendedBy: reference) == nil { offerMembers(of: [reference]) }
  }

  private func follow(_ body: BodyQueue.Body) {
    if bodies.canAfford(body) {
      read(body.statements, of: body.owner)
    } else {
      selections[body.owner.file]?.cut(body.statements)
    }
  }

  private func read(_ code: Syntax, of reference: Reference, apartFrom part: SyntaxIdentifier? = nil) {
    let file = reference.file
    let skipped = selections[file]?.skipped ?? []
    let used = UsedNames(in: code) { $0 == part || skipped.contains($0) }
    bodies.spend(used.size)
    for name in used.free.sorted() {
      for found in scope.declarations(named: name, seenFrom: file) { keep(global: found) }
      brokenFiles.formUnion(scope.brokenFiles(hiding: name, seenFrom: file))
    }
    useMembers(used, in: reference)
    for name in used.all.sorted() { use(name) }
  }

  /// An operator is used in nearly every file, so one for the project's types waits until those are reached.
  private func keep(global reference: Reference) {
    guard let function = reference.declaration.content.as(FunctionDeclSyntax.self), function.isOperator,
      function.genericParameterClause == nil
    else { return keep(reference) }
    let operandTypes = function.signature.parameterClause.parameters.compactMap(\.type.path.last)
    let ownType = operandTypes.first { reference.file.module.types.contains($0) && !imported.contains($0) }
    guard let ownType else { return keep(reference) }
    wait(reference, for: [.anywhere(ownType)])
  }

  /// Notes each name as a member of the types to which it may belong.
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
    for name in dotted.sorted() {
      note(.dotted(name))
      note(.dotted(name, in: file))
    }
    for name in ownMembers.sorted() {
      for type in reference.declaration.path { note(.member(name, of: type)) }
    }
  }

  // MARK: Uses, and what waits for them

  private func use(_ name: String) {
    guard usedNames.insert(name).inserted else { return }
    note(.anywhere(name))
    for module in modules {
      let addingMember = module.files(extendingWith: name.withoutColon)
      let addingToType = module.files(extending: name).filter(\.scan.addsUnnamed)
      for file in scope.nearestFirst(addingMember + addingToType) where scope.mayExtendImportedType(file) {
        searchForeignExtensions(in: file)
      }
    }
  }

  private func note(_ mention: Mention) {
    guard mentions.insert(mention).inserted else { return }
    for reference in waiting.removeValue(forKey: mention) ?? [] { keep(reference) }
  }

  /// Keeps a declaration as soon as any of the uses is seen, which may be at once.
  private func wait(_ reference: Reference, for wanted: [Mention]) {
    guard !wanted.contains(where: mentions.contains) else { return keep(reference) }
    for mention in wanted { waiting[mention, default: []].append(reference) }
  }

  // MARK: Extensions of imported types

  /// An imported type may be in use without being named, so its added members wait for their own names alone.
  private func searchForeignExtensions(in file: Module.File) {
    guard searchedForeignFiles.insert(file).inserted else { return }
    let extensions = scope.foreignExtensions(in: file)
    for reference in extensions {
      let typeName = reference.declaration.path.suffix(1).map(Mention.anywhere)
      if claimConformances(of: reference) { wait(reference, for: signs(ofConformancesOf: reference) ?? typeName) }
      for member in reference.members { wait(member, for: signs(ofForeignMember: member) ?? typeName) }
    }
    // A missing brace hides the declarations after it.
    guard file.parsed.tree.hasError, extensions.isEmpty else { return }
    let mayHideUsedName = file.scan.members.contains { usedNames.contains($0) && !imported.contains($0) }
    if mayHideUsedName { brokenFiles.insert(file) }
  }

  /// Nil if one of the protocols may be used without a sign.
  private func signs(ofConformancesOf reference: Reference) -> [Mention]? {
    var all: [Mention] = []
    for name in reference.declaration.inherited {
      guard let signs = signs(ofUsing: name, seenFrom: reference.file) else { return nil }
      all += signs
    }
    return all
  }

  /// Its names, or for an initialiser without a label, the signs of its argument's type. Nil if it has neither.
  private func signs(ofForeignMember member: Reference) -> [Mention]? {
    let declaration = member.declaration
    // `Bundle`'s `url` and `path` are common words, and are never used without their labels.
    if member.file.isGenerated, let label = declaration.firstLabel, label.hasPrefix("for") {
      return [.anywhere(label.asLabel)]
    }
    guard declaration.names.isEmpty else { return declaration.names.map(Mention.anywhere) }
    let initializer = declaration.content.as(InitializerDeclSyntax.self)
    guard let parameter = initializer?.signature.parameterClause.parameters.first, parameter.defaultValue == nil else {
      return nil
    }
    return parameter.type.path.first.flatMap { signs(ofUsing: $0, seenFrom: member.file) }
  }

  /// Code can use one of the project's types only by its name or by that of a member. Nil for any other type, and for one
  /// whose parents may give it more ways.
  private func signs(ofUsing name: String, seenFrom file: Module.File) -> [Mention]? {
    guard let type = scope.declarations(named: name, seenFrom: file).first, type.declaration.kind == .type else {
      return nil
    }
    let parts = [type] + scope.extensions(of: type, in: modules)
    guard parts.flatMap(\.declaration.inherited).allSatisfy(Requirements.areKnown) else { return nil }
    let isProtocol = type.declaration.content.is(ProtocolDeclSyntax.self)
    let members = parts.flatMap(\.members).map(\.declaration)
    let needingNoInstance = members.filter { isProtocol || $0.isStatic || $0.kind == .essential }
    let cases = needingNoInstance.flatMap { $0.content.as(EnumCaseDeclSyntax.self)?.elements.map(\.name.name) ?? [] }
    return ([name] + cases + needingNoInstance.flatMap(\.names)).map(Mention.anywhere)
  }

  // MARK: Members of reached types

  /// Keeps a type's conformances, and lets its members be reached.
  private func open(type: Reference) {
    let parts = [type] + scope.extensions(of: type, in: modules)
    if !type.declaration.isEntryPoint {
      for part in parts where claimConformances(of: part) { keep(part) }
    }
    offerMembers(of: parts)
  }

  /// Takes the declaration and the extensions of one type.
  private func offerMembers(of parts: [Reference]) {
    let type = parts[0].declaration
    let facts = TypeFacts(parts, in: scope, imported: imported)
    if let name = type.names.first { types[name] = facts.merged(with: types[name]) }
    var members = parts.flatMap(\.members)
    if type.isEntryPoint {
      // An app's entry point is often asked for a constant, and would bring every screen with it.
      members = members.filter { $0.declaration.isStatic || !$0.declaration.members.isEmpty }
    } else {
      require(facts.requiredNames, of: type)
    }
    for member in members { offer(member, of: type, facts: facts) }
  }

  private func offer(_ member: Reference, of type: Declaration, facts: TypeFacts) {
    let declaration = member.declaration
    if facts.mayRequire(declaration) {
      require(declaration.names, of: type)
      return keep(member)
    }
    let isInstanceProperty = declaration.kind == .storedProperty && !declaration.isStatic
    let isNeededProperty = isInstanceProperty && facts.needs(property: declaration)
    if isNeededProperty || member.file == wholeFile { return keep(member) }
    // The initialiser that the compiler writes has a label for each property.
    let labels = isInstanceProperty ? declaration.names.map { Mention.anywhere($0.asLabel) } : []
    wait(member, for: labels + declaration.names.flatMap { mentions(reaching: $0, of: member, facts: facts) })
  }

  private func require(_ names: [String], of type: Declaration) {
    for name in names {
      note(.member(name, of: type.lastPartOfPath))
      use(name)
    }
  }

  /// In a family of types, a use in any of them may lead to the member.
  private func mentions(reaching name: String, of member: Reference, facts: TypeFacts) -> [Mention] {
    if name.isLabel || name.isOperator || facts.hasFamily { return [.anywhere(name)] }
    let type = member.parent?.declaration.lastPartOfPath ?? ""
    return [.member(name, of: type), .dotted(name, in: member.declaration.isPrivate ? member.file : nil)]
  }
}
