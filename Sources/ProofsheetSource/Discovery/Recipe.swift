/// What it takes to build a file, as learnt from failed compiles.
struct Recipe: Codable, Equatable {
  var demanded: Set<String> = []
  var omitted: [OmissionSite] = []
  /// Whether the project was found to be needed only by compiling.
  var needsProject = false
  /// Whether an expression needs all the time that the compiler allows.
  var isPatient = false

  /// Asks for the project's declarations of the names that a failure points to.
  mutating func demand(after failure: CompileFailure, of program: Program, in index: ProjectIndex) {
    let offers = Self.suspects(after: failure, in: program.parsedFiles).map {
      $0.filter { !demanded.contains($0) && !index.paths(declaring: $0).isEmpty }
    }
    guard var offer = offers.first(where: { !$0.isEmpty }) else { return }
    // Once the project is searched, code that no picture runs is gone, and what only that needs is not wanted.
    if program.isWhole {
      let seen = program.parsedFiles.prefix(program.inputCount).map(\.seenNames.all)
      offer = offer.filter { name in seen.contains { $0.contains(name) } }
    }
    demanded.formUnion(offer)
    needsProject = true
    // What other files need and the project lacks too can go at once, which saves a round.
    let inputs = program.files.prefix(program.inputCount).map(\.path)
    let hopeless = failure.keeping { error in
      error.message.hasPrefix("cannot find") && !inputs.contains(error.source.file)
        && CompileFailure.unknownName(in: error.message).map { index.paths(declaring: String($0)).isEmpty } == true
    }
    omit(after: hopeless, of: program, in: index)
  }

  mutating func omit(after failure: CompileFailure, of program: Program, in index: ProjectIndex) {
    omitted += OmissionSite.sites(
      after: failure, in: program.parsedFiles, inputCount: program.inputCount, earlier: program.omissions,
      isPatient: isPatient
    ) { !index.paths(declaring: $0).isEmpty }
  }

  /// The names to look for in the project: first those that are surely unresolved, then those that may be. An imported
  /// name can have an overload there, such as `Color(0xFF8800)` or `cornerRadius(_:corners:)`.
  private static func suspects(after failure: CompileFailure, in files: [ParsedFile]) -> [Set<String>] {
    var (sure, possible) = (failure.missingNames, failure.mentionedNames)
    for error in failure.errors
    where CompileFailure.unknownName(in: error.message) == nil && !error.message.hasPrefix("cannot find") {
      guard let file = files.first(where: { $0.source.path == error.source.file }) else { continue }
      let calls = file.calls(around: error)
      possible.formUnion(calls.joined())
      if error.isAboutArguments { sure.formUnion(calls.first?.filter { $0.first?.isLowercase == true } ?? []) }
      if error.isTooComplex {
        let used = file.names(around: error)
        sure.formUnion(used.all.subtracting(used.free))
      }
      // The project's own `Collection` or `Result` may be what makes a model `Codable`.
      if error.message.contains("does not conform") { possible.formUnion(file.names(around: error).free) }
    }
    return [sure, possible]
  }
}
