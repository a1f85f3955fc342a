import SwiftUI

/// Applies the rules to the cells of one preview.
///
/// Rules find faults in one cell. The faults of all cells that have the same cause make one finding. Findings are kept
/// and cells are not, so memory does not grow with the matrix.
@MainActor package final class Checker {
  let studio: Studio
  private let examination: Examination
  private let ignored: Set<FaultKind>
  private let minimumTarget: CGFloat
  private let sources = SourceTexts()
  private var knownAscents: [DynamicTypeSize: Inspection.Ascents] = [:]
  /// The waivers that have waived something so far.
  package private(set) var usedWaivers: Set<Waiver> = []

  package init(
    _ proof: Proof, _ matrix: Matrix, examination: Examination, ignoring ignored: Set<FaultKind>,
    minimumTarget: CGFloat = CheckOptions().minimumTarget
  ) throws {
    var proof = proof
    proof.runOptions.keepsAccessibility = examination == .audit
    studio = try Studio(proof, matrix)
    self.examination = examination
    self.ignored = ignored
    self.minimumTarget = minimumTarget
  }

  init(_ studio: Studio, options: CheckOptions) {
    self.studio = studio
    examination = .check
    ignored = FaultKind.all(matching: options.ignored)
    minimumTarget = options.minimumTarget
  }

  func variants(inRow index: Int) -> [Variant] {
    let row = examination.rows(of: studio.matrix)[index]
    // An app that opts out of dark mode is audited in it only if that is asked for.
    if row.appearance == .dark, studio.matrix.appearances.isEmpty,
      studio.proof.resources?.info["UIUserInterfaceStyle"] as? String == "Light"
    {
      return []
    }
    return studio.matrix.columns(of: row, canvas: studio.proof.canvas, widths: examination.widths)
  }

  /// The findings of all rows, merged.
  package func findings() throws -> [Diagnosis] {
    Diagnosis.merged(try examination.rows(of: studio.matrix).indices.flatMap(findings(inRow:)))
  }

  /// For the library, which has no list of files: a waiver is looked at only in a file that has a fault.
  func findingsReportingWaivers() throws -> [Diagnosis] {
    let findings = try findings()
    for mistake in sources.waiverMistakes { studio.proof.report(mistake) }
    return findings
  }

  package var filesWithFaults: [String] { sources.paths }

  /// One for each cause and kind. `Diagnosis.merged` joins them with those of other rows.
  package func findings(inRow row: Int) throws -> [Diagnosis] {
    struct Key: Hashable {
      var kind: FaultKind
      var cause: String
    }
    var findings: [Diagnosis] = []
    var indices: [Key: Int] = [:]
    let variants = variants(inRow: row)
    try WidthWalk(studio: studio, variants: variants, question: question).run { column, answer in
      let variant = variants[column]
      for fault in answer.faults {
        var found = finding(of: fault, at: Diagnosis.CellIndex(row: row, column: column))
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

  var question: WidthQuestion<(faults: [Fault], boxes: Boxes?)> {
    WidthQuestion { [self] cell, trace in
      // The audit reads pixels, of which a trace says nothing.
      if examination == .audit { trace = nil }
      let inspection = inspection(of: cell)
      let boxes = trace.map { _ in Boxes(in: inspection) }
      for frame in boxes?.frames ?? [] { trace?.add(box: frame) }
      return (try faults(in: inspection), boxes)
    } holds: { from, to in
      guard from.faults.elementsEqual(to.faults, by: { $0.isAlike($1) }), let end = to.boxes else { return false }
      return from.boxes?.keepOrder(until: end) == true
    }
  }

  private func inspection(of cell: Cell) -> Inspection {
    Inspection(cell, sources: sources, minimumTarget: minimumTarget) {
      self.ignored.contains(.fixedFont) ? [:] : try self.ascents(unlike: cell.variant)
    }
  }

  /// One for each cause that is not waived.
  func faults(in cell: Cell) throws -> [Fault] { try faults(in: inspection(of: cell)) }

  private func faults(in inspection: Inspection) throws -> [Fault] {
    var faults = try examination.rules.flatMap { try $0.faults(in: inspection) }
    guard !faults.isEmpty else { return [] }

    faults.traceEffectsToCauses()
    faults.removeWaived { isWaived($0, in: inspection) }
    // A text that is cut has more than its broken word to mend.
    let cut = Set(faults.filter { $0.kind == .truncated }.flatMap(\.victims))
    faults.removeAll { $0.kind == .wordBroken && cut.contains($0.victims[0]) }
    for index in faults.indices {
      faults[index].source = inspection.origin(of: faults[index].guilty).line
      faults[index].victimName = faults[index].victims.first.map { inspection.origin(of: $0).key }
      faults[index].cause = faults[index].sharedCause ?? faults[index].cause
    }
    return faults.worstOfEachCause()
  }

  private func finding(of fault: Fault, at cell: Diagnosis.CellIndex) -> Diagnosis {
    Diagnosis(
      preview: studio.proof.name, kind: fault.kind, severity: fault.severity, message: fault.message, hint: fault.hint,
      source: fault.source ?? studio.proof.source,
      cause: fault.source == nil ? studio.proof.name + fault.cause : fault.cause,
      victim: fault.source == nil ? nil : fault.victimName, amount: fault.amount, worst: cell)
  }

  /// A comment counts on any view that has a part in the fault, on any view around one, and on the helper that made it.
  private func isWaived(_ fault: Fault, in inspection: Inspection) -> Bool {
    let views = ([fault.guilty] + fault.victims).flatMap(inspection.lineage)
    let lines =
      views.compactMap { inspection.elements[$0].source?.line }
      + [inspection.origin(of: fault.guilty).line].compactMap(\.self)
    let waivers = lines.uniqued().flatMap { sources[$0.file].waivers.covering(fault.kind, at: $0.line) }
    usedWaivers.formUnion(waivers)
    return ignored.contains(fault.kind) || !waivers.isEmpty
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
