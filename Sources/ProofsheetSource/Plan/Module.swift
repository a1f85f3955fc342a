import Foundation
import ProofsheetSupport

/// A target's files, indexed by what they may declare. A file is parsed when a name first leads to it.
final class Module {
  final class File {
    let source: SourceFile
    let scan: NameScan
    /// What Xcode or SwiftPM would generate. The project's own declarations win over it.
    let isGenerated: Bool
    unowned let module: Module
    private(set) lazy var parsed = ParsedFile(source, build: module.build)

    init(_ source: SourceFile, isGenerated: Bool = false, in module: Module) {
      self.source = source
      self.isGenerated = isGenerated
      self.module = module
      scan = NameScan(source.text)
    }
  }

  let target: Target
  private(set) var files: [File] = []
  private(set) var unreadable: [(path: String, problem: any Error)] = []
  private(set) var types: Set<String> = []
  private(set) var aliases: Set<String> = []
  private(set) var parents: Set<String> = []
  private(set) var members: Set<String> = []
  private(set) var exportedImports: Set<String> = []
  /// The modules of the project that its files import. The planner fills these two in.
  var imported: [Module] = []
  var build = PhoneBuild()

  private var declarers: [String: [File]] = [:]
  private var extenders: [String: [File]] = [:]
  /// The files with extensions, by the names of their members.
  private var memberAdders: [String: [File]] = [:]

  var name: String { target.name }

  init(_ target: Target) {
    self.target = target
    for path in target.sources {
      do { files.append(File(try SourceFile(reading: path), in: self)) } catch { unreadable.append((path, error)) }
    }
    // Nothing says which of the files in no target are tests, so their imports must.
    if target.kind == .loose { files.removeAll { !$0.scan.imports.isDisjoint(with: ["XCTest", "Testing"]) } }
    let generated =
      ManagedClasses.files(for: target.resources) + [AssetSymbols.file(for: target), BundleExtension.file(for: target)]
    files += generated.map { File($0, isGenerated: true, in: self) }
    for file in files {
      types.formUnion(file.scan.types)
      aliases.formUnion(file.scan.aliases)
      parents.formUnion(file.scan.parents)
      members.formUnion(file.scan.members)
      exportedImports.formUnion(file.scan.exportedImports)
      for name in file.scan.topLevel { declarers[name, default: []].append(file) }
      for name in Set(file.scan.extended.joined()) { extenders[name, default: []].append(file) }
      for name in file.scan.added { memberAdders[name, default: []].append(file) }
    }
  }

  func files(declaring name: String) -> [File] { declarers[name] ?? [] }
  func files(extending name: String) -> [File] { extenders[name] ?? [] }
  func files(extendingWith member: String) -> [File] { memberAdders[member] ?? [] }

  /// This module and all that it imports, directly or not, each after its own imports.
  var closure: [Module] {
    var ordered: [Module] = []
    var seen = Set<ObjectIdentifier>()
    func visit(_ module: Module) {
      guard seen.insert(ObjectIdentifier(module)).inserted else { return }
      for other in module.imported { visit(other) }
      ordered.append(module)
    }
    visit(self)
    return ordered
  }
}

extension Module.File: Hashable {
  static func == (a: Module.File, b: Module.File) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  /// The modules of the project whose names it sees: those that it imports, and those that these pass on.
  var visibleModules: [Module] {
    let direct = scan.imports.union(module.exportedImports)
    var visible = module.imported.filter { direct.contains($0.name) }
    var index = 0
    while index < visible.count {
      let passedOn = visible[index].imported.filter { visible[index].exportedImports.contains($0.name) }
      visible += passedOn.filter { other in other !== module && !visible.contains { $0 === other } }
      index += 1
    }
    return visible
  }
}
