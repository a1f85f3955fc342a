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
  let namesLengths: Bool

  func excerpts(of module: Module) -> [Excerpt] {
    let own = reach.selections.filter { $0.key.module == module }
    let ordered = own.sorted { $0.key.source.path < $1.key.source.path }
    var excerpts = ordered.map { file, selection in excerpt(of: file, selection) }
    // Swift shows every file the extensions of the modules that any file imports, and the importer may not be reached.
    let shown = Set(own.keys.flatMap(\.visibleModules).map(\.name))
    let others = module.dependencies.filter { !shown.contains($0.name) && modules.contains($0) }
    if !others.isEmpty { excerpts.append(Excerpt(importing: others.map(\.name))) }
    return excerpts
  }

  private func excerpt(of file: Module.File, _ selection: Selection) -> Excerpt {
    Excerpt(
      source: file == origin ? shownAs : file.source,
      tree: file.parsed.tree,
      role: role(of: file),
      edits: edits(of: file, selection),
      header: header(of: file, selection),
      libraries: selection.platform.libraries,
      missingModules: missingModules(of: file, selection),
      partialModules: selection.platform.partialModules,
      bodies: selection.keptDeclarations.flatMap(\.bodies),
      cutBodies: selection.cutBodies,
      removed: selection.skipped.union(selection.unkeptDeclarations.map(\.item.id)))
  }

  private func role(of file: Module.File) -> Excerpt.Role {
    if file == origin { return .previewed }
    return file.isGenerated || file.module.target.kind == .checkout ? .foreign : .other
  }

  private func edits(of file: Module.File, _ selection: Selection) -> Edits {
    var edits = selection.edits
    let readsEnvironment = !reach.usedNames.isDisjoint(with: ["Environment", "EnvironmentObject"])
    if readsEnvironment { DefaultModels.declare(in: selection, edits: &edits) }
    let fileID = "\(file.module.name)/\(FilePath.name(of: file.source.path))"
    let trapLines = Set(traps.filter { $0.file == fileID }.map(\.line))
    TrapGuards.add(onLines: trapLines, of: file.parsed, to: &edits)
    if namesLengths { edits.add(LengthNamer(file.parsed.tree).edits) }
    if file == origin { PreviewRewriter.rewrite(previews, in: file.parsed, edits: &edits) }
    if !reach.staysInOneFile {
      for declaration in selection.keptDeclarations { Self.hideOpaqueType(of: declaration, edits: &edits) }
    }
    return edits
  }

  private func header(of file: Module.File, _ selection: Selection) -> String {
    let libraries = selection.platform.libraries.union(["SwiftUI"]).sorted().map { "import \($0)" }
    let own = file.visibleModules.filter(modules.contains).map { module in
      let attributes = selection.platform.importAttributes[module.name] ?? ""
      return "\(attributes)import \(module.name)"
    }
    return (libraries + own).joined(separator: "; ")
  }

  /// Apart from its own imports, a file gets names from those that other files pass on, and from a bridging header.
  private func missingModules(of file: Module.File, _ selection: Selection) -> [String] {
    var missing = selection.platform.missingModules
    for module in [file.module] + file.visibleModules {
      missing += module.exportedImports.sorted().filter(module.build.isMissing)
    }
    if file.module.target.settings.hasBridgingHeader { missing.append("the bridging header") }
    return missing.uniqued()
  }

  /// `dynamic` keeps the compiler from carrying the type behind `some` into other files, whose objects are kept apart.
  private static func hideOpaqueType(of declaration: Declaration, edits: inout Edits) {
    let content = declaration.content
    guard declaration.kind != .storedProperty, content.resultType?.isOpaque == true else { return }
    let keyword =
      content.as(FunctionDeclSyntax.self)?.funcKeyword ?? content.as(VariableDeclSyntax.self)?.bindingSpecifier
    if let keyword, !content.hasModifier("dynamic") { edits.insert("dynamic ", before: keyword) }
  }
}

extension Excerpt {
  /// A file with nothing but imports.
  fileprivate init(importing modules: [String]) {
    self.init(
      source: SourceFile(path: "imports", text: ""), tree: SourceFileSyntax(statements: []), role: .foreign,
      header: modules.map { "import \($0)" }.joined(separator: "; "))
  }
}
