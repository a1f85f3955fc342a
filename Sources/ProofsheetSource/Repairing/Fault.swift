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

  /// In UTF-8 bytes.
  var offset: Int
  var message: String
  var suggestions: [String] = []
  /// Whether it lies in text that Proofsheet wrote.
  var isInOurText = false
  var unknownName: UnknownName?
  /// A name after a lone dot, for which the compiler found no type. Another error may be why.
  var implicitMember: String?
  /// Set for a use of a missing value, which no compiler has seen yet.
  var foreseenCause: Cause?

  init(_ diagnostic: Diagnostic, at origin: (offset: Int, replaced: Range<Int>?)) {
    self.init(offset: origin.offset, message: diagnostic.message)
    suggestions = diagnostic.suggestions
    isInOurText = origin.replaced != nil
    if isInOurText { unknownName = nil }
  }

  init(offset: Int, message: String) {
    self.offset = offset
    self.message = message
    let quoted = quoted
    guard let first = quoted.first else { return }
    if message.hasPrefix("cannot find type") || message.hasPrefix("unknown attribute") {
      unknownName = UnknownName(name: first, kind: .type)
    } else if message.hasPrefix("cannot find") || message.hasPrefix("no macro named") {
      unknownName = UnknownName(name: String(first.trimmingPrefix("$")), kind: .value)
    } else if message.hasPrefix("reference to member") && message.hasSuffix("without a contextual type") {
      implicitMember = first
    } else if message.contains("is not a member type of"), let owner = quoted.last {
      unknownName = UnknownName(name: first, kind: .member, owner: owner)
    } else if message.contains(" has no member") || message.contains(" has no dynamic member"), quoted.count > 1 {
      let name = message.components(separatedBy: "member ")[1].split(separator: "'").filter { $0 != "named " }.first
      let owner = message.contains("dynamic member") ? quoted[quoted.count - 1] : first
      unknownName = UnknownName(name: String(name ?? ""), kind: .member, owner: owner)
    }
  }

  /// What the message has between quotation marks.
  var quoted: [String] {
    message.components(separatedBy: "'").enumerated().filter { $0.offset % 2 == 1 }.map(\.element)
  }

  var isTooComplex: Bool { message.contains("in reasonable time") }

  /// Whether the compiler may have put the error far from its cause, as it does in a builder's nested closures.
  var isVague: Bool {
    isTooComplex
      || [
        "failed to produce diagnostic", "ambiguous", "could not be inferred", "buildExpression", "buildBlock",
        "requires that",
      ]
      .contains(where: message.contains)
  }

  var involvesStandIn: Bool { message.contains("_Missing") || message.contains("_StandInWrapper") }
}
