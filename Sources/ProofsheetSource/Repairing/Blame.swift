import Foundation
import ProofsheetSupport
import SwiftSyntax

/// Tells the user's mistakes from what is missing here. Real code compiles on iOS, so only what would surely fail there
/// too is a mistake: a near miss of a name, an unknown name that no import can explain, and an error in which only the
/// project's own declarations take part.
struct Blame {
  private static let applePrefixes = [
    "UI", "NS", "CA", "CG", "CF", "CI", "CL", "CM", "CT", "AV", "UN", "SK", "PH", "LA", "MK", "OS", "UT", "kC", "kS",
  ]
  /// These bring no name without a prefix.
  private static let prefixedModules: Set<String> = ["UIKit", "CoreGraphics", "QuartzCore", "CoreData"]
  private static let basicTypes: Set<String> = [
    "Int", "Double", "String", "Bool", "Character", "Void", "Optional", "Array", "nil",
  ]
  private static let callErrors = [
    "missing argument", "extra argument", "extraneous argument", "incorrect argument label", "takes no arguments",
    "must precede argument", "extra trailing closure",
  ]
  private static let typeErrors = [
    "cannot convert", "cannot assign", "must be unwrapped", "cannot be applied to", "is inaccessible due to 'private'",
    "cannot use mutating member", "call can throw", "missing return in", "cannot call value of non-function type",
    "switch must be exhaustive", "without initializing all stored properties", "invalid redeclaration",
    "does not conform",
  ]

  private static let longestQuote = 160
  private static let mostModulesNamed = 3

  let excerpt: Excerpt
  let names: KnownNames

  /// The message for the user, or nil if the fault is a gap.
  func mistake(_ fault: Fault, at token: TokenSyntax) -> String? {
    guard excerpt.role != .foreign, !fault.isInOurText, !fault.involvesStandIn else { return nil }
    if let name = fault.implicitMember, name.count <= 2 || !names.exists(name),
      let meant = nearMiss(of: name, in: AppleNames.commonMembers)
    {
      return "cannot find '.\(name)'; did you mean '\(meant)'?"
    }
    guard let unknown = fault.unknownName else { return isAmongOwnDeclarations(fault, at: token) ? fault.message : nil }
    guard !AppleNames.lacking.contains(unknown.name) else { return nil }
    let candidates =
      unknown.kind == .type || fault.suggestions.isEmpty && unknown.name.isCapitalized ? typeNames : fault.suggestions
    if let meant = nearMiss(of: unknown.name, in: candidates) { return "\(fault.message); did you mean '\(meant)'?" }
    guard unknown.kind == .member ? isSurelyAbsent(unknown) : isUnexplained(unknown.name, at: token) else { return nil }
    // The C library has a word that is close to almost any other.
    let likely = candidates.filter { $0 != unknown.name && ($0.isCapitalized || excerpt.source.text.containsWord($0)) }
    return fault.message
      + (Spelling.nearest(to: unknown.name, in: likely.sorted()).map { "; did you mean '\($0)'?" } ?? "")
  }

  /// Whether an unknown name must be left to the compiler, which alone knows what is in scope.
  func mayBeMistake(_ unknown: Fault.UnknownName, at token: TokenSyntax) -> Bool {
    guard excerpt.role != .foreign, !AppleNames.lacking.contains(unknown.name) else { return false }
    guard unknown.kind == .member else {
      return isUnexplained(unknown.name, at: token) || nearMiss(of: unknown.name, in: typeNames) != nil
    }
    return nearMiss(of: unknown.name, in: Array(names.members) + names.imported.all) != nil
  }

  private var typeNames: [String] { Array(names.types) + names.imported.all.filter(\.isCapitalized) }

  /// One slip of the keys away. A name that several files use is no slip.
  private func nearMiss(of name: String, in candidates: @autoclosure () -> [String]) -> String? {
    // With an underscore, it is likely to be C's.
    guard !Self.hasApplePrefix(name), !name.contains("_") || excerpt.missingModules.isEmpty else { return nil }
    let letters = Array(name)
    let near = candidates().filter { candidate in
      // One slip leaves one of the ends as it is, which is quick to see.
      abs(candidate.utf8.count - name.utf8.count) <= 1 && candidate != name
        && (candidate.utf8.first == name.utf8.first || candidate.utf8.last == name.utf8.last)
        && candidate.isCapitalized == name.isCapitalized
        && (candidate.lowercased() == name.lowercased() || Spelling.distance(letters, Array(candidate)) == 1)
    }
    guard !near.isEmpty, names.texts.count(where: { $0.containsWord(name) }) <= 1 else { return nil }
    let best = near.sorted { names.isDeclared($0) == names.isDeclared($1) ? $0 < $1 : names.isDeclared($0) }
    // A missing package's types are often short, or a project's own word in the singular.
    guard name.isCapitalized, !excerpt.missingModules.isEmpty else { return best.first }
    return best.first { name.count > 5 && !$0.hasPrefix(name) && !name.hasPrefix($0) }
  }

  private static func hasApplePrefix(_ name: String) -> Bool {
    applePrefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
  }

  /// In the previewed file, a name that follows no dot, and that none of the file's imports could bring.
  private func isUnexplained(_ name: String, at token: TokenSyntax) -> Bool {
    guard excerpt.role == .previewed, excerpt.missingModules.isEmpty, !Self.hasApplePrefix(name) else { return false }
    guard !name.isCapitalized else { return excerpt.partialModules.allSatisfy(Self.prefixedModules.contains) }
    // Inside an extension or a subclass of one of Apple's types, the name may be a member of it.
    guard let type = token.lineage.lazy.compactMap({ $0.asProtocol((any DeclGroupSyntax).self) }).first else {
      return true
    }
    let owner =
      type.as(ExtensionDeclSyntax.self)?.extendedType.path.last
      ?? type.asProtocol((any NamedDeclSyntax).self)?.name.name
    return names.facts[owner ?? ""]?.isWhole == true
  }

  private func isSurelyAbsent(_ member: Fault.UnknownName) -> Bool {
    let owner = member.owner.prefix { $0 != "<" && $0 != "?" }.split(separator: ".").last.map(String.init) ?? ""
    guard excerpt.missingModules.isEmpty, let facts = names.facts[owner] else { return false }
    return facts.isClosed && (facts.isTopLevel || !names.imported.contains(owner))
  }

  private func isAmongOwnDeclarations(_ fault: Fault, at token: TokenSyntax) -> Bool {
    guard excerpt.missingModules.isEmpty else { return false }
    let enclosing = token.lineage.prefix {
      !$0.is(CodeBlockItemListSyntax.self) && !$0.is(MemberBlockItemListSyntax.self)
    }
    let call = enclosing.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
    if Self.callErrors.contains(where: fault.message.contains) { return call.map(isOwn) == true }
    guard Self.typeErrors.contains(where: fault.message.contains) else { return false }
    let quotedTypes = fault.quoted.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }.map(String.init)
    guard quotedTypes.filter(\.isCapitalized).allSatisfy(isOwnOrBasic) else { return false }
    // The whole type is at fault, and its members' bodies have no part in that.
    if fault.message.contains("does not conform") {
      return fault.quoted.count == 2 && names.facts[fault.quoted[1]] != nil
    }
    if let call, fault.message.contains("argument type") { return isOwn(call) }
    let scope = call.map(Syntax.init) ?? Array(enclosing).last ?? Syntax(token)
    let used = UsedNames(in: scope, skipping: excerpt.removed.contains).all.filter {
      !$0.hasSuffix(":") && !$0.isOperator
    }
    return used.allSatisfy { name in
      name.isCapitalized
        ? isOwnOrBasic(name) : names.isDeclared(name) || !names.imported.contains(name) || name == "self"
    }
  }

  private func isOwn(_ call: FunctionCallExprSyntax) -> Bool {
    guard let name = call.calledName?.name else { return false }
    guard name.isCapitalized else { return names.members.contains(name) && !names.imported.contains(name) }
    // A nested type hides an imported one of its name only inside its parent.
    return names.facts[name].map { $0.isWhole && ($0.isTopLevel || !names.imported.contains(name)) } == true
  }

  private func isOwnOrBasic(_ type: String) -> Bool {
    Self.basicTypes.contains(type) || names.facts[type]?.isWhole == true
  }

  /// Why code is left out, as the start of a sentence.
  func cause(of fault: Fault) -> String {
    if fault.involvesStandIn {
      let tag = fault.message.components(separatedBy: "_Missing<(").dropFirst().first?.prefix { $0 != ":" && $0 != ")" }
      return tag.flatMap { $0.isEmpty ? nil : cause(ofMissing: String($0)) }
        ?? "A value here comes from code that is left out"
    }
    if let unknown = fault.unknownName, !names.isDeclared(unknown.name) {
      let isOfNamedType =
        unknown.kind == .member && unknown.owner.isCapitalized && unknown.owner.allSatisfy(\.isLetter)
      guard isOfNamedType else { return cause(ofMissing: unknown.name) }
      return names.facts[unknown.owner] == nil
        ? "'\(unknown.owner).\(unknown.name)' is not available here" : cause(ofMissing: unknown.name)
    }
    guard !fault.isTooComplex else { return "Proofsheet cannot compile this in reasonable time" }
    // What follows the bracket names a group of diagnostics.
    let words = fault.message.components(separatedBy: " [#")[0].trimmingCharacters(in: .whitespaces)
    return "Proofsheet cannot compile this (\(words.prefix(Self.longestQuote)))"
  }

  private func cause(ofMissing name: String) -> String {
    guard !names.types.contains(name) else { return "The project's '\(name)' cannot be compiled here" }
    let modules = excerpt.missingModules
    guard !modules.isEmpty, !AppleNames.lacking.contains(name), !name.hasPrefix("UI"), !name.hasPrefix("NS") else {
      return "'\(name)' is not available here"
    }
    let origin = modules.count > Self.mostModulesNamed ? "a missing import" : Spelling.list(modules, last: "or")
    return "'\(name)', which may come from \(origin), is not available here"
  }
}

extension String {
  fileprivate func containsWord(_ word: String) -> Bool {
    var text = self
    var needle = word
    return text.withUTF8 { bytes in
      needle.withUTF8 { word in
        guard let first = word.first, bytes.count >= word.count else { return false }
        return (0...bytes.count - word.count).contains { start in
          let end = start + word.count
          return bytes[start] == first && bytes[start..<end].elementsEqual(word)
            && (start == 0 || !bytes[start - 1].isWord)
            && (end == bytes.count || !bytes[end].isWord)
        }
      }
    }
  }
}
