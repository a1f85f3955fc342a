import SwiftUI

/// A finding of the check or the audit. A public `Finding` is encoded as this, so its keys stay.
package struct Diagnosis: Codable, Sendable {
  /// A cell's place among those that are checked.
  struct CellIndex: Sendable {
    var row: Int
    var column: Int
  }

  package let preview: String
  package let kind: FaultKind
  package internal(set) var severity: Finding.Severity
  /// About the worst case.
  var message: String
  var hint: String
  var places: [Finding.Place] = []
  package var source: SourceLine?
  var cause: String
  /// Names the view that suffers in the worst case. Nil where the source's lines are not known.
  var victim: String?
  /// How bad the worst case is.
  var amount: CGFloat
  /// The cell that shows the worst case.
  var worst: CellIndex
  /// The other previews in which the same cause shows.
  var otherPreviews: [String]?
  /// The path of a picture of the worst case.
  package var picture: String?
}

/// The released form is an array of the row and the column.
extension Diagnosis.CellIndex: Codable {
  init(from decoder: any Decoder) throws {
    var numbers = try decoder.unkeyedContainer()
    row = try numbers.decode(Int.self)
    column = try numbers.decode(Int.self)
  }

  func encode(to encoder: any Encoder) throws { try [row, column].encode(to: encoder) }
}
