import SwiftUI

/// Applies the rules to the cells of one preview.
///
/// Rules find faults in one cell. The faults of all cells that have the same cause make one finding. Findings are kept
/// and cells are not, so memory does not grow with the matrix.
@MainActor package final class Checker {
  let studio: Studio
  private let options: CheckOptions
  private var waivers = Waivers()
  private var knownAscents: [DynamicTypeSize: Inspection.Ascents] = [:]

  package init(_ studio: Studio, options: CheckOptions) {
    self.studio = studio
    self.options = options
  }

  /// The rows that are checked. Each can be given to another process.
  nonisolated package static func rows(of matrix: Matrix) -> [Variant] {
    matrix.rows(typeSizes: DynamicTypeSize.allCases)
  }

  func variants(inRow index: Int) -> [Variant] {
    let row = Self.rows(of: studio.matrix)[index]
    let widths = Matrix.sweptWidths.map { CGFloat($0) }
    return studio.matrix.columns(of: row, canvas: studio.proof.canvas, widths: widths)
  }

  /// The findings of all rows, merged.
  package func findings() throws -> [Finding] {
    let rows = Self.rows(of: studio.matrix).indices
    return Finding.merged(try rows.flatMap(findings(inRow:)))
  }

  /// One for each cause and kind. `Finding.merged` joins them with those of other rows.
  package func findings(inRow row: Int) throws -> [Finding] {
    struct Key: Hashable {
      var kind: Finding.Kind
      var cause: String
    }
    var findings: [Finding] = []
    var indices: [Key: Int] = [:]
    for (column, variant) in variants(inRow: row).enumerated() {
      for fault in try faults(in: studio.sweptCell(variant)) {
        var found = finding(of: fault, at: Finding.CellIndex(row: row, column: column))
        let key = Key(kind: fault.kind, cause: fault.cause)
        if let index = indices[key] {
          findings[index].absorb(worstOf: found)
          findings[index].addPlace(variant)
        } else {
          found.addPlace(variant)
          indices[key] = findings.count
          findings.append(found)
        }
      }
    }
    return findings
  }

  /// One for each cause that is not waived.
  func faults(in cell: Cell) throws -> [Fault] {
    let inspection = Inspection(cell, minimumTarget: options.minimumTarget) {
      self.options.ignored.contains(.fixedFont) ? [:] : try self.ascents(unlike: cell.variant)
    }
    var faults = try Rules.all.flatMap { try $0.faults(in: inspection) }
    guard !faults.isEmpty else { return [] }

    faults.traceEffectsToCauses()
    for index in faults.indices {
      faults[index].source = inspection.elements[faults[index].guilty].source?.line
    }
    let waived = faults.filter { isWaived($0, in: inspection) }
    faults.removeAll { fault in waived.contains { $0.includes(fault) } }
    return faults.worstOfEachCause()
  }

  private func finding(of fault: Fault, at cell: Finding.CellIndex) -> Finding {
    Finding(
      preview: studio.proof.name, kind: fault.kind, severity: fault.severity, message: fault.message, hint: fault.hint,
      source: fault.source ?? studio.proof.source, cause: fault.cause, amount: fault.amount, worst: cell)
  }

  /// A comment counts on any view that has a part in the fault, and on any view around one.
  private func isWaived(_ fault: Fault, in inspection: Inspection) -> Bool {
    if options.ignored.contains(fault.kind) { return true }
    let views = ([fault.guilty] + fault.victims).flatMap(inspection.lineage)
    let lines = views.compactMap { inspection.elements[$0].source?.line }
    return waivers.waives(fault.kind, at: lines)
  }

  /// Each text's ascent at a very different type size.
  private func ascents(unlike variant: Variant) throws -> Inspection.Ascents {
    let size: DynamicTypeSize = variant.typeSize >= .xLarge ? .xSmall : .accessibility5
    if let known = knownAscents[size] { return known }
    let cell = try studio.cell(variant.with { $0.typeSize = size })
    var ascents = Inspection.Ascents()
    for element in cell.elements where ascents[element.position] == nil {
      ascents[element.position] = element.ascent
    }
    knownAscents[size] = ascents
    return ascents
  }
}
