import ProofsheetDrawing
import SwiftSyntax

/// Where an omission was found, in a form that can be kept between runs. It lapses when the file changes.
struct OmissionSite: Hashable, Codable {
  var source: SourceLine
  var column: Int
  var content: StableHash
  var cause: String
  /// A fault that outlasts one round's omission takes a larger piece in the next.
  var round: Int

  /// The omissions of those sites that lie in a file.
  static func resolve(_ sites: [OmissionSite], in file: ParsedFile, isInput: Bool) -> [(OmissionSite, Omission)] {
    let own = sites.filter { $0.source.file == file.source.path }
    guard !own.isEmpty else { return [] }
    let content = StableHash(file.source.text.utf8)
    var found: [(OmissionSite, Omission)] = []
    for site in own where site.content == content {
      let tried = Set(found.filter { $0.0.round < site.round }.compactMap(\.1.changes.first?.node.id))
      let position = file.position(line: site.source.line, column: site.column)
      if let omission = Omission(at: position, in: file, isInput: isInput, cause: site.cause, tried: tried) {
        found.append((site, omission))
      }
    }
    return found
  }

  /// What to leave out after a failure. It begins only with something that Proofsheet lacks, so a plain mistake is still an
  /// error. An input loses only what needs UIKit's kin, or what needs code that was left out elsewhere.
  static func sites(
    after failure: CompileFailure, in files: [ParsedFile], inputCount: Int, earlier: [OmissionSite], isPatient: Bool,
    isDeclared: (String) -> Bool
  ) -> [OmissionSite] {
    let round = (earlier.map(\.round).max() ?? 0) + 1
    let errors = failure.errors.compactMap { error in
      files.firstIndex { $0.source.path == error.source.file }.map {
        (error, file: files[$0], isInput: $0 < inputCount)
      }
    }
    let unknown = errors.filter { CompileFailure.unknownName(in: $0.0.message) != nil }
    let others = errors.filter { !$0.isInput && (isPatient || !$0.0.isTooComplex) }
    guard !errors.contains(where: \.file.tree.hasError) else { return [] }
    let ownTypes = Set(files.flatMap(\.units).filter { $0.owner == nil }.flatMap(\.names))
    let isUnderWay =
      !earlier.isEmpty || others.contains { $0.0.suggestsGap(ownTypes: ownTypes) || $0.file.platform.usesFrameworks }
    // A package that one file imports lends its modifiers to all of them.
    let usesPackages = files.dropFirst(inputCount).contains { !$0.platform.missingModules.isEmpty }
    // An error in an input often goes away with those in the other files.
    let chosen = !unknown.isEmpty ? unknown : !isUnderWay ? [] : others.isEmpty ? errors : others
    let lost = Set(
      earlier.flatMap { site in
        files.first { $0.source.path == site.source.file }?.declarations(at: site.source.line, column: site.column)
          ?? []
      } + ["_OmittedType"])
    return chosen.compactMap { error, file, isInput in
      let name = CompileFailure.unknownName(in: error.message).map(String.init)
      let words = error.message.split { !($0.isLetter || $0.isNumber || $0 == "_") }.map(String.init)
      let followsOmission =
        others.isEmpty && name.map(isDeclared) != false
        && !lost.isDisjoint(with: words + file.namesInStatement(of: error))
      guard
        !isInput || followsOmission || usesPackages && name != nil && error.message.contains("'some View' has no")
          || error.message.contains(/'(UI|NS|C[A-Z]|AV|UN|SK|PH|LA)[A-Z]|corelibs/),
        !error.isTooComplex || isPatient && !isInput
      else { return nil }
      let cause = name.map { isDeclared($0) && !earlier.isEmpty ? "'\($0)' is" : "Proofsheet does not support '\($0)'" }
      return OmissionSite(
        source: error.source, column: error.column, content: StableHash(file.source.text.utf8),
        cause: cause ?? "it does not compile here: \(error.message)", round: round)
    }
  }
}
