import ProofsheetRender
import SwiftUI

/// A view laid out in one variant.
@MainActor public struct Cell {
  let name: String
  public let variant: Variant
  public let size: CGSize
  let scene: PlacedScene
  let warnings: [Warning]

  init(name: String, variant: Variant, scene: PlacedScene, warnings: [Warning]) {
    self.name = name
    self.variant = variant
    self.scene = scene
    self.warnings = warnings
    size = scene.size
  }

  var appearance: ColorScheme { scene.appearance }
  package var elements: [Element] { scene.elements }

  /// The placed views, parents first.
  public var views: [PlacedView] { elements.map(PlacedView.init) }

  /// The first view with this accessibility identifier or, failing that, this text or a type of this name.
  public func view(_ name: String) throws -> PlacedView { PlacedView(try find(name).element) }

  /// A cell that is too large for a PNG at its own scale is drawn at a lower one.
  public func png() throws -> Data {
    let drawing = drawing()
    return try drawing.png(scale: drawing.scale(atMost: variant.scale))
  }

  public func svg() throws -> Data {
    try drawing().svg(title: name, description: variant.summary, scale: variant.scale)
  }

  var background: RGBA { appearance == .dark ? .black : .white }

  /// The cell's picture, on the system's background. Revealed scroll content makes it larger.
  func drawing() -> Drawing { picture().drawing }

  /// `origin` is where the cell's top left corner lies in the drawing.
  func picture(background: RGBA? = nil) -> (drawing: Drawing, origin: CGPoint) {
    let scale = variant.scale
    let pen = scene.painted(scale: scale)
    let whole = CGRect(origin: .zero, size: size).union(pen.revealed)
    let size = CGSize(width: whole.width.ceiled(toScale: scale), height: whole.height.ceiled(toScale: scale))
    let origin = CGPoint(x: -whole.minX.snapped(toScale: scale), y: -whole.minY.snapped(toScale: scale))
    let backdrop = DrawItem.fill(Path(CGRect(origin: .zero, size: size)), .color(background ?? self.background))
    let items = origin == .zero ? pen.items : [.shifted(pen.items, by: origin)]
    return (Drawing(size: size, items: [backdrop] + items), origin)
  }
}
