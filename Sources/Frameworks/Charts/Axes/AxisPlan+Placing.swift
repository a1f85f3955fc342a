import SwiftUI

extension AxisPlan {
  /// Measured on iOS.
  private static let lineWidth: CGFloat = 0.5
  private static let uprightDash: [CGFloat] = [2, 2]

  /// From the item's value to the next. For a category it is the whole band.
  private func stretch(of item: Item, on scale: Scale) -> Extent {
    let start = scale.value(of: item.datum) ?? 0
    let end = scale.kind == .category ? start + 1 : item.next?.number ?? scale.span.upperBound
    return Extent(scale.position(of: start), scale.position(of: end))
  }

  /// The grid lines and ticks.
  func figures(on scale: Scale, in size: CGSize, context: _ViewContext) -> [Figure] {
    let isLevel = scale.axis == .vertical
    let breadth = isLevel ? size.width : size.height
    let isAtStart = edge == .top || edge == .leading
    let usualTick = isLevel || isAligned || depth == 0 ? Self.labelSpacing : depth
    return lines.flatMap { item -> [Figure] in
      var reach = Extent(0, breadth)
      if case .tick(let length) = item.part.kind {
        reach = isAtStart ? Extent(-(length ?? usualTick), 0) : Extent(breadth, breadth + (length ?? usualTick))
      }
      return places(of: item, on: scale).map { place in
        let frame =
          isLevel
          ? CGRect(x: reach.low, y: place, width: reach.length, height: 0)
          : CGRect(x: place, y: reach.low, width: 0, height: reach.length)
        return line(item.part, along: frame, isLevel: isLevel, context: context)
      }
    }
  }

  /// The last category also has a line after it.
  private func places(of item: Item, on scale: Scale) -> [CGFloat] {
    let stretch = stretch(of: item, on: scale)
    if item.part.isCentered ?? (isAligned && scale.kind == .category) { return [stretch.middle] }
    return item.datum == scale.categories.last ? [stretch.start, stretch.end] : [stretch.start]
  }

  private func line(_ part: AxisPart, along frame: CGRect, isLevel: Bool, context: _ViewContext) -> Figure {
    let path = Path { $0.addLines([frame.origin, CGPoint(x: frame.maxX, y: frame.maxY)]) }
    let stroke = part.stroke ?? StrokeStyle(lineWidth: Self.lineWidth, dash: isLevel ? [] : Self.uprightDash)
    let view = PlacedPath(path: path, origin: frame.origin).stroke(part.foreground ?? .separator, style: stroke)
    let pin = Pin(filling: frame.offsetBy(dx: part.offset.width, dy: part.offset.height))
    return Figure(view: AnyView(view), pin: pin, context: context)
  }

  /// The labels that have room, in a chart of `size` whose plot lies at `plot`.
  func placements(on scale: Scale, plot: CGRect, in size: CGSize) -> [Placement] {
    var placements: [Placement] = []
    var last: (datum: Datum, frame: CGRect)?
    for label in labels {
      var pin =
        scale.axis == .horizontal ? pin(under: label, on: scale, plot: plot) : pin(beside: label, on: scale, plot: plot)
      pin.anchor = label.options.anchor ?? pin.anchor
      pin.point = pin.point.moved(x: label.item.part.offset.width, y: label.item.part.offset.height)
      // The last number is moved in. A date there would name time that the plot does not show.
      if scale.axis == .horizontal, scale.kind == .number, !isAligned { pin.confined = .horizontal }
      let frame = pin.frame(of: label.node, in: size)
      if label.options.collisions != .none, pin.proposal.width == nil {
        let isPastTheEnd = scale.axis == .horizontal && frame.midX > size.width && !isAligned
        let meetsLast = last.map { $0.datum != label.item.datum && $0.frame.intersects(frame) } ?? false
        if isPastTheEnd || meetsLast { continue }
      }
      last = (label.item.datum, frame.insetBy(dx: -Self.labelSpacing / 2, dy: 0))
      placements.append(Placement(label.node, at: frame.origin, proposal: pin.proposal))
    }
    return placements
  }

  private func pin(under label: Label, on scale: Scale, plot: CGRect) -> Pin {
    let stretch = stretch(of: label.item, on: scale)
    let isCentered = label.item.part.isCentered ?? (scale.kind == .category)
    let followsLine = !isCentered && !isAligned && label.options.anchor == nil
    let indent = followsLine ? label.options.horizontalSpacing ?? Self.labelSpacing : 0
    let x = plot.minX + (isCentered ? stretch.middle : stretch.start + indent)
    let hangsDown = (edge == .bottom) != isInset
    let y = (edge == .bottom ? plot.maxY : plot.minY) + (hangsDown ? 1 : -1) * spacing(of: label)
    var pin = Pin(CGPoint(x: x, y: y), anchor: UnitPoint(x: followsLine ? 0 : 0.5, y: hangsDown ? 0 : 1))
    let method = label.options.collisions
    if method == .truncating || (method == .automatic && scale.kind == .category) {
      pin.proposal = ProposedViewSize(width: max(0, stretch.length - indent), height: label.size.height)
    }
    return pin
  }

  private func pin(beside label: Label, on scale: Scale, plot: CGRect) -> Pin {
    let stretch = stretch(of: label.item, on: scale)
    let side = edge == .leading ? plot.minX : plot.maxX
    guard isInset else {
      let isCentered = label.item.part.isCentered ?? (scale.kind == .category)
      let x = side + (edge == .leading ? -1 : 1) * spacing(of: label)
      let y = plot.minY + (isCentered ? stretch.middle : stretch.start)
      return Pin(CGPoint(x: x, y: y), anchor: edge == .leading ? .trailing : .leading)
    }
    let isBand = scale.kind == .category
    let y = plot.minY + (isBand ? stretch.low + Self.labelSpacing : stretch.start)
    return Pin(CGPoint(x: side, y: y), anchor: UnitPoint(x: edge == .leading ? 0 : 1, y: isBand ? 0 : 1))
  }
}
