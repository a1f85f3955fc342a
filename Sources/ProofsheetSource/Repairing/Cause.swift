import Foundation
import ProofsheetSupport

/// Why code is left out.
struct Cause {
  /// The start of a sentence.
  var text: String
  /// The name that is missing, if that is why.
  var name: String?

  static let tooFar = Cause(text: "This is too far from the preview, in so large a project, to be compiled")
}

/// Puts the causes of one file's faults into words.
struct CauseWriter {
  /// In characters of the compiler's message.
  private static let longestQuote = 160
  private static let mostModulesNamed = 3

  let names: KnownNames
  /// The file's imports that are not here.
  let missingModules: [String]

  func cause(of fault: Fault) -> Cause { Cause(text: text(for: fault), name: fault.unknownName?.name) }

  private func text(for fault: Fault) -> String {
    if fault.involvesStandIn {
      return MissingType.name(in: fault.message).map(text(forMissing:))
        ?? "A value here comes from code that is left out"
    }
    if let unknown = fault.unknownName, !names.isDeclared(unknown.name) {
      guard isOfImportedType(unknown) else { return text(forMissing: unknown.name) }
      return "'\(unknown.owner).\(unknown.name)' is not available here"
    }
    guard !fault.isTooComplex else { return "Proofsheet cannot compile this in reasonable time" }
    // What follows the bracket names a group of diagnostics.
    let words = fault.message.components(separatedBy: " [#")[0].trimmingCharacters(in: .whitespaces)
    return "Proofsheet cannot compile this (\(words.prefix(Self.longestQuote)))"
  }

  /// Whether it is a member of a type that has a plain name and is not the project's.
  private func isOfImportedType(_ unknown: Fault.UnknownName) -> Bool {
    let hasPlainOwner = unknown.owner.isCapitalized && unknown.owner.allSatisfy(\.isLetter)
    return unknown.kind == .member && hasPlainOwner && names.facts[unknown.owner] == nil
  }

  private func text(forMissing name: String) -> String {
    guard !names.types.contains(name) else { return "The project's '\(name)' cannot be compiled here" }
    let isApples = AppleNames.lacking.contains(name) || AppleNames.isOfUIKitOrFoundation(name)
    guard !isApples, !missingModules.isEmpty else { return "'\(name)' is not available here" }
    let areTooMany = missingModules.count > Self.mostModulesNamed
    let origin = areTooMany ? "a missing import" : Spelling.list(missingModules, last: "or")
    return "'\(name)', which may come from \(origin), is not available here"
  }
}
