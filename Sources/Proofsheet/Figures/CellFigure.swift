import SwiftUI

/// A cell with what is laid over and around it. That is drawn on the finished picture, so it never moves the layout.
@MainActor struct CellFigure {
  let cell: Cell
  let options: RenderOptions

  /// Annotated, cropped and outlined, as the options ask. By default it is on the system's background.
  ///
  /// `cellFrame` is where the cell's own bounds lie in the drawing. After a crop, they reach outside it.
  func framed(background: RGBA? = nil) throws -> (drawing: Drawing, cellFrame: CGRect) {
    let picture = cell.picture(background: background)
    var drawing = picture.drawing
    var cellFrame = CGRect(origin: picture.origin, size: cell.size)
    let overlay = try annotations()
    if !overlay.isEmpty {
      drawing.items.append(.shifted(overlay, by: picture.origin))
    }
    if let name = options.croppedView {
      let frame = try cell.view(name).frame.offsetBy(dx: picture.origin.x, dy: picture.origin.y)
      let window = frame.snapped(toScale: cell.variant.scale)
      drawing = drawing.cropped(to: window)
      cellFrame = cellFrame.offsetBy(dx: -window.minX, dy: -window.minY)
    }
    guard options.showsDeviceOutline else { return (drawing, cellFrame) }
    let bezel = DeviceOutline.bezelWidth
    return (DeviceOutline(device: cell.variant.device).drawn(around: drawing), cellFrame.offsetBy(dx: bezel, dy: bezel))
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

  private func annotations() throws -> [DrawItem] {
    guard !options.annotations.isEmpty || options.explainedView != nil else { return [] }
    var annotator = try Annotator(cell)
    if let name = options.explainedView {
      try annotator.explainSize(of: cell.index(of: name, in: annotator.elements))
    }
    if options.annotations.contains(.spacing) { try annotator.measureSpacing() }
    if options.annotations.contains(.outlines) { annotator.outlineFrames() }
    if options.annotations.contains(.baselines) { annotator.drawBaselines() }
    return annotator.items
  }
}

extension Drawing {
  fileprivate func cropped(to box: CGRect) -> Drawing {
    Drawing(size: box.size, items: [.shifted(items, by: CGPoint(x: -box.minX, y: -box.minY))])
  }

  fileprivate func padded(by margin: CGFloat, on background: RGBA) -> Drawing {
    let whole = CGSize(width: size.width + 2 * margin, height: size.height + 2 * margin)
    let backdrop = DrawItem.fill(Path(CGRect(origin: .zero, size: whole)), .color(background))
    let content = DrawItem.group(.clip(Path(CGRect(origin: .zero, size: size))), items)
    return Drawing(size: whole, items: [backdrop, .shifted([content], by: CGPoint(x: margin, y: margin))])
  }
}
