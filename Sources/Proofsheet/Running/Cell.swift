import ProofsheetRender
import SwiftUI

/// A view laid out in one variant.
@MainActor public struct Cell {
  let name: String
  public let variant: Variant
  public let size: CGSize
  let root: Node
  /// The variant's, unless the view asks for another.
  let appearance: ColorScheme
  let warnings: [Warning]

  package var elements: [Element] { Inspector.elements(of: root) }

  /// The placed views, parents first.
  public var views: [PlacedView] { elements.map(PlacedView.init) }

  /// The first view with this accessibility identifier or, failing that, this text.
  public func view(_ name: String) throws -> PlacedView {
    let elements = elements
    return PlacedView(elements[try index(of: name, in: elements)])
  }

  func index(of name: String, in elements: [Element]) throws -> Int {
    if let index = elements.firstIndex(where: { $0.identifier == name })
      ?? elements.firstIndex(where: { $0.text?.string == name })
    {
      return index
    }
    let known = elements.compactMap(\.identifier) + elements.compactMap(\.text?.string)
    let hint = Spelling.hint(
      for: name, in: known.filter { $0.count < 200 }, otherwise: "Name it with .accessibilityIdentifier(_:).")
    throw ProofsheetError(
      "'\(self.name)' has no view with the identifier or text '\(name)' at \(variant.summary). \(hint)")
  }

  public func png() throws -> Data { try drawing().png(scale: variant.scale) }
  public func svg() throws -> Data {
    try drawing().svg(title: name, description: variant.summary, scale: variant.scale)
  }

  var background: RGBA { appearance == .dark ? .black : .white }

  /// The cell's picture, on the system's background. Revealed scroll content makes it larger.
  func drawing() -> Drawing { picture().drawing }

  /// `origin` is where the cell's top left corner lies in the drawing.
  func picture(background: RGBA? = nil) -> (drawing: Drawing, origin: CGPoint) {
    var pen = Pen(scale: variant.scale)
    root.draw(with: &pen)
    let whole = CGRect(origin: .zero, size: size).union(pen.revealed)
    let size = CGSize(
      width: whole.width.ceiled(toScale: variant.scale), height: whole.height.ceiled(toScale: variant.scale))
    let origin = CGPoint(x: -whole.minX.snapped(toScale: variant.scale), y: -whole.minY.snapped(toScale: variant.scale))
    let backdrop = DrawItem.fill(Path(CGRect(origin: .zero, size: size)), .color(background ?? self.background))
    return (
      Drawing(size: size, items: [backdrop] + (origin == .zero ? pen.items : [.shifted(pen.items, by: origin)])), origin
    )
  }
}

/// One view of a cell. Lengths are points from the cell's top left corner.
public struct PlacedView: Equatable, Sendable {
  /// Such as "text", "image", "hstack" or "padding".
  public let kind: String
  /// The accessibility identifier.
  public let identifier: String?
  public let frame: CGRect
  /// The whole string of a text.
  public let text: String?
  public let lineCount: Int?
  public let isTruncated: Bool

  init(_ element: Element) {
    kind = element.kind.rawValue
    identifier = element.identifier
    frame = element.frame
    text = element.text?.string
    lineCount = element.text?.baselines.count
    isTruncated = element.text?.truncation != nil
  }
}
