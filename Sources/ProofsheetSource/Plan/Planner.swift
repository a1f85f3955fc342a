import Foundation
import ProofsheetSupport

/// Makes the plan for a file's previews.
final class Planner {
  private let compiler: Compiler
  private let store: ProjectStore
  private let namesLengths: Bool
  /// They are read while the project is.
  private let importedNames: Forthcoming<ImportedNames>
  private var imported: ImportedNames { importedNames.value }

  init(compiler: Compiler, root: String?, inputs: [String], namesLengths: Bool = false) {
    self.compiler = compiler
    self.namesLengths = namesLengths
    importedNames = Forthcoming { ImportedNames(compiler: compiler) }
    store = ProjectStore(compiler: compiler, root: root, inputs: inputs)
  }

  func forgetSources() { store.forgetSources() }

  func sites(in source: SourceFile) throws -> [PreviewSite] {
    try previews(in: store.file(source), shownAs: source).map(\.site)
  }

  /// As far as they can be made out, even in a file with a syntax error.
  func presumedSites(in source: SourceFile) -> [PreviewSite] {
    PreviewSite.all(in: store.file(source).parsed, path: source.path).map(\.site)
  }

  func root(of source: SourceFile) -> String { store.project(of: source.path).root }

  func moduleName(of source: SourceFile) -> String? {
    let target = store.file(source).module.target
    return target.kind == .loose ? nil : target.name
  }

  /// `only` picks one of the file's previews, by its place among them.
  func plan(_ source: SourceFile, only: Int? = nil, amendments: Amendments = Amendments()) throws -> BuildPlan {
    let project = store.project(of: source.path)
    let origin = store.file(source)
    var previews = try previews(in: origin, shownAs: source)
    if let only { previews = [previews[only]] }
    let wanted = amendments.wantsAllCode ? nil : amendments.wantedCode
    let reach = reach(of: previews.map(\.declaration), in: origin, mayBeWhole: only == nil, wanted: wanted)
    if !reach.brokenFiles.isEmpty {
      throw CompileFailure(syntaxErrorsIn: reach.brokenFiles.map(\.parsed).sorted { $0.source.path < $1.source.path })
    }

    let closure = origin.module.closure
    let used = closure.filter(Set(reach.selections.keys.map(\.module)).contains)
    let writer = ExcerptWriter(
      reach: reach, origin: origin, shownAs: source, previews: previews, modules: used, traps: amendments.traps,
      namesLengths: namesLengths)
    let modules = used.map {
      BuildPlan.Module(name: $0.name, settings: $0.target.settings, excerpts: writer.excerpts(of: $0))
    }
    let mayUseFonts = !reach.usedNames.isDisjoint(with: ["custom", "UIFont"])
    let hasStatics = reach.selections.contains { !$0.key.isGenerated && $0.value.hasStatics }
    let mayStoreValues = !reach.usedNames.isDisjoint(with: ["UserDefaults", "FileManager", "write"])
    return BuildPlan(
      modules: modules,
      names: KnownNames(in: closure, imported: imported, facts: reach.types),
      sites: previews.map(\.site),
      resources: resources(of: origin, in: project, modules: used),
      fontFiles: mayUseFonts ? project.fontFiles : [],
      hasPreviewHelpers: reach.selections.values.contains(where: \.hasPreviewHelper),
      mayChooseDevice: !reach.usedNames.isDisjoint(with: ["previewDevice", "previewInterfaceOrientation"]),
      hasStatics: hasStatics,
      mayStoreValues: mayStoreValues,
      hasClasses: reach.selections.contains { !$0.key.isGenerated && $0.value.hasClasses },
      mayAffectOtherLibraries: reach.mayAffectOtherLibraries)
  }

  /// What to try when a file's names are not found.
  func advice(for path: String) -> String? {
    let project = store.project(of: path)
    if let problem = store.firstReadingProblem { return "note: \(problem)" }
    if project.hasUnreadableManifest {
      return "note: SwiftPM cannot read '\(project.root)/Package.swift'. 'swift package dump-package' says why."
    }
    guard project.isAccidental else { return nil }
    return "note: No project was found, so only '\(project.root)' was searched. Give --root the project's folder."
  }

  private func previews(in file: Module.File, shownAs source: SourceFile) throws -> [PreviewSite.Found] {
    guard !file.parsed.tree.hasError else { throw CompileFailure(syntaxErrorsIn: [file.parsed], shownAs: source) }
    return PreviewSite.all(in: file.parsed, path: source.path)
  }

  /// A file that needs no other is compiled whole, so that a mistake anywhere in it is reported.
  private func reach(of previews: [Int], in origin: Module.File, mayBeWhole: Bool, wanted: Set<String>?) -> Reach {
    let scope = Scope(origin: origin, imported: imported)
    let roots = previews.map { Reference(file: origin, index: $0) }
    if mayBeWhole {
      let everything = origin.topLevel.filter { !$0.declaration.isEntryPoint }.flatMap { [$0] + $0.members }
      let whole = Reach(from: everything + roots, in: scope, imported: imported, isWhole: true)
      if whole.staysInOneFile { return whole }
    }
    return Reach(from: roots, in: scope, imported: imported, isWhole: false, wanted: wanted)
  }

  private func resources(of origin: Module.File, in project: Project, modules: [Module]) -> ResourcePlan {
    let target = origin.module.target
    var plan = ResourcePlan(root: project.root, origin: origin.source.path)
    if target.kind == .xcode { plan.preferred = target.resources.map(Self.resourceFolder).uniqued() }
    plan.info = target.info ?? project.info(nearestTo: origin.source.path)
    if target.kind != .xcode { plan.accentColorName = project.accentColorName }
    for target in modules.map(\.target) where target.hasOwnBundle {
      let bundle = Bundle(path: FilePath.absolute(target.folder))
      plan.modules[bundle?.bundlePath ?? ""] = target.folder
    }
    return plan
  }

  /// A catalog stands for all of its files.
  private static func resourceFolder(_ path: String) -> String {
    FilePath.lineage(of: path).first { $0.hasSuffix(".xcassets") } ?? path
  }
}

extension Reach {
  /// Code that has these may find a type by its name, or leave something behind in the process.
  private static let processWideNames = [
    "NSClassFromString", "NSKeyedUnarchiver", "_typeByName", "NotificationCenter", "addObserver", "registerClass",
    "setenv", "Thread",
  ]

  /// The runtime has one table of conformances, and never takes a library's out of it.
  fileprivate var mayAffectOtherLibraries: Bool {
    guard usedNames.isDisjoint(with: Self.processWideNames) else { return true }
    let kept = selections.values.flatMap(\.keptDeclarations)
    let ownTypes = Set(kept.filter { $0.kind == .type }.map(\.path))
    return kept.contains { $0.kind == .extension && !$0.inherited.isEmpty && !ownTypes.contains($0.path) }
  }
}

extension Selection {
  /// Whether code other than a preview or a provider's `previews` gives a preview its name.
  fileprivate var hasPreviewHelper: Bool {
    let modifier = "previewDisplayName"
    guard file.source.text.contains(modifier) else { return false }
    return keptDeclarations.contains { declaration in
      let isPreview = declaration.kind == .preview || declaration.names == ["previews"]
      guard !isPreview, declaration.members.isEmpty else { return false }
      return UsedNames(in: declaration.content, skipping: skipped.contains).all.contains(modifier)
    }
  }
}
