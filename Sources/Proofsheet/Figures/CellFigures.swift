import SwiftUI

/// Draws cells with what is laid over and around them. That is drawn on the finished picture, so it never moves the
/// layout.
@MainActor struct CellFigures {
  let studio: Studio
  let options: RenderOptions
  private let explainer: Explainer?
  private let auditor: Auditor

  init(studio: Studio, survey: Survey?, options: RenderOptions) {
    self.studio = studio
    self.options = options
    explainer = survey.map(Explainer.init)
    auditor = Auditor(studio, options: CheckOptions())
  }

  /// A cell of a sheet. In a figure for a document, guides are drawn only on request and faults are not marked.
  func tile(_ variant: Variant, row: Variant, isFigure: Bool = false) throws -> SheetPage.Tile {
    let cell = try studio.cell(variant)
    let isMarked = options.showsGuides && !isFigure
    var explanations = try explainer?.explanations(for: cell, row: row) ?? []
    for index in explanations.indices where !isMarked && !options.annotations.contains(.thresholds) {
      explanations[index].guide = nil
    }
    let faults = isMarked ? try auditor.faults(in: cell).filter { $0.kind != .fixedFont } : []
    let drawing = try drawing(
      of: cell, guides: explanations.compactMap(\.guide), marks: faults.flatMap { $0.mark(in: cell) }, background: nil)
    let messages = faults.sorted { $0.isError && !$1.isError }.map { ($0.message, $0.isError) }
    let shown =
      messages.count > 3
      ? messages.prefix(2) + [("and \(messages.count - 2) more; see 'proofsheet check'", false)] : messages
    return SheetPage.Tile(
      variant: variant, drawing: drawing, explanations: explanations, hasOwnOutline: options.showsDeviceOutline,
      faults: shown)
  }

  /// A cell on its own.
  func bare(_ variant: Variant) throws -> Drawing {
    let cell = try studio.cell(variant)
    let row = studio.matrix.rows(typeSizes: [variant.typeSize]).first {
      $0.typeSize == variant.typeSize && $0.settings == variant.settings
    }
    let guides = try explainer?.explanations(for: cell, row: row ?? variant).compactMap(\.guide) ?? []
    var environment = EnvironmentValues()
    environment.colorScheme = cell.appearance
    let chosen = options.background?.rgba(in: environment)
    let margin = max(0, options.margin ?? 0)
    guard chosen != nil || margin > 0 else { return try drawing(of: cell, guides: guides, marks: [], background: nil) }
    // Inside a device the screen keeps its own background.
    let inner = try drawing(of: cell, guides: guides, marks: [], background: options.showsDeviceOutline ? nil : .clear)
    let size = CGSize(width: inner.size.width + 2 * margin, height: inner.size.height + 2 * margin)
    let backdrop = DrawItem.fill(
      Path(CGRect(origin: .zero, size: size)), .color(chosen ?? (options.showsDeviceOutline ? .clear : cell.background))
    )
    let content = DrawItem.group(.clip(Path(CGRect(origin: .zero, size: inner.size))), inner.items)
    return Drawing(size: size, items: [backdrop, .shifted([content], by: CGPoint(x: margin, y: margin))])
  }

  private func drawing(of cell: Cell, guides: [CGRect], marks: [DrawItem], background: RGBA?) throws -> Drawing {
    var (drawing, origin) = cell.picture(background: background)
    var overlay = marks
    if !guides.isEmpty || !options.annotations.isEmpty || options.explainedView != nil {
      var annotator = try Annotator(cell)
      if let name = options.explainedView {
        try annotator.explainSize(of: cell.index(of: name, in: annotator.elements))
      }
      if options.annotations.contains(.spacing) { try annotator.measureSpacing() }
      if options.annotations.contains(.outlines) { annotator.outlineFrames() }
      if options.annotations.contains(.baselines) { annotator.drawBaselines() }
      try annotator.drawGuides(guides)
      overlay += annotator.items
    }
    if !overlay.isEmpty { drawing.items.append(.shifted(overlay, by: origin)) }
    if let name = options.croppedView {
      let box = try cell.view(name).frame.offsetBy(dx: origin.x, dy: origin.y).snapped(toScale: cell.variant.scale)
      drawing = Drawing(size: box.size, items: [.shifted(drawing.items, by: CGPoint(x: -box.minX, y: -box.minY))])
    }
    return options.showsDeviceOutline ? drawing.inDeviceOutline(cell.variant.device) : drawing
  }
}

extension Drawing {
  /// A plain bezel. A phone without a home button has the roundest screen.
  fileprivate func inDeviceOutline(_ device: Device?) -> Drawing {
    let bezel: CGFloat = 9
    let wanted: CGFloat = device.map { $0.safeArea.bottom == 0 ? 4 : $0.scale == 3 ? 50 : 18 } ?? 18
    let radius = min(wanted, min(size.width, size.height) / 4)
    let screen = CGRect(origin: CGPoint(x: bezel, y: bezel), size: size)
    let body = screen.insetBy(dx: -bezel, dy: -bezel)
    return Drawing(
      size: body.size,
      items: [
        .fill(Path(roundedRect: body, cornerRadius: radius + bezel), .color(RGBA(hex: 0x6E6E76))),
        .fill(
          Path(roundedRect: body.insetBy(dx: 1.5, dy: 1.5), cornerRadius: radius + bezel - 1.5),
          .color(RGBA(hex: 0x1D1D21))),
        .group(.clip(Path(roundedRect: screen, cornerRadius: radius)), [.shifted(items, by: screen.origin)]),
      ])
  }
}
