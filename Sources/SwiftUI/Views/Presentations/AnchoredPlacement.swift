/// Where a popover or a menu goes beside the view that presents it. Leading is the left side here.
struct AnchoredPlacement {
  private(set) var frame: CGRect
  /// The popover's edge that faces the view. Nil if there is no room beside the view, and the popover lies over it.
  private(set) var arrowEdge: Edge?
  /// The point of the view at which the arrow aims.
  let target: CGPoint

  /// Takes the first side with room: the one that is asked for, and then below, above, right and left.
  init(size: CGSize, beside anchor: CGRect, in room: CGRect, gap: CGFloat, arrowEdge asked: Edge?) {
    target = anchor.center
    let centered = CGRect(center: anchor.center, size: size).moved(into: room)
    func frame(withArrowAt edge: Edge) -> CGRect {
      var frame = centered
      switch edge {
      case .top: frame.origin.y = anchor.maxY + gap
      case .bottom: frame.origin.y = anchor.minY - gap - size.height
      case .leading: frame.origin.x = anchor.maxX + gap
      case .trailing: frame.origin.x = anchor.minX - gap - size.width
      }
      return frame
    }
    let edges = [asked, .top, .bottom, .leading, .trailing].compactMap(\.self)
    let edge = edges.first { frame(withArrowAt: $0).moved(into: room) == frame(withArrowAt: $0) }
    arrowEdge = edge
    self.frame = edge.map(frame(withArrowAt:)) ?? centered
  }

  /// Below the view or else above it, and flush with its side if it stands near one of the screen's.
  init(menuOfSize size: CGSize, at anchor: CGRect, in room: CGRect, gap: CGFloat) {
    target = anchor.center
    frame = CGRect(center: anchor.center, size: size)
    if frame.minX < room.minX { frame.origin.x = anchor.minX }
    if frame.maxX > room.maxX { frame.origin.x = anchor.maxX - size.width }
    let fitsBelow = anchor.maxY + gap + size.height <= room.maxY
    frame.origin.y = fitsBelow ? anchor.maxY + gap : anchor.minY - gap - size.height
    frame = frame.moved(into: room)
  }
}

extension CGRect {
  fileprivate func moved(into room: CGRect) -> CGRect {
    let x = Swift.max(room.minX, Swift.min(minX, room.maxX - width))
    let y = Swift.max(room.minY, Swift.min(minY, room.maxY - height))
    return CGRect(origin: CGPoint(x: x, y: y), size: size)
  }
}
