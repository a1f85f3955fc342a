import SwiftUI

/// One cause of broken layout, and where it shows.
public struct Finding: Codable, Sendable {
  public enum Kind: String, CaseIterable, Codable, Sendable {
    case truncated, clipped, overlap, overflow
    case wordBroken = "word-broken"
    case smallTarget = "small-target"
    case fixedFont = "fixed-font"
  }

  public enum Severity: String, Codable, Sendable {
    case warning, error

    /// The graver has the higher rank.
    var rank: Int { self == .error ? 1 : 0 }
  }

  /// The widths at which it shows in one row of the matrix.
  public struct Place: Codable, Equatable, Sendable {
    let typeSizeIndex: Int
    /// The device, appearance, locale and so on, where they are not the default.
    public let settings: [String]
    public internal(set) var widths: [ClosedRange<CGFloat>]

    public var typeSize: DynamicTypeSize { DynamicTypeSize.allCases[typeSizeIndex] }
  }

  let diagnosis: Diagnosis
  public let preview: String
  public let kind: Kind

  public var severity: Severity { diagnosis.severity }
  /// About the worst case.
  public var message: String { diagnosis.message }
  public var hint: String { diagnosis.hint }
  public var places: [Place] { diagnosis.places }
  public var file: String? { diagnosis.source?.file }
  public var line: Int? { diagnosis.source?.line }

  /// Nil for one of the audit's.
  init?(_ diagnosis: Diagnosis) {
    guard let kind = Kind(rawValue: diagnosis.kind.rawValue) else { return nil }
    self.diagnosis = diagnosis
    self.kind = kind
    preview = diagnosis.preview
  }

  public init(from decoder: any Decoder) throws {
    guard let finding = Self(try Diagnosis(from: decoder)) else {
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: "It is a finding of the audit."))
    }
    self = finding
  }

  public func encode(to encoder: any Encoder) throws { try diagnosis.encode(to: encoder) }
}

extension Finding: CustomStringConvertible {
  /// Like a compiler's diagnostic.
  public var description: String { diagnosis.description }
}
