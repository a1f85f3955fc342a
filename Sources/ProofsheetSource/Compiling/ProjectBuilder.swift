import Foundation
import ProofsheetSupport
import Synchronization

/// Builds the previews of some inputs. Each file is built on its own, with what it needs of its project, so no other
/// input can change its pictures.
package final class ProjectBuilder: Sendable {
  package struct Build: Codable, Equatable, Sendable {
    package var library: String
    package var resources: ResourcePlan
    /// The project's fonts, if the previews may use them.
    package var fontFiles: [String]
    /// Whether a view that is no provider gives previews their names.
    package var hasPreviewHelpers: Bool
    package var mayChooseDevice: Bool
    /// Whether a run could leave something to the next in a static value, or else in defaults or files.
    package var hasStatics: Bool
    package var mayStoreValues: Bool
    /// Whether the code declares a class or an actor.
    package var hasClasses: Bool
    /// Whether loading it could change what another library does in the same process.
    package var mayAffectOtherLibraries: Bool
    /// The major number of the oldest iOS on which all its modules run, if any of them says.
    package var deploymentTarget: Int?
  }

  package struct Unbuilt: Sendable {
    package var path: String
    /// Empty if a syntax error hides them.
    package var sites: [PreviewSite]
    /// On one line.
    package var reason: String
    package var details: String
  }

  /// What became of one file's previews, in their order.
  package struct Outcome: Sendable {
    package var built: [(site: PreviewSite, build: Build)] = []
    package var unbuilt: [Unbuilt] = []

    package static let empty = Outcome()
  }

  private let compiler: Compiler
  private let planner: Mutex<Planner>

  /// `inputs` are all the files of the run, of which only some may be built. With `namesLengths`, paddings, gaps and
  /// radii know the constants that they come from.
  package init(compiler: Compiler, root: String?, inputs: [String], namesLengths: Bool = false) throws {
    if let root, !Inputs.isFolder(root) {
      throw ProofsheetError("There is no folder '\(root)'. Give --root the project's folder.")
    }
    self.compiler = compiler
    planner = Mutex(Planner(compiler: compiler, root: root, inputs: inputs, namesLengths: namesLengths))
  }

  /// Has the sources read again. The lists of the projects' files and their Xcode targets stay.
  package func forgetSources() { planner.withLock { $0.forgetSources() } }

  /// An outcome for each file. `onStart` is called with a file's place in the list, on any thread.
  package func build(_ files: [SourceFile], onStart: @escaping @Sendable (Int) -> Void = { _ in }) throws -> [Outcome] {
    // Planning goes on while the compiler makes its C modules.
    let warming = DispatchGroup()
    DispatchQueue.global().async(group: warming) { self.compiler.warmUp() }
    defer { warming.wait() }
    let batches = max(1, ProcessInfo.processInfo.activeProcessorCount / max(1, files.count))
    return try Array(files.indices).concurrentMap { index in
      onStart(index)
      return self.outcome(of: files[index], batches: batches, after: warming)
    }
  }

  /// Throws if a small file that needs nothing but the macro plugin cannot be built.
  package static func buildTrial(with compiler: Compiler) throws {
    let work = try WorkFolder(in: compiler.cache)
    let text = "extension EnvironmentValues { @Entry var trial = 1 }\n#Preview { Text(\"Trial\") }"
    let path = try work.write(Data(text.utf8), named: "Trial.swift")
    if let error = try compiler.run(["-typecheck", "-import-module", "SwiftUI", path]).first {
      throw ProofsheetError("A preview cannot be compiled: \(error.message).")
    }
    let builder = try ProjectBuilder(compiler: compiler, root: work.path, inputs: [path])
    if let failure = try builder.build([SourceFile(reading: path)]).first?.unbuilt.first {
      throw ProofsheetError(failure.reason)
    }
  }

  /// Builds one preview again.
  package func build(_ site: PreviewSite, with amendments: Amendments) throws -> Build {
    let file = try SourceFile(reading: site.source.file)
    let sites = try sites(in: file)
    let only = sites.count > 1 ? sites.firstIndex(of: site) : nil
    let plan = try planner.withLock { try $0.plan(file, only: only, amendments: amendments) }
    return try build(plan, batches: ProcessInfo.processInfo.activeProcessorCount)
  }

  /// A file's previews, without compiling. It throws if a syntax error may hide some.
  package func sites(in file: SourceFile) throws -> [PreviewSite] { try planner.withLock { try $0.sites(in: file) } }

  package func presumedSites(in file: SourceFile) -> [PreviewSite] { planner.withLock { $0.presumedSites(in: file) } }

  /// The project's files that a file's previews could come to need, whatever steps are taken, and the folders of their
  /// resources and manifests. Nothing is compiled.
  package func needs(of file: SourceFile) throws -> (sources: [(path: String, text: String)], folders: [String]) {
    var amendments = Amendments()
    amendments.wantsAllCode = true
    let plan = try planner.withLock { try $0.plan(file, amendments: amendments) }
    let own = plan.modules.flatMap(\.excerpts).filter { $0.role != .foreign }
    let folders = [plan.resources.root] + plan.resources.modules.values.sorted()
    return (own.map { ($0.source.path, $0.source.text) }, folders)
  }

  /// The folder of a file's project. It is known even if the file cannot be planned.
  package func root(of file: SourceFile) -> String { planner.withLock { $0.root(of: file) } }

  /// The name of the target that a file belongs to. Nil if it is in none.
  package func moduleName(of file: SourceFile) -> String? { planner.withLock { $0.moduleName(of: file) } }

  /// If a file's previews cannot be built together, each gets a try of its own.
  private func outcome(of file: SourceFile, batches: Int, after warming: DispatchGroup) -> Outcome {
    func attempt(only: Int?, sites: [PreviewSite]) -> Outcome {
      do {
        let plan = try planner.withLock { try $0.plan(file, only: only) }
        guard !plan.sites.isEmpty else { return .empty }
        warming.wait()
        let build = try build(plan, batches: batches)
        return Outcome(built: plan.sites.map { ($0, build) })
      } catch {
        return Outcome(unbuilt: [unbuilt(file, sites: sites, because: error)])
      }
    }
    let sites = (try? sites(in: file)) ?? []
    let together = attempt(only: nil, sites: sites)
    guard !together.unbuilt.isEmpty, sites.count > 1 else { return together }
    let apart = sites.enumerated().map { index, site in attempt(only: index, sites: [site]) }
    var outcome = Outcome(built: apart.flatMap(\.built), unbuilt: apart.flatMap(\.unbuilt))
    guard !outcome.built.isEmpty else { return together }
    if outcome.unbuilt.isEmpty {
      // A mistake in code that no preview needs is still reported.
      outcome.unbuilt = together.unbuilt.map {
        Unbuilt(path: $0.path, sites: [], reason: $0.reason, details: $0.details)
      }
    }
    return outcome
  }

  private func unbuilt(_ file: SourceFile, sites: [PreviewSite], because error: any Error) -> Unbuilt {
    guard var failure = error as? CompileFailure else {
      return Unbuilt(
        path: file.path, sites: sites, reason: "\(error)", details: "\(file.path): error: \(error)".printable)
    }
    if failure.lacksName { failure.advice = planner.withLock { $0.advice(for: file.path) } }
    return Unbuilt(path: file.path, sites: sites, reason: failure.reason, details: failure.description)
  }

  private func build(_ plan: BuildPlan, batches: Int) throws -> Build {
    let cache = compiler.cache
    let key = plan.key(compiledBy: compiler.fingerprint)
    if cache.data(for: key, kind: .library) == nil {
      let library = try LibraryBuild(plan: plan, compiler: compiler, batches: batches).run()
      try cache.store(library, for: key, kind: .library)
    }
    return Build(
      library: cache.path(for: key, kind: .library), resources: plan.resources, fontFiles: plan.fontFiles,
      hasPreviewHelpers: plan.hasPreviewHelpers, mayChooseDevice: plan.mayChooseDevice, hasStatics: plan.hasStatics,
      mayStoreValues: plan.mayStoreValues, hasClasses: plan.hasClasses,
      mayAffectOtherLibraries: plan.mayAffectOtherLibraries,
      deploymentTarget: plan.modules.compactMap(\.settings.deploymentTarget).max())
  }
}
