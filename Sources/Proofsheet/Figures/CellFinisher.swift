import SwiftUI

/// Lays out the cells of a study, explains and checks each, and keeps only the picture and the facts.
@MainActor struct CellFinisher {
  private let studio: Studio
  private let options: RenderOptions
  private let explainer: Explainer
  private let checker: Checker

  init(_ study: Study, studio: Studio, options: RenderOptions) {
    self.studio = studio
    self.options = options
    explainer = Explainer(study, studio: studio)
    checker = Checker(studio, options: CheckOptions())
  }

  /// Without `options.showsGuides`, faults are not looked for, and guides are drawn only as an annotation.
  func cell(_ variant: Variant) throws -> FinishedCell {
    let cell = try studio.cell(variant)
    let explanations = try explainer.explanations(for: cell)
    let wantsGuides = options.showsGuides || options.annotations.contains(.thresholds)
    let guides = wantsGuides ? explanations.compactMap(\.comparison?.guide) : []
    let faults = options.showsGuides ? try checker.faults(in: cell).filter { $0.kind != .fixedFont } : []
    let figure = CellFigure(cell: cell, options: options, guides: guides, marks: faults.flatMap { $0.mark(in: cell) })
    let notes = faults.map { FaultNote(message: $0.message, isError: $0.isError) }
    return FinishedCell(
      variant: variant, drawing: try figure.drawing(), explanations: explanations,
      faults: notes.filter(\.isError) + notes.filter { !$0.isError }, hasGuides: !guides.isEmpty,
      hasDeviceOutline: options.showsDeviceOutline)
  }
}
