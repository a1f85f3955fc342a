import SwiftUI

/// Turns marks into views.
@MainActor struct MarkFigures {
  /// Measured on iOS.
  private static let barCornerRadius: CGFloat = 2

  let geometry: MarkGeometry
  let palette: Palette
  let context: _ViewContext

  /// From back to front. A line or an area lies where its first mark does, and annotations lie over all.
  func figures(of marks: [Mark]) -> [Figure] {
    var wedges = Wedge.all(of: marks.compactMap(\.sector), in: geometry.size)[...]
    var lines = Dictionary(grouping: marks.filter { $0.kind == .line }, by: \.seriesKey)
    var areas = Dictionary(grouping: marks.filter { $0.kind == .area }, by: \.seriesKey)
    var layers: [(zIndex: Double, figures: [Figure])] = []
    var annotations: [Figure] = []
    for mark in marks {
      guard var frame = geometry.frame(of: mark) else { continue }
      var figures: [Figure] = []
      switch mark.kind {
      case .bar, .rectangle:
        figures = [box(mark, in: frame)]
      case .rule:
        let path = Path { $0.addLines([frame.origin, CGPoint(x: frame.maxX, y: frame.maxY)]) }
        figures = [figure(mark, path: path, stroke: mark.style.line ?? StrokeStyle(lineWidth: Palette.lineWidth))]
      case .point:
        frame = CGRect(center: frame.origin, size: palette.symbolSize(of: mark.style))
        figures = [symbol(mark, at: frame.center)]
      case .line:
        figures = lines.removeValue(forKey: mark.seriesKey).map(line) ?? []
      case .area:
        figures = areas.removeValue(forKey: mark.seriesKey).map { [area($0)] } ?? []
      case .sector:
        guard let wedge = wedges.popFirst() else { continue }
        frame = CGRect(origin: wedge.middle, size: .zero)
        figures = [figure(mark, path: wedge.path(cornerRadius: mark.style.cornerRadius ?? 0))]
      }
      layers.append((mark.style.zIndex ?? 0, figures.map { masked($0, by: mark.style.masks) }))
      annotations += mark.annotations.map { $0.figure(of: mark, in: frame, context: mark.context ?? context) }
    }
    return layers.sorted { $0.zIndex < $1.zIndex }.flatMap(\.figures) + annotations
  }

  /// How far annotations reach past the plot's trailing and top edges, if they ask for the scales to make room.
  func overflow(of marks: [Mark]) -> CGSize {
    var overflow = CGSize.zero
    for mark in marks {
      guard !mark.annotations.isEmpty, let frame = geometry.frame(of: mark) else { continue }
      for annotation in mark.annotations {
        let figure = annotation.figure(of: mark, in: frame, context: mark.context ?? context)
        guard let node = figure.context.inside(axis: nil).layer(of: figure.view) else { continue }
        let box = figure.pin.frame(of: node, in: geometry.size)
        let isInView = frame.maxX <= geometry.size.width + 1 && frame.minY >= -1
        if isInView, annotation.overflow.x.pads, !mark.x.data.isEmpty {
          overflow.width = max(overflow.width, box.maxX - geometry.size.width)
        }
        if isInView, annotation.overflow.y.pads, !mark.y.data.isEmpty {
          overflow.height = max(overflow.height, -box.minY)
        }
      }
    }
    return overflow
  }

  /// A stacked bar is rounded only where its stack ends.
  private func box(_ mark: Mark, in frame: CGRect) -> Figure {
    let usualRadius = mark.kind == .bar && (mark.stackAxis == nil || mark.endsStack) ? Self.barCornerRadius : 0
    let edge = mark.style.cornerRadius == nil ? geometry.outerEdge(of: mark) : nil
    func radius(_ first: Edge, _ second: Edge) -> CGFloat {
      [nil, first, second].contains(edge) ? mark.style.cornerRadius ?? usualRadius : 0
    }
    let shape = UnevenRoundedRectangle(
      topLeadingRadius: radius(.top, .leading), bottomLeadingRadius: radius(.bottom, .leading),
      bottomTrailingRadius: radius(.bottom, .trailing), topTrailingRadius: radius(.top, .trailing))
    return figure(mark, shape: shape, in: frame)
  }

  private func symbol(_ mark: Mark, at point: CGPoint) -> Figure {
    guard let view = mark.style.symbolView else {
      let frame = CGRect(center: point, size: palette.symbolSize(of: mark.style))
      return figure(mark, shape: palette.symbol(of: mark.style) ?? AnyShape(Circle()), in: frame)
    }
    return figure(mark, view: AnyView(view.foregroundStyle(palette.style(of: mark.style))), pin: Pin(point))
  }

  /// A series has the style of its first mark.
  private func line(_ marks: [Mark]) -> [Figure] {
    let placed = marks.compactMap { mark in geometry.frame(of: mark).map { (mark: mark, point: $0.origin) } }
    let path = Path { $0.addCurve(through: placed.map(\.point), by: marks[0].style.interpolation ?? .linear) }
    let symbols = placed.filter { palette.symbol(of: $0.mark.style) != nil || $0.mark.style.symbolView != nil }
    return [figure(marks[0], path: path, stroke: palette.stroke(of: marks[0].style))]
      + symbols.map { symbol($0, at: $1) }
  }

  private func area(_ marks: [Mark]) -> Figure {
    let edges = marks.compactMap(geometry.edges)
    let method = marks[0].style.interpolation ?? .linear
    var path = Path()
    path.addCurve(through: edges.map(\.top), by: method)
    path.addCurve(through: edges.reversed().map(\.base), by: method.reversed)
    path.closeSubpath()
    return figure(marks[0], path: path)
  }

  private func figure(_ mark: Mark, path: Path, stroke: StrokeStyle? = nil) -> Figure {
    let frame = path.isEmpty ? .zero : path.boundingRect
    let shape = PlacedPath(path: path, origin: frame.origin)
    guard let stroke else { return figure(mark, shape: shape, in: frame) }
    return figure(mark, shape: shape.stroke(style: stroke), in: frame)
  }

  /// A gradient spans the mark, unless it is asked to span the plot.
  private func figure(_ mark: Mark, shape: some Shape, in frame: CGRect) -> Figure {
    var style = palette.style(of: mark.style)
    if mark.style.alignsWithPlot == true {
      style = AnyShapeStyle(style.in(CGRect(origin: CGPoint(x: -frame.minX, y: -frame.minY), size: geometry.size)))
    }
    return figure(mark, view: AnyView(shape.fill(style)), pin: Pin(filling: frame))
  }

  private func figure(_ mark: Mark, view: AnyView, pin: Pin) -> Figure {
    Figure(view: mark.style.effects.reduce(view) { AnyView($1($0)) }, pin: pin, context: mark.context ?? context)
  }

  private func masked(_ figure: Figure, by masks: [AnyChartContent]) -> Figure {
    masks.reduce(figure) { figure, mask in
      let cover = figures(of: mask._marks(in: figure.context).filter(\.isDrawable).stacked)
      let view = Resolver([figure.context.node(pinning: [figure])]).mask { Resolver([context.node(pinning: cover)]) }
      return Figure(
        view: AnyView(view), pin: Pin(filling: CGRect(origin: .zero, size: geometry.size)), context: figure.context)
    }
  }
}

extension Mark.Annotation {
  private static let usualSpacing: CGFloat = 4

  /// For each axis: before the mark, after it, or else aligned with it.
  private func sides(for mark: Mark) -> (x: CGFloat?, y: CGFloat?) {
    switch position {
    case .automatic where mark.kind == .sector, .overlay: (nil, nil)
    case .automatic where mark.stackAxis == .horizontal, .trailing: (1, nil)
    case .automatic, .top: (nil, 0)
    case .bottom: (nil, 1)
    case .leading: (0, nil)
    case .topLeading: (0, 0)
    case .topTrailing: (1, 0)
    case .bottomLeading: (0, 1)
    case .bottomTrailing: (1, 1)
    }
  }

  @MainActor fileprivate func figure(of mark: Mark, in frame: CGRect, context: _ViewContext) -> Figure {
    let (x, y) = sides(for: mark)
    let gap = spacing ?? Self.usualSpacing
    let around = frame.insetBy(dx: x == nil ? 0 : -gap, dy: y == nil ? 0 : -gap)
    let aligned = alignment.unitPoint
    let point = UnitPoint(x: x ?? aligned.x, y: y ?? aligned.y).point(in: around)
    var pin = Pin(point, anchor: UnitPoint(x: x.map { 1 - $0 } ?? aligned.x, y: y.map { 1 - $0 } ?? aligned.y))
    if overflow.x == .fit { pin.confined.insert(.horizontal) }
    if overflow.y == .fit { pin.confined.insert(.vertical) }
    if position == .overlay, [.bar, .rectangle].contains(mark.kind) { pin.proposal = ProposedViewSize(frame.size) }
    return Figure(view: content(AnnotationContext(targetSize: frame.size)), pin: pin, context: context)
  }
}

extension Alignment {
  fileprivate var unitPoint: UnitPoint {
    let x: CGFloat = horizontal == .leading ? 0 : horizontal == .trailing ? 1 : 0.5
    let y: CGFloat = vertical == .top ? 0 : vertical == .bottom ? 1 : 0.5
    return UnitPoint(x: x, y: y)
  }
}
