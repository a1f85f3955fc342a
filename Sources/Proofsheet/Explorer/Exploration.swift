import ProofsheetRender
import SwiftUI

/// One preview's data for the HTML page: real layouts at steps of width, for each row of the matrix.
@MainActor struct Exploration {
  /// The bytes of packed layouts to aim for. The steps get coarser until the preview fits.
  private static let budget = 3_000_000
  private static let steps = [16, 24, 32, 48, 64, 96, 128, 256, 1_024]

  private let studio: Studio
  private let survey: Survey
  private let explainer: Explainer
  private let auditor: Auditor

  /// Where the matrix leaves them open, the page has every type size, and both appearances.
  init(_ given: Studio) throws {
    var matrix = given.matrix
    if matrix.typeSizes.isEmpty { matrix.typeSizes = DynamicTypeSize.allCases }
    if matrix.appearances == [.light] { matrix.appearances = [.light, .dark] }
    studio = try Studio(given.proof, matrix)
    survey = try Survey(studio)
    explainer = Explainer(survey)
    auditor = Auditor(studio, options: CheckOptions())
  }

  func json() throws -> String {
    let checked = survey.rows.indices.filter { survey.rows[$0].appearance == survey.rows[0].appearance }
    let findings = Finding.merged(try checked.flatMap(auditor.findings))
    let probe = try variants(of: survey.rows[survey.rows.count / 2], step: 256, including: []).map {
      try frame($0, row: survey.rows[survey.rows.count / 2])
    }
    let bytesPerFrame = try Self.packed(probe).count / max(1, probe.count)
    let step =
      Self.steps.first { bytesPerFrame * survey.rows.count * (survey.range.count / $0 + 8) <= Self.budget } ?? 1_024

    let queue = WorkQueue<String>()
    let heads = try survey.rows.map { row in
      let starts = findings.flatMap(\.places).filter { $0.typeSize == row.typeSize }.compactMap(
        \.widths.first?.lowerBound)
      let variants = variants(of: row, step: step, including: starts)
      let frames = try variants.map { try frame($0, row: row) }
      try queue.add { try Self.packed(frames) }
      return (row, variants)
    }
    let rows = try zip(heads, queue.finish()).map { head, packed in
      let (row, variants) = head
      let stretches = (survey.sweeps[row]?.stretches ?? []).map { stretch in
        let description = survey.switches.description(of: stretch.arrangement)
        let color =
          Theme.swatch(for: description, among: survey.descriptions).bar.rgba(in: EnvironmentValues()).pixel & 0xFF_FFFF
        return JSON.array(["\(stretch.start)", Self.string(description), "\"#\(String(format: "%06x", color))\""])
      }
      return JSON.object([
        "typeSize": "\"\(row.typeSize)\"", "title": Self.string(row.typeSize.title),
        "appearance": "\"\(row.appearance)\"",
        "variant": Self.string(row.settings.filter { $0 != "dark" }.joined(separator: ", ")),
        "widths": JSON.array(variants.map { JSON.number($0.width) }),
        "stretches": JSON.array(stretches), "frames": "\"\(packed)\"",
      ])
    }
    let listed = findings.map { finding in
      JSON.object([
        "severity": "\"\(finding.severity)\"", "message": Self.string(finding.message),
        "hint": Self.string(finding.hint),
        "source": Self.string(finding.source.map { "\(URL(filePath: $0.file).lastPathComponent):\($0.line)" } ?? ""),
        "typeSize": "\"\(finding.places.last?.typeSize ?? .large)\"",
        "width": JSON.number(finding.places.last?.widths.first?.lowerBound ?? 0),
      ])
    }
    let gaps = studio.proof.gaps.all.map { JSON.array([$0.place ?? "", $0.message].map(Self.string)) }
    return JSON.object([
      "gaps": JSON.array(gaps), "name": Self.string(studio.proof.name), "rows": JSON.array(rows),
      "findings": JSON.array(listed),
    ])
  }

  /// The steps, the sheet's widths, and both sides of each breakpoint.
  private func variants(of row: Variant, step: Int, including extra: [CGFloat]) -> [Variant] {
    let named = survey.columns(of: row)
    guard survey.range.count > 1 else { return named }
    let edges = survey.sweeps[row]?.boundaries.prefix(40).flatMap { [$0.after.start - 1, $0.after.start] } ?? []
    let whole =
      Array(stride(from: survey.range.lowerBound, to: survey.range.upperBound, by: step)) + edges + [
        survey.range.upperBound
      ]
    let widths = whole.map { CGFloat($0) } + extra.prefix(12) + (named.count > 40 ? [] : named.map(\.width))
    return Set(widths).sorted().map { studio.matrix.variant(row, width: $0) }
  }

  /// A cell's picture, and the JSON of what the page draws over it.
  private func frame(_ variant: Variant, row: Variant) throws -> (drawing: Drawing, facts: String) {
    func box(_ rect: CGRect) -> [String] {
      [rect.minX, rect.minY, rect.width, rect.height].map { $0.isFinite ? $0.label : "0" }
    }
    let cell = try studio.cell(variant)
    let explanations = try explainer.explanations(for: cell, row: row)
    let views = cell.elements.filter { ![.background, .overlay, .clip].contains($0.kind) && !$0.frame.isEmpty }.map {
      element in
      JSON.array(
        box(element.frame) + [
          Self.string(
            [element.kind.rawValue, (element.identifier ?? element.text?.string).map(Switch.quoted)].compactMap(\.self)
              .joined(separator: " "))
        ])
    }
    let captions = explanations.map {
      JSON.array(
        [$0.choice, ($0.reasons + [$0.comparison.map { "\($0) \($1)" }].compactMap(\.self)).joined(separator: ", ")]
          .map(Self.string))
    }
    let faults = try auditor.faults(in: cell).flatMap { fault in
      fault.boxes.map { JSON.array(box($0) + ["\(fault.isError)"]) }
    }
    let facts = JSON.object([
      "sizeClass": "\"\(variant.sizeClass)\"", "views": JSON.array(views), "captions": JSON.array(captions),
      "faults": JSON.array(faults),
      "guides": JSON.array(explanations.compactMap(\.guide).map { JSON.array(box($0)) }),
    ])
    return (cell.drawing(), facts)
  }

  /// Neighbouring layouts share most of their bytes, so a row is packed as one stream.
  nonisolated private static func packed(_ frames: [(drawing: Drawing, facts: String)]) throws -> String {
    let items = try frames.map { drawing, facts in
      JSON.array([
        JSON.string(
          String(decoding: try drawing.svg(title: "", description: "", scale: 1, idPrefix: "c"), as: UTF8.self)), facts,
      ])
    }
    return Data(Deflate.compress(Array(JSON.array(items).utf8), level: 6)).base64EncodedString()
  }

  private static func string(_ text: String) -> String { JSON.string(text, isInHTML: true) }
}
