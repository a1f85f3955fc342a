import SwiftUI

/// Draws an anatomy's bands, dimension lines, leaders and labels, in the cell's coordinates.
@MainActor struct AnatomyPainter {
  private static let bandOpacity = 0.2
  /// A spacer is often the largest band and the least telling.
  private static let spacerOpacity = 0.1
  /// How much white goes into a line's colour on a dark cell.
  private static let darkLightening = 0.35
  private static let line = StrokeStyle(lineWidth: 0.75, lineJoin: .round)
  /// Keeps a line visible on content of its own colour.
  private static let halo = StrokeStyle(lineWidth: 1.75, lineJoin: .round)
  private static let haloOpacity = 0.6
  private static let seamLine = StrokeStyle(lineWidth: 0.5)
  private static let seamOpacity = 0.45
  private static let cornerLine = StrokeStyle(lineWidth: 1.5)
  /// Half the length of the ticks that end a dimension line.
  private static let tickReach: CGFloat = 2.5
  /// A band that is not this much longer than its label would show only stumps of a dimension line.
  private static let leastLineShown: CGFloat = 10
  /// How far a leader goes straight on after it has left the figure.
  private static let stub: CGFloat = 4
  /// Keeps a leader's end off its label's rounded corners.
  private static let labelEndInset: CGFloat = 5
  /// Around the outermost labels.
  private static let paperMargin: CGFloat = 8

  let anatomy: Anatomy
  let plan: LabelPlan
  let appearance: ColorScheme
  let scale: CGFloat

  /// The box that holds a figure and its callouts. Nil if there are none.
  func bounds(around body: CGRect) -> CGRect? {
    guard !plan.callouts.isEmpty else { return nil }
    let all = plan.callouts.reduce(body) { $0.union($1.label.box) }
    return all.insetBy(dx: -Self.paperMargin, dy: -Self.paperMargin).integral
  }

  /// The tints, which belong on the screen.
  var bands: [DrawItem] {
    let seams = Path { $0.addRects(anatomy.paddedBoxes.filter { !$0.isNull }) }
    return tints + [.stroke(seams, .color(color(of: .padding).faded(Self.seamOpacity)), Self.seamLine)]
  }

  private var tints: [DrawItem] {
    anatomy.measures.filter { $0.kind != .corner }.map { measure in
      let opacity = measure.kind == .spacer ? Self.spacerOpacity : Self.bandOpacity
      let tint = DrawItem.fill(measure.outline, .color(color(of: measure.kind).faded(opacity)))
      let isCut = !measure.box.encloses(measure.outline.controlBounds)
      return isCut ? .group(.clip(Path(measure.box)), [tint]) : tint
    }
  }

  /// The lines and the labels, which go over everything.
  var notes: [DrawItem] {
    let roomy = plan.insets.filter { inset in
      inset.measure.axis.map { inset.measure.box.size[$0] >= inset.label.box.size[$0] + Self.leastLineShown } == true
    }
    let leaders = plan.callouts.flatMap(\.leaders)
    var lines = roomy.map { (dimensionLine(of: $0.measure, at: $0.label.box.center), $0.measure.kind) }
    lines += leaders.map { (dimensionLine(of: $0.measure, at: $0.start), $0.measure.kind) }
    for callout in plan.callouts {
      lines += callout.leaders.map { (path(of: $0, to: callout.label.box), $0.measure.kind) }
    }
    let halos = lines.map { path, _ in DrawItem.stroke(path, .color(haloColor), Self.halo) }
    let strokes = lines.map { path, kind in DrawItem.stroke(path, .color(color(of: kind)), Self.line) }
    let curves = leaders.map(\.measure).filter { $0.kind == .corner }.map(curve)
    return halos + strokes + curves + plan.labels.map(pill)
  }

  private var haloColor: RGBA { (appearance == .dark ? RGBA.black : .white).faded(Self.haloOpacity) }

  private func pill(_ label: LabelPlan.Label) -> DrawItem {
    .shifted(plan.pills[label.caption]?.items ?? [], by: label.box.snapped(toScale: scale).origin)
  }

  private func color(of kind: Measure.Kind) -> RGBA {
    kind.color.blended(to: .white, by: appearance == .dark ? Self.darkLightening : 0)
  }

  private func curve(of corner: Measure) -> DrawItem {
    let reach = Self.cornerLine.lineWidth
    let around = corner.box.insetBy(dx: -reach, dy: -reach)
    return .group(.clip(Path(around)), [.stroke(corner.outline, .color(color(of: .corner)), Self.cornerLine)])
  }

  /// A line across a band, with a tick at each end. A corner has none.
  private func dimensionLine(of measure: Measure, at spot: CGPoint) -> Path {
    guard let axis = measure.axis else { return Path() }
    // The ticks lie just inside the band, so that they cover none of what is around it.
    let inset = min(Self.line.lineWidth, measure.box.size[axis]) / 2
    let ends = [measure.box.start(axis) + inset, measure.box.end(axis) - inset]
    let level = spot[axis.other]
    var path = Path()
    path.addLines(ends.map { CGPoint(along: axis, $0, across: level) })
    for end in ends {
      path.addLines([-Self.tickReach, Self.tickReach].map { CGPoint(along: axis, end, across: level + $0) })
    }
    return path
  }

  /// It is broken wherever it would cross content.
  private func path(of leader: Leader, to label: CGRect) -> Path {
    let side = leader.side
    let axis = side.run.other
    let level = leader.exit[side.run]
    func point(_ distance: CGFloat) -> CGPoint { CGPoint(along: axis, distance * side.outward, across: level) }

    // Distances grow outwards, whichever side it is.
    let breaks = leader.obstacles.map { box -> (near: CGFloat, far: CGFloat) in
      let ends = [box.start(axis), box.end(axis)].map { $0 * side.outward }
      return (min(ends[0], ends[1]) - LabelPlan.clearance, max(ends[0], ends[1]) + LabelPlan.clearance)
    }
    var path = Path()
    var reached = leader.start[axis] * side.outward
    for (near, far) in breaks.sorted(by: { $0.near < $1.near }) {
      if near > reached { path.addLines([point(reached), point(near)]) }
      reached = max(reached, far)
    }
    let inset = min(Self.labelEndInset, label.size[side.run] / 2)
    let end = CGPoint(
      along: axis, side.outward < 0 ? label.end(axis) : label.start(axis),
      across: level.clamped(label.start(side.run) + inset, label.end(side.run) - inset))
    path.addLines([point(reached), point(leader.exit[axis] * side.outward + Self.stub), end])
    return path
  }
}
