/// Something that the user should know about a picture.
package struct Warning: Hashable, Codable, Sendable, CustomStringConvertible {
  package enum Kind: Codable, Sendable {
    /// The picture is known to differ from its source.
    case gap
    /// A gap where code was replaced by a blank value, which may be why later code traps.
    case leftOutCode
    /// A gap that `check --strict` lets pass, as released: a remote image, a wrapped UIKit view or a symbol.
    case placeholder
    /// The picture is what the source asks for.
    case advice
  }

  package var message: String
  package var source: SourceLine?
  package var kind: Kind

  package init(_ message: String, at source: SourceLine? = nil, kind: Kind = .gap) {
    self.message = message
    self.source = source
    self.kind = kind
  }

  package var description: String { (source.map { "\($0): " } ?? "") + "warning: " + message }
}
