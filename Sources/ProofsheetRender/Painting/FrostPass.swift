import Foundation
import ProofsheetDrawing

extension Drawing {
  /// The items, with each frosted fill replaced by a plain fill or a clipped image.
  ///
  /// No painter then has to read back what it painted, which a document, a layer and a band could not do.
  func itemsWithoutFrost(scale: CGFloat) -> [DrawItem] {
    guard items.contains(where: \.hasFrost) else { return items }
    let toPixels = CGAffineTransform(scaleX: scale, y: scale)
    let page = CGRect(origin: .zero, size: size).applying(toPixels)
    var pass = FrostPass()
    return pass.replacingFrost(in: items, at: FrostPass.Place(toPixels: toPixels, visible: page))
  }
}

/// Goes through a drawing in the order of painting, and remembers what lies behind the item that it has come to.
private struct FrostPass {
  /// What the groups around an item do to its position.
  struct Place {
    var toPixels: CGAffineTransform
    /// The box around the page and the clips, in pixels.
    var visible: CGRect

    /// Nil if nothing inside the group can show.
    func inside(_ effect: Effect) -> Place? {
      var inner = self
      switch effect {
      case .transform(let transform):
        inner.toPixels = transform.concatenating(toPixels)
        guard inner.toPixels.determinant.isNormal else { return nil }
      case .clip(let path, _):
        guard let part = visiblePart(of: path) else { return nil }
        inner.visible = part
      default: break
      }
      return inner
    }

    func visiblePart(of path: Path) -> CGRect? { visible.overlap(with: path.controlBounds, through: toPixels) }
  }

  /// An item that was painted earlier. The groups that are still open leave it as it is, since they will act on the
  /// frost and on it together.
  private struct Earlier {
    let item: DrawItem
    let toPixels: CGAffineTransform
    /// Found when a frost first asks, since that visits all of the item.
    lazy var bounds = item.bounds
  }

  private var earlier: [Earlier] = []

  mutating func replacingFrost(in items: [DrawItem], at place: Place) -> [DrawItem] {
    let outerCount = earlier.count
    defer { earlier.removeSubrange(outerCount...) }
    return items.map { item in
      let plain = replacingFrost(in: item, at: place)
      earlier.append(Earlier(item: plain, toPixels: place.toPixels))
      return plain
    }
  }

  private mutating func replacingFrost(in item: DrawItem, at place: Place) -> DrawItem {
    switch item {
    case .fill(let path, .frost(let frost), let evenOdd):
      guard frost.opacity > 0, let area = place.visiblePart(of: path) else { return item }
      let pane = FrostedPane(frost: frost, area: area, toPixels: place.toPixels)
      return pane.item(filling: path, evenOdd: evenOdd, over: items(behind: area)) ?? item
    case .group(let effect, let members):
      guard item.hasFrost, let inner = place.inside(effect) else { return item }
      return .group(effect, replacingFrost(in: members, at: inner))
    default: return item
    }
  }

  /// In pixels, from back to front.
  private mutating func items(behind area: CGRect) -> [DrawItem] {
    earlier.indices.compactMap { index in
      let toPixels = earlier[index].toPixels
      guard area.overlap(with: earlier[index].bounds, through: toPixels) != nil else { return nil }
      return .group(.transform(toPixels), [earlier[index].item])
    }
  }
}

extension CGRect {
  /// An edge that is not a number could be anywhere, so it counts as this box's. `intersection` would trap on it.
  func overlap(with box: CGRect, through transform: CGAffineTransform) -> CGRect? {
    guard !box.isNull else { return nil }
    let other = box.applying(transform)
    let left = CGFloat.maximum(minX, other.minX)
    let top = CGFloat.maximum(minY, other.minY)
    let width = CGFloat.minimum(maxX, other.maxX) - left
    let height = CGFloat.minimum(maxY, other.maxY) - top
    return width > 0 && height > 0 ? CGRect(x: left, y: top, width: width, height: height) : nil
  }
}
