import SwiftUI

/// The nodes behind a cell's elements. They are found on the first question, since few cells raise one.
@MainActor final class ElementNodes {
  /// Paint that lets more through than this hides nothing.
  private static let leastHidingOpacity = 0.7

  private let scene: PlacedScene
  /// By an element's index: its modifiers that have no element, and then its own node.
  private lazy var sightings = scene.read { Dictionary(grouping: Inspector.sightings(in: $0).sightings, by: \.element) }

  init(_ scene: PlacedScene) { self.scene = scene }

  subscript(element: Int) -> Node? { sightings[element]?.last?.node }

  /// What a shape or a colour fills, in the cell's coordinates, with the opacity of its faintest part.
  func fill(of element: Int) -> (path: Path, opacity: Double)? {
    guard let own = sightings[element]?.last,
      let (path, paint) = scene.read({ _ in (own.node as? LeafNode)?.firstFill })
    else {
      return nil
    }
    var opacity =
      switch paint {
      case .color(let color): color.alpha
      case .gradient(let stops, _): stops.map(\.color.alpha).min() ?? 0
      case .frost(let frost): frost.opacity
      }
    for case let node as EffectNode in own.node.lineage {
      switch scene.read({ _ in node.effect(in: node.frame) }) {
      case .opacity(let factor): opacity *= factor
      case .blur(let radius) where radius > 0: opacity = 0
      default: break
      }
    }
    return (path.applying(own.transform), opacity)
  }

  func hides(_ element: Int, _ point: CGPoint) -> Bool {
    fill(of: element).map { $0.opacity >= Self.leastHidingOpacity && $0.path.contains(point) } ?? false
  }
}
