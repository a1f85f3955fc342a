import SwiftUI

/// One cause of broken layout, and where it shows.
public struct Finding: Codable, Sendable {
  public enum Kind: String, CaseIterable, Codable, Sendable {
    case truncated, clipped, overlap, overflow
    case wordBroken = "word-broken"
    case smallTarget = "small-target"
    case fixedFont = "fixed-font"

    /// Of findings with one cause, the one with the highest rank is kept.
    var rank: Int {
      switch self {
      case .clipped: 2
      case .overlap: 1
      default: 0
      }
    }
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

  /// A cell's place among those that are checked.
  struct CellIndex: Sendable {
    var row: Int
    var column: Int
  }

  public let preview: String
  public let kind: Kind
  public internal(set) var severity: Severity
  /// About the worst case.
  public internal(set) var message: String
  public internal(set) var hint: String
  public internal(set) var places: [Place] = []
  public var file: String? { source?.file }
  public var line: Int? { source?.line }

  package var source: SourceLine?
  var cause: String
  /// How bad the worst case is.
  var amount: CGFloat
  /// The cell that shows the worst case.
  var worst: CellIndex
}

/// `Finding` is public and codable, so the released form stays: an array of the row and the column.
extension Finding.CellIndex: Codable {
  init(from decoder: any Decoder) throws {
    var numbers = try decoder.unkeyedContainer()
    row = try numbers.decode(Int.self)
    column = try numbers.decode(Int.self)
  }

  func encode(to encoder: any Encoder) throws { try [row, column].encode(to: encoder) }
}
