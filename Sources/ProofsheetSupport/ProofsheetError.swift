import Foundation

/// Something that Proofsheet cannot do. The description names the cause and the next step.
public struct ProofsheetError: LocalizedError, CustomStringConvertible, Equatable, Codable, Sendable {
  public let description: String
  public var errorDescription: String? { description }

  package init(_ description: String) { self.description = description }
}
