import Foundation
import ProofsheetDrawing
import Synchronization

/// Builds the previews of some inputs, with whatever they need from the project around them.
package final class ProjectBuilder: Sendable {
  package struct Build: Sendable {
    package var library: String
    package var sites: [PreviewSite]
    package var root: String
    package var fontFiles: [String]
    package var warnings: [String]
  }

  package struct Unbuilt: Error {
    package var path: String
    package var reason: String
    package var details: String
  }

  /// Up to this many inputs are first tried as one module.
  private static let mostJoinedInputs = 40
  private static let mostAttempts = 30

  private let compiler: Compiler
  private let chosenRoot: String?
  private let build: PhoneBuild
  private let indices = Mutex<[String: ProjectIndex]>([:])
  private let swiftUI, libraries: ImportedNames

  package init(compiler: Compiler, root: String?) throws {
    if let root, !Inputs.isFolder(root) {
      throw ProofsheetError("There is no folder '\(root)'. Give --root the project's folder.")
    }
    (self.compiler, chosenRoot, build) = (compiler, root, PhoneBuild(hasModule: compiler.installation.hasModule))
    swiftUI = ImportedNames(swiftUIOf: compiler.installation)
    libraries = ImportedNames(librariesOf: compiler.installation)
  }

  /// With several previewed files, those that do not compile are returned and the rest are built.
  package func build(_ paths: [String]) throws -> (builds: [Build], unbuilt: [Unbuilt]) {
    let files = try paths.map(SourceFile.init(reading:))
    let previewed = files.filter { $0.text.contains("Preview") && !Program([$0]).sites.isEmpty }
    guard let first = previewed.first else { return ([], []) }
    if files.count == 1 { return ([try build([first], others: [])], []) }
    if files.count <= Self.mostJoinedInputs, Set(paths.map(root)).count == 1 || previewed.count == 1,
      let joined = try? build(files, others: [], attempts: 1)
    {
      return ([joined], [])
    }
    if previewed.count == 1 { return ([try build([first], others: paths)], []) }

    let results = Mutex([Result<Build, Unbuilt>?](repeating: nil, count: previewed.count))
    DispatchQueue.concurrentPerform(iterations: previewed.count) { number in
      let result = Result { try build([previewed[number]], others: paths) }.mapError {
        Unbuilt(path: previewed[number].path, reason: ($0 as? CompileFailure)?.reason ?? "\($0)", details: "\($0)")
      }
      results.withLock { $0[number] = result }
    }
    var (builds, unbuilt) = ([Build](), [Unbuilt]())
    for result in results.withLock({ $0 }) {
      if case .success(let build) = result {
        builds.append(build)
      } else if case .failure(let failure) = result {
        unbuilt.append(failure)
      }
    }
    return (builds, unbuilt)
  }

  /// A file that stands alone never has the project searched.
  private func build(_ files: [SourceFile], others: [String], attempts: Int = mostAttempts) throws -> Build {
    let (inputs, root) = (files.map { ParsedFile($0, build: build) }, root(of: files[0].path))
    let key = StableHash(
      ([FileManager.default.currentDirectoryPath, root] + files.map(\.path)).joined(separator: "\0").utf8)
    func attempt(_ start: Recipe) throws -> Build {
      let (build, recipe) = try self.build(inputs, root: root, others: others, from: start, attempts: attempts)
      if recipe != start { compiler.cache.store(hint: recipe, for: key) }
      return build
    }
    // A recipe from before the project changed must not be the cause of a failure.
    if let hint: Recipe = compiler.cache.hint(for: key), hint != Recipe(), let build = try? attempt(hint) {
      return build
    }
    return try attempt(Recipe())
  }

  private func build(_ inputs: [ParsedFile], root: String, others: [String], from start: Recipe, attempts: Int) throws
    -> (Build, Recipe)
  {
    var (recipe, tried, failure) = (start, [[String]](), CompileFailure?.none)
    let needsProject = start.needsProject || needsProject(inputs)
    for _ in 0..<attempts {
      let standsAlone = !recipe.needsProject && !needsProject
      let excerpts =
        standsAlone
        ? inputs.map(Excerpt.whole)
        : Dependencies(
          of: inputs, in: index(of: root, adding: others), demanded: recipe.demanded, isImported: swiftUI.contains
        ).excerpts
      var program = Program(excerpts, inputCount: inputs.count, omitting: recipe.omitted)
      if tried.contains(program.texts), let failure {
        let known = recipe.demanded
        recipe.demand(after: failure, of: program, in: index(of: root, adding: others))
        if recipe.demanded != known { continue }
        // The project has nothing more to offer.
        let wasHurried = !standsAlone && !recipe.isPatient && failure.errors.contains(where: \.isTooComplex)
        recipe.omit(after: failure, of: program, in: index(of: root, adding: others))
        program = Program(excerpts, inputCount: inputs.count, omitting: recipe.omitted)
        if tried.contains(program.texts) {
          guard wasHurried else { break }
          recipe.isPatient = true
        }
      }
      tried.append(program.texts)
      do {
        let library = try compiler.library(for: program, isHasty: !standsAlone && !recipe.isPatient)
        let mayUseFonts = program.texts.contains { $0.contains("custom(") || $0.contains("UIFont") }
        let fonts =
          mayUseFonts
          ? entries(of: root).filter { path in [".ttf", ".otf", ".ttc"].contains(where: path.lowercased().hasSuffix) }
          : []
        let warnings = Dictionary(grouping: program.omissions, by: \.source.file).values.map { sites in
          "\(sites[0].source): warning: Code here\(sites.count > 1 ? " and further on" : "") is left out, because \(sites[0].cause)."
        }
        recipe.omitted = program.omissions
        return (
          Build(library: library, sites: program.sites, root: root, fontFiles: fonts, warnings: warnings.sorted()),
          recipe
        )
      } catch let error as CompileFailure {
        failure = error
        recipe.demand(after: error, of: program, in: index(of: root, adding: others))
      }
    }
    if chosenRoot == nil, failure?.missingNames.isEmpty == false, !FolderListing.isProjectRoot(root) {
      failure?.advice = "note: No project was found, so only '\(root)' was searched. Give --root the project's folder."
    }
    throw failure ?? ProofsheetError("The previews could not be built.")
  }

  /// The nearest folder that is the top of a project, or else the file's own.
  private func root(of path: String) -> String {
    if let chosenRoot { return chosenRoot }
    let (folder, here) = (
      URL(filePath: path).standardizedFileURL.deletingLastPathComponent().path, FileManager.default.currentDirectoryPath
    )
    let root =
      sequence(first: folder) { $0 == "/" ? nil : ($0 as NSString).deletingLastPathComponent }.first(
        where: FolderListing.isProjectRoot) ?? folder
    return root == here ? "." : String(root.trimmingPrefix(here + "/"))
  }

  private func entries(of root: String) -> [String] {
    indices.withLock { $0[root]?.entries } ?? FolderListing.entries(below: root)
  }

  private func index(of root: String, adding others: [String]) -> ProjectIndex {
    indices.withLock { indices in
      if let known = indices[root] { return known }
      // Inputs from outside the project are part of the module too, unless they are in projects of their own.
      let outside = others.filter { self.root(of: $0) != root && !FolderListing.isProjectRoot(self.root(of: $0)) }
      let index = ProjectIndex(entries: FolderListing.entries(below: root) + outside, build: build)
      indices[root] = index
      return index
    }
  }

  /// Whether the files use a type that neither they nor their imports have. Compiling them alone would then be a waste,
  /// and the compiler can take minutes over a large body with a missing name.
  private func needsProject(_ inputs: [ParsedFile]) -> Bool {
    let own = inputs.reduce(into: Set<String>()) { $0.formUnion($1.declaredNames) }
    return inputs.contains { file in
      file.seenNames.free.contains {
        $0.first?.isUppercase == true && $0 != "Self" && $0 != "Any" && !own.contains($0) && !swiftUI.contains($0)
          && !libraries.contains($0)
      }
    }
  }
}
