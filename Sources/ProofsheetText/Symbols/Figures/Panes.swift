import Foundation
import ProofsheetDrawing

/// Symbols that are a divided square or rectangle, or a grid of tiles. Lengths are ems.
enum Panes {
  /// Shares of the width and of the height at which the shape is divided.
  private struct Dividers {
    var across: [CGFloat] = []
    var down: [CGFloat] = []
  }

  private static let mostPanesInARow = 4
  private static let sidebarShare: CGFloat = 0.36
  private static let barShare: CGFloat = 0.3
  private static let windows = [
    "sidebar.left": Dividers(across: [sidebarShare]), "sidebar.squares.left": Dividers(across: [sidebarShare]),
    "sidebar.right": Dividers(across: [1 - sidebarShare]),
    "sidebar.squares.right": Dividers(across: [1 - sidebarShare]),
    "menubar.rectangle": Dividers(down: [barShare]), "dock.rectangle": Dividers(down: [1 - barShare]),
  ]
  private static let tileSide: CGFloat = 0.24
  private static let tileCornerRadius: CGFloat = 0.05
  private static let tileCenters: [CGFloat] = [-0.33, 0, 0.33]

  static func figure(named name: String, style: SymbolStyle) -> Figure? {
    if name == "square.grid.3x3" { return tiles() }
    if let dividers = windows[name] { return divided(.rectangle, by: dividers, style: style.filled(false)) }
    // What is left is a shape and its columns and rows, as in "rectangle.split.3x1".
    let words = name.fields(separatedBy: ".")
    guard words.count == 3, words[1] == "split" else { return nil }
    guard let shape = Enclosure(rawValue: words[0]), shape == .square || shape == .rectangle else { return nil }
    let counts = words[2].fields(separatedBy: "x").compactMap { Int($0) }
    guard counts.count == 2, counts.allSatisfy((1...mostPanesInARow).contains) else { return nil }
    return divided(shape, by: Dividers(across: evenShares(counts[0]), down: evenShares(counts[1])), style: style)
  }

  private static func evenShares(_ count: Int) -> [CGFloat] { (1..<count).map { CGFloat($0) / CGFloat(count) } }

  private static func divided(_ shape: Enclosure, by dividers: Dividers, style: SymbolStyle) -> Figure {
    let whole = Figure([shape.outline], rim: style.isFilled ? nil : style.lineWidth)
    // Lines end at the rim, since an overlap would show in a translucent colour.
    let inset = style.isFilled ? 0 : style.lineWidth
    let inside = whole.box.insetBy(dx: inset, dy: inset)
    let width = style.thinLineWidth
    let uprights = dividers.across.map { share in
      let center = CGPoint(x: inside.minX + share * inside.width, y: inside.midY)
      return Path(CGRect(center: center, size: CGSize(width: width, height: inside.height)))
    }
    let levels = dividers.down.map { share in
      let center = CGPoint(x: inside.midX, y: inside.minY + share * inside.height)
      return Path(CGRect(center: center, size: CGSize(width: inside.width, height: width)))
    }
    let lines = uprights + levels
    return style.isFilled || lines.isEmpty ? whole.cut(by: lines) : whole + Figure(lines)
  }

  private static func tiles() -> Figure {
    let size = CGSize(width: tileSide, height: tileSide)
    let frames = tileCenters.flatMap { y in tileCenters.map { CGRect(center: CGPoint(x: $0, y: y), size: size) } }
    return Figure(frames.map { Path(roundedRect: $0, cornerRadius: tileCornerRadius, style: .circular) })
  }
}
