import ProofsheetSupport
import SwiftSyntax

/// Turns what the previews reach into the files that are compiled.
struct ExcerptWriter {
  let reach: Reach
  let origin: Module.File
  /// The previewed file under the name that the user gave it.
  let shownAs: SourceFile
  let previews: [PreviewSite.Found]
  /// Those of which something is reached, each after its imports.
  let modules: [Module]
  /// The lines whose traps are disarmed. A file goes by its module and its name.
  let traps: [SourceLine]

  func excerpts(of module: Module) -> [Excerpt] {
    let selections = reach.selections.filter { $0.key.module === module }.sorted {
      $0.key.source.path < $1.key.source.path
    }
    var excerpts = selections.map { excerpt(of: $0, selection: $1) }
    // Swift shows every file the extensions of the modules that any file imports, and the importer may not be reached.
    let shown = Set(selections.flatMap(\.key.visibleModules).map(\.name))
    let others = module.closure.dropLast().filter { other in
      !shown.contains(other.name) && modules.contains { $0 === other }
    }
    if !others.isEmpty { excerpts.append(Excerpt(importing: others.map(\.name))) }
    return excerpts
  }

  private func excerpt(of file: Module.File, selection: Selection) -> Excerpt {
    var edits = selection.edits
    let declarations = selection.keptDeclarations
    if !reach.usedNames.isDisjoint(with: ["Environment", "EnvironmentObject"]) {
      DefaultModels.declare(in: selection, edits: &edits)
    }
    let name = "\(file.module.name)/\(FilePath.name(of: file.source.path))"
    TrapGuards.add(onLines: Set(traps.filter { $0.file == name }.map(\.line)), of: file.parsed, to: &edits)
    if file == origin { PreviewRewriter.rewrite(previews, in: file.parsed, edits: &edits) }
    if !reach.staysInOneFile {
      for declaration in declarations { Self.hideOpaqueType(of: declaration, edits: &edits) }
    }
    let unkept = file.parsed.declarations.enumerated().filter { !selection.kept.contains($0.offset) }.map(
      \.element.item.id)
    let isForeign = file.isGenerated || file.module.target.kind == .checkout
    let passedOn = ([file.module] + file.visibleModules).flatMap {
      $0.exportedImports.sorted().filter($0.build.isMissing)
    }
    let bridged = file.module.target.settings.hasBridgingHeader ? ["the bridging header"] : []
    return Excerpt(
      source: file == origin ? shownAs : file.source, tree: file.parsed.tree,
      role: file == origin ? .previewed : isForeign ? .foreign : .other, edits: edits,
      header: header(of: file, selection),
      libraries: selection.platform.libraries,
      missingModules: (selection.platform.missingModules + passedOn + bridged).uniqued(),
      partialModules: selection.platform.partialModules, bodies: declarations.flatMap(Self.bodies),
      cutBodies: selection.cutBodies,
      removed: selection.skipped.union(unkept))
  }

  private func header(of file: Module.File, _ selection: Selection) -> String {
    let visible = file.visibleModules.filter { module in modules.contains { $0 === module } }
    let libraries = selection.platform.libraries.union(["SwiftUI"]).sorted().map { "import \($0)" }
    let own = visible.map { "\(selection.platform.importAttributes[$0.name] ?? "")import \($0.name)" }
    return (libraries + own).joined(separator: "; ")
  }

  /// `dynamic` keeps the compiler from carrying the type behind `some` into other files, whose objects are kept apart.
  private static func hideOpaqueType(of declaration: Declaration, edits: inout Edits) {
    let content = declaration.content
    guard declaration.kind != .storedProperty, content.resultType?.isOpaque == true, !content.hasModifier("dynamic"),
      let keyword = content.as(FunctionDeclSyntax.self)?.funcKeyword
        ?? content.as(VariableDeclSyntax.self)?.bindingSpecifier
    else { return }
    edits.wrap(keyword, in: "dynamic ", "")
  }

  /// Observers are not among them, since what they use changes how their property is set.
  private static func bodies(of declaration: Declaration) -> [Range<Int>] {
    let content = declaration.content
    if declaration.kind == .preview {
      let macro = content.asProtocol((any FreestandingMacroExpansionSyntax).self)
      return macro?.trailingClosure.map { [$0.offsets] } ?? []
    }
    if let body = content.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body { return [body.offsets] }
    guard declaration.kind != .storedProperty else {
      // With its type written, a value that a closure makes is no concern of other files.
      let binding = content.as(VariableDeclSyntax.self)?.bindings.first
      let maker = binding?.initializer?.value.as(FunctionCallExprSyntax.self)?.calledExpression.as(
        ClosureExprSyntax.self)
      return maker.flatMap { content.resultType?.isOpaque == false && $0.signature == nil ? [$0.offsets] : nil } ?? []
    }
    let block =
      content.as(SubscriptDeclSyntax.self)?.accessorBlock
      ?? content.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock
    guard let block else { return [] }
    guard case .accessors(let accessors) = block.accessors else { return [block.offsets] }
    return accessors.compactMap(\.body?.offsets)
  }
}

extension Excerpt {
  fileprivate init(importing modules: [String]) {
    self.init(
      source: SourceFile(path: "imports", text: ""), tree: SourceFileSyntax(statements: []), role: .foreign,
      edits: Edits(),
      header: modules.map { "import \($0)" }.joined(separator: "; "), libraries: [], missingModules: [],
      partialModules: [], bodies: [], removed: [])
  }
}
