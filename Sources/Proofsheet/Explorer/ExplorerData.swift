import ProofsheetRender
import SwiftUI

/// One preview, in the form in which `ExplorerScript` reads it.
struct ExplorerData {
  struct Row: Sendable {
    let row: Study.Row
    /// The width of each frame.
    let widths: [CGFloat]
    let packedFrames: String
  }

  private static let colorBits: UInt32 = 0xFF_FFFF

  let name: String
  let rows: [Row]
  let findings: [Finding]
  let gaps: [Warning]
  let palette: Palette

  var json: String {
    JSON.object([
      "gaps": JSON.array(gaps.map(json(of:))),
      "name": JSON.scriptString(name),
      "rows": JSON.array(rows.map(json(of:))),
      "findings": JSON.array(findings.map(json(of:))),
    ])
  }

  private func json(of gap: Warning) -> String {
    JSON.array([gap.place ?? "", gap.message].map(JSON.scriptString))
  }

  private func json(of explored: Row) -> String {
    let variant = explored.row.variant
    // The appearance has a menu of its own.
    let otherSettings = variant.with { $0.appearance = .light }.settings
    return JSON.object([
      "typeSize": JSON.scriptString("\(variant.typeSize)"),
      "title": JSON.scriptString(variant.typeSize.title),
      "appearance": JSON.scriptString("\(variant.appearance)"),
      "variant": JSON.scriptString(otherSettings.joined(separator: ", ")),
      "widths": JSON.array(explored.widths.map(JSON.number)),
      "stretches": JSON.array(explored.row.regions.map(json(of:))),
      // Base64 needs no escaping.
      "frames": "\"\(explored.packedFrames)\"",
    ])
  }

  private func json(of region: Study.Region) -> String {
    let bar = palette.swatch(for: region.arrangement).bar.rgba(in: EnvironmentValues())
    let color = String(format: "#%06x", bar.pixel & Self.colorBits)
    let start = String(region.widths.lowerBound)
    return JSON.array([start, JSON.scriptString(region.arrangement.words), JSON.scriptString(color)])
  }

  /// A click on a finding shows the start of its last place.
  private func json(of finding: Finding) -> String {
    let place = finding.places.last
    let source = finding.source.map { "\(URL(filePath: $0.file).lastPathComponent):\($0.line)" }
    return JSON.object([
      "severity": JSON.scriptString("\(finding.severity)"),
      "message": JSON.scriptString(finding.message),
      "hint": JSON.scriptString(finding.hint),
      "source": JSON.scriptString(source ?? ""),
      "typeSize": JSON.scriptString("\(place?.typeSize ?? .large)"),
      "width": JSON.number(place?.widths.first?.lowerBound ?? 0),
    ])
  }
}

extension JSON {
  /// A string that is safe inside a script element.
  static func scriptString(_ text: String) -> String { string(text, isInHTML: true) }
}
