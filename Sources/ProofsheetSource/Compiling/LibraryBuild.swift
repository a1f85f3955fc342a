import Foundation
import ProofsheetSupport

/// Compiles the modules of a plan, and links them into one library.
struct LibraryBuild {
  /// Below this many bytes of code, starting a second compiler costs more than it saves.
  private static let leastSharedSize = 6_000

  let plan: BuildPlan
  let compiler: Compiler
  /// How many compilers may work on one module.
  let batches: Int

  /// A module needs only the interfaces of those before it. So these are made in turn, and then all bodies at once.
  func run() throws -> Data {
    let work = try WorkFolder(in: compiler.cache)
    let isOnlyModule = plan.modules.count == 1
    var builds = plan.modules.enumerated().map { index, module in
      let isLibrary = index < plan.modules.count - 1
      let passes = Passes(compiler: compiler, work: work, module: module, isLibrary: isLibrary)
      return ModuleBuild(passes: passes, names: plan.names, isOnlyModule: isOnlyModule)
    }
    while true {
      var interfaces: [StableHash] = []
      for index in builds.indices {
        let interface = try builds[index].settleInterface(importing: interfaces)
        interfaces.append(interface)
      }
      let results = try builds.concurrentMap { build in
        var build = build
        let isWorthSharing = isOnlyModule || build.size >= Self.leastSharedSize
        let objects = try build.compile(batches: isWorthSharing ? batches : 1)
        return (build: build, objects: objects)
      }
      builds = results.map(\.build)
      // Mending a body can change a declaration, and then those who import it are out of date.
      guard builds.dropLast().map(\.interface) == interfaces.dropLast() else { continue }
      let libraries = Set(plan.modules.flatMap(\.excerpts).flatMap(\.libraries))
      let linker = Linker(installation: compiler.installation)
      return try linker.link(results.flatMap(\.objects), libraries: libraries, in: work)
    }
  }
}
