import SwiftUI

/// A cell with what is laid over and around it. That is drawn on the finished picture, so it never moves the layout.
@MainActor struct CellFigure {
  let cell: Cell
  let options: RenderOptions

  /// Annotated, cropped and outlined, as the options ask. By default it is on the system's background.
  ///
  /// `cellFrame` is where the cell's own bounds lie in the drawing. After a crop, they reach outside it. A device
  /// and callouts make the drawing larger than they are.
  func framed(background: RGBA? = nil) throws -> (drawing: Drawing, cellFrame: CGRect) {
    let scale = cell.variant.scale
    let picture = cell.picture(background: background)
    let whole = CGRect(origin: CGPoint(x: -picture.origin.x, y: -picture.origin.y), size: picture.drawing.size)
    let crop = try options.croppedView.map { try cell.view($0).frame.snapped(toScale: scale) }
    let window = crop ?? whole
    let outline = try options.showsDeviceOutline ? DeviceOutline(around: window, of: cell, isCropped: crop != nil) : nil
    let body = outline?.body ?? window
    let annotator = try annotator()
    let keptClear = (annotator?.labelBoxes ?? []) + (outline?.furnitureBoxes ?? [])
    let anatomy = try anatomy(in: window, body: body, keptClear: keptClear)

    // From here on, everything is in the cell's coordinates.
    var items = picture.drawing.items.moved(by: whole.origin)
    items += (anatomy?.bands ?? []) + (annotator?.items ?? [])
    if let outline { items = try outline.items(around: items) }
    let bounds = anatomy?.bounds(around: body) ?? body
    if bounds != body, outline == nil {
      let paper = Path { $0.addRects([bounds, window]) }
      items = [.fill(paper, .color(background ?? cell.background), evenOdd: true), .group(.clip(Path(window)), items)]
    }
    items += anatomy?.notes ?? []

    let origin = CGPoint(x: -bounds.minX, y: -bounds.minY)
    return (Drawing(size: bounds.size, items: items.moved(by: origin)), CGRect(origin: origin, size: cell.size))
  }

  /// A picture of its own, with the options' margin and background.
  func standalone() throws -> (drawing: Drawing, cellFrame: CGRect) {
    var environment = EnvironmentValues()
    environment.colorScheme = cell.appearance
    let background = options.background?.rgba(in: environment)
    let margin = max(0, options.margin ?? 0)
    guard background != nil || margin > 0 else { return try framed() }
    // Inside a device the screen keeps its own background.
    let (drawing, cellFrame) = try framed(background: options.showsDeviceOutline ? nil : .clear)
    let backdrop = background ?? (options.showsDeviceOutline ? .clear : cell.background)
    return (drawing.padded(by: margin, on: backdrop), cellFrame.offsetBy(dx: margin, dy: margin))
  }

  private func annotator() throws -> Annotator? {
    guard !options.annotations.isEmpty || options.explainedView != nil else { return nil }
    var annotator = try Annotator(cell)
    if let name = options.explainedView { try annotator.explainSize(of: cell.find(name).index) }
    if options.annotations.contains(.outlines) { annotator.outlineFrames() }
    if options.annotations.contains(.baselines) { annotator.drawBaselines() }
    return annotator
  }

  private func anatomy(in window: CGRect, body: CGRect, keptClear: [CGRect]) throws -> AnatomyPainter? {
    guard options.annotations.contains(.spacing) else { return nil }
    let typesetter = try Typesetter(appearance: cell.appearance, scale: cell.variant.scale)
    let anatomy = Anatomy(of: cell, window: window)
    let plan = try LabelPlan(anatomy, body: body, keptClear: keptClear, typesetter: typesetter)
    return AnatomyPainter(anatomy: anatomy, plan: plan, appearance: cell.appearance, scale: cell.variant.scale)
  }
}

extension [DrawItem] {
  fileprivate func moved(by offset: CGPoint) -> [DrawItem] { offset == .zero ? self : [.shifted(self, by: offset)] }
}

extension Drawing {
  fileprivate func padded(by margin: CGFloat, on background: RGBA) -> Drawing {
    let whole = CGSize(width: size.width + 2 * margin, height: size.height + 2 * margin)
    let backdrop = DrawItem.fill(Path(CGRect(origin: .zero, size: whole)), .color(background))
    let content = DrawItem.group(.clip(Path(CGRect(origin: .zero, size: size))), items)
    return Drawing(size: whole, items: [backdrop, .shifted([content], by: CGPoint(x: margin, y: margin))])
  }
}
