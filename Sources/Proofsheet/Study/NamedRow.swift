import SwiftUI

/// The arrangements of one row of the matrix, in words.
package struct NamedRow: Sendable {
  /// A row's settings, in a form that can pass between processes.
  struct Conditions: Codable, Sendable {
    let typeSizeIndex: Int
    /// All but the type size, as they stand in a title.
    let settings: [String]
    let system: Int
    let appearance: String
    let direction: String
    let locale: String
    let hasBoldText: Bool

    init(_ row: Variant) {
      typeSizeIndex = row.typeSize.rawValue
      settings = row.settings
      system = row.os.major
      appearance = "\(row.appearance)"
      direction = row.direction.shortName
      locale = row.locale
      hasBoldText = row.hasBoldText
    }
  }

  /// A breakpoint. `from` and `to` name only what changes there.
  package struct Step: Sendable {
    let width: Int
    let from: String
    let to: String
    let isTextDriven: Bool
    package let isApproximate: Bool
  }

  struct Region: Sendable {
    let widths: ClosedRange<Int>
    let arrangement: String
  }

  let conditions: Conditions
  /// Those that were tried.
  package let widths: ClosedRange<Int>
  package let steps: [Step]
  /// They cover `widths`.
  let regions: [Region]
  /// Whether the view has more than one arrangement, here or in any other row.
  let hasForks: Bool

  var typeSize: DynamicTypeSize { DynamicTypeSize.allCases[conditions.typeSizeIndex] }
  var settings: [String] { conditions.settings }

  package var title: String { (["\(typeSize)"] + settings).joined(separator: ", ") }

  /// A line for each step, or else one that says what holds in their place.
  package var changes: [String] {
    guard steps.isEmpty else { return steps.map(\.summary) }
    return [hasForks ? "none: \(regions[0].arrangement) at every width" : "none"]
  }

  package func stepsJSON(preview: String) -> [String] { steps.map { json(preview: preview, step: $0) } }
  package func regionsJSON(preview: String) -> [String] { regions.map { json(preview: preview, region: $0) } }

  private func json(preview: String, step: Step? = nil, region: Region? = nil) -> String {
    JSON.object([
      "preview": JSON.string(preview),
      "typeSize": JSON.string("\(typeSize)"),
      "width": step.map { "\($0.width)" },
      "from": step.map { JSON.string($0.from) },
      "to": step.map { JSON.string($0.to) },
      "textDriven": step.map { "\($0.isTextDriven)" },
      "widths": region.map { JSON.array(["\($0.widths.lowerBound)", "\($0.widths.upperBound)"]) },
      "arrangement": region.map { JSON.string($0.arrangement) },
      "os": "\(conditions.system)",
      "appearance": JSON.string(conditions.appearance),
      "direction": JSON.string(conditions.direction),
      "locale": JSON.string(conditions.locale),
      "boldText": "\(conditions.hasBoldText)",
    ])
  }
}
