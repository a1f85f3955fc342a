import ProofsheetSupport

/// Finds the project and the module of a file. It reads each of them once, so the next file costs less.
final class ProjectStore {
  private let compiler: Compiler
  private let chosenRoot: String?
  private let inputs: [String]
  private var projects: [String: Project] = [:]
  private var modules: [String: Module] = [:]

  init(compiler: Compiler, root: String?, inputs: [String]) {
    self.compiler = compiler
    self.inputs = inputs.map { FilePath.normal($0) }
    chosenRoot = root.map { FilePath.normal($0) }
  }

  /// Why the first of the files that could not be read could not be.
  var firstReadingProblem: (any Error)? { modules.values.flatMap(\.unreadable).min { $0.path < $1.path }?.problem }

  func forgetSources() {
    modules = [:]
    for project in projects.values { project.forgetPackages() }
  }

  func project(of path: String) -> Project {
    let root = root(of: path)
    if let known = projects[root] { return known }
    // An input that the folder's listing passes over, or that is in no project at all, is still the user's code.
    let own = inputs.filter { input in
      let home = self.root(of: input)
      return home == root || !FolderListing.isProjectRoot(home)
    }
    let isAccidental = chosenRoot == nil && !FolderListing.isProjectRoot(root)
    let project = Project(root: root, isAccidental: isAccidental, inputs: own, compiler: compiler)
    projects[root] = project
    return project
  }

  /// The file in its module, all of whose imports are filled in.
  func file(_ source: SourceFile) -> Module.File {
    let project = project(of: source.path)
    let path = FilePath.normal(source.path)
    let module = module(of: project.target(containing: path) ?? project.looseTarget, in: project)
    if let listed = module.files.first(where: { $0.source.path == path }) { return listed }
    // Among the files in no target, a test is compiled only for its own previews.
    return Module.File(SourceFile(path: path, text: source.text), in: module)
  }

  /// The nearest folder that is the top of a project, or else the file's own.
  private func root(of path: String) -> String {
    if let chosenRoot { return chosenRoot }
    let folder = FilePath.folder(of: FilePath.absolute(path))
    return FilePath.normal(FilePath.lineage(of: folder).first(where: FolderListing.isProjectRoot) ?? folder)
  }

  private func module(of target: Target, in project: Project) -> Module {
    let key = "\(project.root) \(target.folder) \(target.name) \(target.sources.count)"
    if let known = modules[key] { return known }
    let module = Module(target)
    modules[key] = module

    let named = Set(module.files.flatMap { $0.scan.imports.union($0.scan.probedModules) })
    let libraries = named.filter(compiler.installation.hasModule)
    let others = named.subtracting(libraries).subtracting(PhoneBuild.standIns).subtracting([target.name])
    let found = others.sorted().compactMap(project.target(named:)).map { self.module(of: $0, in: project) }
    // An import under an `#if` that does not hold can close a circle.
    module.imported = found.filter { $0 != module && !$0.currentDependencies().contains(module) }
    module.build = PhoneBuild(
      settings: target.settings, libraries: libraries, modules: Set(module.imported.map(\.name)))
    return module
  }
}
