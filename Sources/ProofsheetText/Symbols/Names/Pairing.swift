import Foundation

/// The icon of Phosphor that stands in for some SF Symbols, and the room that they take.
struct Pairing {
  static let bySymbol: [String: Pairing] = {
    let filling = NameTable.read(fillable + " " + withoutIcon) { Pairing(names: $0, description: $1, canFill: true) }
    let others = NameTable.read(unfillable) { Pairing(names: $0, description: $1, canFill: false) }
    return filling.merging(others) { first, _ in first }
  }()

  static let respellings = NameTable.read(respelled) { _, name in name }

  let names: [String]
  /// Nil if Phosphor has none.
  let icon: String?
  let canFill: Bool
  let isMirrored: Bool
  /// Clockwise.
  let degrees: Double
  /// In ems.
  let inkSize: CGSize

  var fallback: MaterialIcon? { names.lazy.compactMap { MaterialIcon.bySymbol[$0] }.first }

  private init(names: [String], description: String, canFill: Bool) {
    let fields = description.fields(separatedBy: "@")
    let drawing = fields[0].fields(separatedBy: "/")
    self.names = names
    self.canFill = canFill
    icon = drawing[0].isEmpty ? nil : drawing[0]
    isMirrored = drawing.contains("mirrored")
    degrees = drawing.dropFirst().compactMap(Double.init).first ?? 0

    let estimated = fields.dropFirst().first.map(RecordedSizes.size)
    guard let frame = estimated ?? RecordedSizes.frame(of: names[0], isFilled: false) else {
      preconditionFailure("The pairing for '\(names[0])' has no size.")
    }
    let margins = RecordedSizes.margins
    inkSize = CGSize(width: frame.width - margins.width, height: frame.height - margins.height)
  }
}
