import SwiftUI

extension Matrix {
  /// A matrix for each combination of system, locale, direction and Bold Text. Each of those has a map of its own.
  package var editions: [Matrix] {
    var plain = self
    plain.typeSizes = [.large]
    plain.appearances = [.light]
    return plain.rows().map { row in
      var edition = self
      edition.systems = [row.os]
      edition.locales = [row.locale]
      edition.directions = [row.direction]
      edition.boldText = [row.hasBoldText]
      return edition
    }
  }
}

/// What tells one edition from the others, as a page's controls name it.
struct EditionLabel: Codable, Sendable {
  private let system: Int
  private let isDefaultSystem: Bool
  /// Such as "de, bold".
  private let variant: String

  init(_ row: Variant) {
    system = row.os.major
    isDefaultSystem = row.os == row.defaultOS
    let settings = row.with { $0.appearance = .light }.userSettings
    variant = (row.locale == "en" ? [row.locale] + settings : settings).joined(separator: ", ")
  }

  var json: String {
    JSON.object([
      "system": "\"\(system)\"", "isDefaultSystem": "\(isDefaultSystem)", "variant": JSON.scriptString(variant),
    ])
  }
}
