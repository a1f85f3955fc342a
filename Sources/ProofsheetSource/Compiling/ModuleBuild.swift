import ProofsheetSupport

/// Compiles one module of a plan, and leaves out what cannot be compiled.
///
/// The declarations are mended first, without their bodies, so that they all stay. A fault in a body then cannot spread to
/// another. After one compile of everything, only the bodies that failed are checked again, until they pass.
struct ModuleBuild: Sendable {
  /// Each body has its own, far smaller, allowance. This only guards against a fault of ours.
  private static let mostPasses = 80

  private var passes: Passes
  private var files: [RepairedFile]
  /// The interface that the declarations had when they last passed.
  private var checked: StableHash?
  private var passCount = 0
  /// Whether the previewed file is all, apart from what is generated for it.
  private let standsAlone: Bool

  init(passes: Passes, names: KnownNames, isOnlyModule: Bool) {
    self.passes = passes
    let excerpts = passes.module.excerpts
    let standsAlone = isOnlyModule && !excerpts.contains { $0.role == .other }
    self.standsAlone = standsAlone
    files = excerpts.map { RepairedFile($0, names: names, standsAlone: standsAlone) }
  }

  /// A hash of what other modules see.
  var interface: StableHash { passes.interface(of: files.map(\.skeleton)) }

  /// In bytes of code.
  var size: Int { files.reduce(0) { $0 + $1.whole.code.text.utf8.count } }

  mutating func settleInterface(importing imports: [StableHash]) throws -> StableHash {
    passes.imports = imports
    // One file's declarations are checked along with its bodies, until that finds a fault in them.
    if standsAlone { checked = interface }
    return try settleDeclarations()
  }

  /// The paths of the objects.
  mutating func compile(batches: Int) throws -> [String] {
    while true {
      let settled = try settleDeclarations()
      let texts = files.map(\.whole)
      let (objects, errors) = try passes.compile(texts, interface: settled, batches: batches)
      guard !errors.isEmpty else { return objects }
      var failing = try repair(errors, in: texts)
      while !failing.isEmpty, interface == settled { failing = try recheck(failing) }
    }
  }

  /// Returns the interface with which they pass.
  private mutating func settleDeclarations() throws -> StableHash {
    while true {
      let texts = files.map(\.skeleton)
      let current = passes.interface(of: texts)
      let errors = current == checked ? [] : try passes.checkDeclarations(texts)
      if errors.isEmpty {
        checked = current
        return current
      }
      _ = try repair(errors, in: texts)
    }
  }

  /// Takes and returns the bodies that must be checked again, by file.
  private mutating func recheck(_ bodies: [Int: Set<Range<Int>>]) throws -> [Int: Set<Range<Int>>] {
    // With one file there is nothing to save.
    guard !standsAlone else { return [:] }
    let texts = files.indices.map { files[$0].trial(of: bodies[$0] ?? []) }
    let errors = try passes.checkBodies(texts, of: bodies.keys.sorted()).filter { error in
      guard let index = texts.firstIndex(where: { $0.path == error.file }) else { return true }
      // The stub of a body that returns `some` type does not always compile.
      let replaced = texts[index].code.origin(line: error.line, column: error.column).replaced
      return !files[index].bodies.contains { $0 == replaced && bodies[index]?.contains($0) != true }
    }
    return errors.isEmpty ? [:] : try repair(errors, in: texts)
  }

  /// Throws the user's mistakes. Returns the bodies that must be checked again, by file.
  private mutating func repair(_ errors: [Diagnostic], in texts: [PassInput]) throws -> [Int: Set<Range<Int>>] {
    passCount += 1
    let faults = texts.map { text in
      errors.filter { $0.file == text.path }.map { Fault($0, at: text.code.origin(line: $0.line, column: $0.column)) }
    }
    let afterLosses = files.contains(where: \.hasLostParts)
    let mistakes = zip(files, faults).flatMap { $0.mistakes(among: $1, afterLosses: afterLosses) }
    guard mistakes.isEmpty else {
      var failure = CompileFailure(mistakes)
      failure.lacksName = faults.joined().contains { $0.unknownName != nil }
      throw failure
    }

    var changed: [Int: Set<Range<Int>>] = [:]
    var madeProgress = false
    for index in files.indices where !faults[index].isEmpty {
      let outcome = files[index].repair(faults[index])
      if !outcome.bodies.isEmpty { changed[index] = outcome.bodies }
      madeProgress = madeProgress || outcome.madeChange
    }
    guard madeProgress, passCount <= Self.mostPasses else { throw failure(faults, errors: errors) }
    return changed
  }

  private func failure(_ faults: [[Fault]], errors: [Diagnostic]) -> any Error {
    let located = zip(files, faults).flatMap { file, faults in faults.compactMap(file.unmendable) }
    guard located.isEmpty else { return CompileFailure(located) }
    return ProofsheetError("The module '\(passes.module.name)' cannot be compiled here: \(errors[0].message).")
  }
}
