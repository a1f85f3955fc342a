import Foundation
import ProofsheetSupport
import SwiftSyntax

/// Makes the plan for a file's previews. It remembers projects and modules, so the next file costs less.
final class Planner {
  private let compiler: Compiler
  private let chosenRoot: String?
  private let inputs: [String]
  private lazy var imported = ImportedNames(compiler: compiler)
  private var projects: [String: Project] = [:]
  private var modules: [String: Module] = [:]

  init(compiler: Compiler, root: String?, inputs: [String]) {
    self.compiler = compiler
    self.inputs = inputs.map { FilePath.normal($0) }
    chosenRoot = root.map { FilePath.normal($0) }
  }

  func sites(in source: SourceFile) throws -> [PreviewSite] { try previews(in: source).found.map(\.site) }

  private func previews(in source: SourceFile) throws -> (file: Module.File, found: [PreviewSite.Found]) {
    let file = file(source, in: project(of: source.path))
    guard !file.parsed.tree.hasError else { throw CompileFailure(syntaxErrorsIn: [file.parsed], shownAs: source) }
    return (file, PreviewSite.all(in: file.parsed, path: source.path))
  }

  /// `only` picks one of the file's previews, by its place among them.
  func plan(_ source: SourceFile, only: Int? = nil, guarding traps: [SourceLine] = []) throws -> BuildPlan {
    let project = project(of: source.path)
    let (origin, all) = try previews(in: source)
    let previews = only.map { [all[$0]] } ?? all
    let reach = reach(of: previews.map(\.declaration), in: origin, mayBeWhole: only == nil)
    if !reach.brokenFiles.isEmpty {
      throw CompileFailure(syntaxErrorsIn: reach.brokenFiles.map(\.parsed).sorted { $0.source.path < $1.source.path })
    }

    let closure = origin.module.closure
    let used = closure.filter { module in reach.selections.keys.contains { $0.module === module } }
    let writer = ExcerptWriter(
      reach: reach, origin: origin, shownAs: source, previews: previews, modules: used, traps: traps)
    let names = KnownNames(
      imported: imported, types: closure.reduce(into: []) { $0.formUnion($1.types) },
      members: closure.reduce(into: []) { $0.formUnion($1.members) }, modules: Set(closure.map(\.name)),
      facts: reach.types,
      texts: closure.flatMap(\.files).map(\.source.text))
    return BuildPlan(
      modules: used.map {
        BuildPlan.Module(name: $0.name, settings: $0.target.settings, excerpts: writer.excerpts(of: $0))
      },
      names: names, sites: previews.map(\.site), resources: resources(of: origin, in: project, modules: used),
      fontFiles: reach.usedNames.isDisjoint(with: ["custom", "UIFont"]) ? [] : project.fontFiles,
      hasPreviewHelpers: reach.selections.values.contains(where: \.hasPreviewHelper))
  }

  /// What to try when a file's names are not found.
  func advice(for path: String) -> String? {
    let project = project(of: path)
    if let file = modules.values.flatMap(\.unreadable).min(by: { $0.path < $1.path }) { return "note: \(file.problem)" }
    if project.hasUnreadableManifest {
      return "note: SwiftPM cannot read '\(project.root)/Package.swift'. 'swift package dump-package' says why."
    }
    guard project.isAccidental else { return nil }
    return "note: No project was found, so only '\(project.root)' was searched. Give --root the project's folder."
  }

  /// A file that needs no other is compiled whole, so that a mistake anywhere in it is reported.
  private func reach(of previews: [Int], in origin: Module.File, mayBeWhole: Bool) -> Reach {
    let scope = Scope(origin: origin, imported: imported)
    let declarations = origin.parsed.declarations
    func references(_ indices: [Int]) -> [Reference] { indices.map { Reference(file: origin, index: $0) } }
    if mayBeWhole {
      let all = origin.parsed.topLevel.filter { !declarations[$0].isEntryPoint }.flatMap {
        [$0] + declarations[$0].members
      }
      let whole = Reach(from: references(all + previews), in: scope, imported: imported, isWhole: true)
      if whole.staysInOneFile { return whole }
    }
    return Reach(from: references(previews), in: scope, imported: imported, isWhole: false)
  }

  private func resources(of origin: Module.File, in project: Project, modules: [Module]) -> ResourcePlan {
    let target = origin.module.target
    var plan = ResourcePlan(root: project.root, origin: origin.source.path)
    plan.preferred = target.kind == .xcode ? target.resources.map(Self.resourceFolder).uniqued() : []
    plan.info = target.info ?? project.info(nearestTo: origin.source.path)
    for target in modules.map(\.target) where target.kind == .package || target.kind == .checkout {
      plan.modules[Bundle(path: FilePath.absolute(target.folder))?.bundlePath ?? ""] = target.folder
    }
    return plan
  }

  /// A catalog stands for all of its files.
  private static func resourceFolder(_ path: String) -> String {
    FilePath.lineage(of: path).first { $0.hasSuffix(".xcassets") } ?? path
  }

  /// The nearest folder that is the top of a project, or else the file's own.
  private func root(of path: String) -> String {
    let folder = FilePath.folder(of: FilePath.absolute(path))
    return chosenRoot
      ?? FilePath.normal(FilePath.lineage(of: folder).first(where: FolderListing.isProjectRoot) ?? folder)
  }

  private func project(of path: String) -> Project {
    let root = root(of: path)
    if let known = projects[root] { return known }
    // An input that the folder's listing passes over, or that is in no project at all, is still the user's code.
    let own = inputs.filter { self.root(of: $0) == root || !FolderListing.isProjectRoot(self.root(of: $0)) }
    let isAccidental = chosenRoot == nil && !FolderListing.isProjectRoot(root)
    let project = Project(root: root, isAccidental: isAccidental, inputs: own, compiler: compiler)
    projects[root] = project
    return project
  }

  private func file(_ source: SourceFile, in project: Project) -> Module.File {
    let path = FilePath.normal(source.path)
    let module = module(of: project.target(containing: path) ?? project.looseTarget, in: project)
    // Among the files in no target, a test is compiled only for its own previews.
    return module.files.first { $0.source.path == path }
      ?? Module.File(SourceFile(path: path, text: source.text), in: module)
  }

  private func module(of target: Target, in project: Project) -> Module {
    let key = "\(project.root) \(target.folder) \(target.name) \(target.sources.count)"
    if let known = modules[key] { return known }
    let module = Module(target)
    modules[key] = module
    let hasModule = compiler.installation.hasModule
    let named = module.files.reduce(into: Set<String>()) { $0.formUnion($1.scan.imports.union($1.scan.probedModules)) }
    let others = named.sorted().filter { $0 != target.name && !hasModule($0) && !PhoneBuild.standIns.contains($0) }
    let found = others.compactMap(project.target(named:)).map { self.module(of: $0, in: project) }
    // An import under an `#if` that does not hold can close a circle.
    module.imported = found.filter { other in !other.closure.contains { $0 === module } }
    module.build = PhoneBuild(
      settings: target.settings, libraries: named.filter(hasModule), modules: Set(module.imported.map(\.name)))
    return module
  }
}

extension Selection {
  fileprivate var hasPreviewHelper: Bool {
    guard file.source.text.contains("previewDisplayName") else { return false }
    return keptDeclarations.contains { declaration in
      declaration.members.isEmpty && declaration.kind != .preview && declaration.names != ["previews"]
        && UsedNames(in: declaration.content, skipping: skipped.contains).all.contains("previewDisplayName")
    }
  }
}
