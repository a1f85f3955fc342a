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

  /// What it took to build a file.
  private struct Recipe: Codable, Equatable {
    var demanded: Set<String> = []
    var omitted: [OmissionSite] = []
  }

  /// Up to this many inputs are first tried as one module.
  private static let mostJoinedInputs = 40
  private static let mostAttempts = 12

  private let compiler: Compiler
  private let chosenRoot: String?
  private let build: PhoneBuild
  private let indices = Mutex<[String: ProjectIndex]>([:])
  private let importedNames = Mutex<(modules: [Data], answers: [String: Bool])>(([], [:]))

  package init(compiler: Compiler, root: String?) throws {
    if let root, !Inputs.isFolder(root) {
      throw ProofsheetError("There is no folder '\(root)'. Give --root the project's folder.")
    }
    (self.compiler, chosenRoot, build) = (compiler, root, PhoneBuild(hasModule: compiler.installation.hasModule))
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

  /// The compiler says which names are unresolved, so a file that stands alone never has the project searched.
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
    for _ in 0..<attempts {
      let excerpts =
        recipe.demanded.isEmpty
        ? []
        : Dependencies(
          of: inputs, in: index(of: root, adding: others), demanded: recipe.demanded, isImported: isImported
        ).excerpts
      var program = Program(inputs: inputs, excerpts: excerpts, omitting: recipe.omitted, build: build)
      if tried.contains(program.texts), let failure {
        // The project has nothing more to offer.
        recipe.omitted += Self.omissions(
          after: failure, inputs: inputs, others: excerpts.map(\.file), isUnderWay: !program.omissions.isEmpty)
        program = Program(inputs: inputs, excerpts: excerpts, omitting: recipe.omitted, build: build)
        if tried.contains(program.texts) { break }
      }
      tried.append(program.texts)
      do {
        let library = try compiler.library(for: program)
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
        let index = index(of: root, adding: others)
        let known = recipe.demanded
        let offers = [error.missingNames, error.mentionedNames].map {
          $0.filter { !known.contains($0) && !index.paths(declaring: $0).isEmpty }
        }
        recipe.demanded.formUnion(offers[0].isEmpty ? offers[1] : offers[0])
      }
    }
    throw failure ?? ProofsheetError("The previews could not be built.")
  }

  /// Leaving out begins only with a name that Proofsheet lacks, so a plain mistake in a file is still an error. In an
  /// input it takes one of Apple's prefixes.
  private static func omissions(
    after failure: CompileFailure, inputs: [ParsedFile], others: [ParsedFile], isUnderWay: Bool
  ) -> [OmissionSite] {
    let unknown = failure.errors.filter { CompileFailure.unknownName(in: $0.message) != nil }
    return (unknown.isEmpty && isUnderWay ? failure.errors : unknown).compactMap { error in
      let input = inputs.first { $0.source.path == error.source.file }
      guard let file = input ?? others.first(where: { $0.source.path == error.source.file }),
        input == nil || error.message.contains(/'(UI|NS|C[A-Z]|AV|UN|SK|PH|LA)[A-Z]|corelibs/)
      else { return nil }
      let cause =
        CompileFailure.unknownName(in: error.message).map { "Proofsheet does not support '\($0)'" }
        ?? "it does not compile here: \(error.message)"
      return OmissionSite(
        source: error.source, column: error.column, content: StableHash(file.source.text.utf8), cause: cause)
    }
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

  /// Whether SwiftUI's modules hold this identifier. It is a guess that saves work: a wrong yes costs one more attempt.
  private func isImported(_ name: String) -> Bool {
    importedNames.withLock { known in
      if known.modules.isEmpty {
        known.modules = ["SwiftUI", "ProofsheetLayout", "ProofsheetDrawing"].compactMap {
          FileManager.default.contents(atPath: "\(compiler.installation.modules)/\($0).swiftmodule")
        }
      }
      let needle = [0] + Array(name.utf8) + [0]
      let answer =
        known.answers[name]
        ?? known.modules.contains { $0.withUnsafeBytes { bytes in bytes.firstOffset(of: needle) != nil } }
      known.answers[name] = answer
      return answer
    }
  }
}

extension UnsafeRawBufferPointer {
  /// Skips from one occurrence of the needle's second byte to the next, which is far quicker than comparing everywhere.
  fileprivate func firstOffset(of needle: [UInt8]) -> Int? {
    guard let start = baseAddress else { return nil }
    var offset = 1
    while offset + needle.count <= count,
      let hit = memchr(start + offset, Int32(needle[1]), count - offset - needle.count + 1)
    {
      offset = UnsafeRawPointer(hit) - start
      if memcmp(start + offset - 1, needle, needle.count) == 0 { return offset - 1 }
      offset += 1
    }
    return nil
  }
}
