import Foundation

/// An error at its place in the user's own text.
struct Fault {
  struct UnknownName {
    enum Kind {
      case value, type, member
    }

    var name: String
    var kind: Kind
    /// For a member, the type in which it was looked for.
    var owner = ""
  }

  private static let vaguePhrases = [
    "failed to produce diagnostic", "ambiguous", "could not be inferred", "buildExpression", "buildBlock",
    "requires that",
  ]

  /// In UTF-8 bytes.
  var offset: Int
  var message: String
  var suggestions: [String] = []
  /// Whether it lies in text that Proofsheet wrote.
  var isInOurText = false
  var unknownName: UnknownName?
  /// A name after a lone dot, for which the compiler found no type. Another error may be why.
  var implicitMember: String?
  /// Set for a fault that no compiler has seen yet, such as a use of a missing value.
  var foreseenCause: Cause?

  init(_ diagnostic: Diagnostic, at origin: RewrittenText.Origin) {
    self.init(offset: origin.offset, message: diagnostic.message)
    suggestions = diagnostic.suggestions
    isInOurText = origin.replaced != nil
    if isInOurText { unknownName = nil }
  }

  /// Reads what is unknown from the compiler's words.
  init(offset: Int, message: String, foreseenCause: Cause? = nil) {
    self.offset = offset
    self.message = message
    self.foreseenCause = foreseenCause
    let quoted = quoted
    guard let first = quoted.first, let last = quoted.last else { return }
    let lacksMember = message.contains(" has no member") || message.contains(" has no dynamic member")
    if message.hasPrefix("cannot find type") || message.hasPrefix("unknown attribute") {
      unknownName = UnknownName(name: first, kind: .type)
    } else if message.hasPrefix("cannot find") || message.hasPrefix("no macro named") {
      unknownName = UnknownName(name: String(first.trimmingPrefix("$")), kind: .value)
    } else if message.hasPrefix("reference to member"), message.hasSuffix("without a contextual type") {
      implicitMember = first
    } else if message.contains("is not a member type of") {
      unknownName = UnknownName(name: first, kind: .member, owner: last)
    } else if lacksMember, quoted.count > 1 {
      // A dynamic member is looked for in the root of a key path, which the message names last.
      let owner = message.contains("dynamic member") ? last : first
      unknownName = UnknownName(name: nameAfterMember, kind: .member, owner: owner)
    }
  }

  /// The name in "member 'name'" or "member named 'name'".
  private var nameAfterMember: String {
    let rest = message.components(separatedBy: "member ")[1]
    return String(rest.split(separator: "'").first { $0 != "named " } ?? "")
  }

  /// What the message has between quotation marks.
  var quoted: [String] {
    let parts = message.components(separatedBy: "'")
    return stride(from: 1, to: parts.count, by: 2).map { parts[$0] }
  }

  var isOfUnknownName: Bool { unknownName != nil }

  var isTooComplex: Bool { message.contains("in reasonable time") }

  /// Whether the compiler may have put the error far from its cause, as it does in a builder's nested closures.
  var isVague: Bool { isTooComplex || Self.vaguePhrases.contains(where: message.contains) }

  var involvesStandIn: Bool { MissingType.isInvolved(in: message) }
}
