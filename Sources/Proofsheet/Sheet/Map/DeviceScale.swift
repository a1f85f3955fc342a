import SwiftUI

/// The top of a map: a tick for each device and each drawn width, and brackets over the iPhones and the iPads.
@MainActor struct DeviceScale {
  private struct Tick {
    let width: CGFloat
    let landmark: Landmark?
    let isDrawn: Bool
  }

  /// More drawn widths than this would blacken the scale.
  private static let mostDrawnTicks = 12
  private static let tickLength: CGFloat = 6
  private static let leastLabelGap: CGFloat = 5

  /// Distances above the map.
  private enum Rise {
    static let number: CGFloat = 7
    static let name: CGFloat = 23
    static let bracket: CGFloat = 44
    static let family: CGFloat = 47
  }

  private enum Bracket {
    static let overhang: CGFloat = 11
    static let drop: CGFloat = 4
  }

  private let geometry: MapGeometry
  /// Drawn widths come first, and so win where labels collide.
  private let ticks: [Tick]

  init(figure: MapFigure, geometry: MapGeometry) {
    self.geometry = geometry
    let widths = figure.keys.map(\.width).uniqued()
    let drawn = widths.count > Self.mostDrawnTicks ? [] : widths
    let others = Landmark.all.filter { !drawn.contains(CGFloat($0.width)) && geometry.axis.contains(CGFloat($0.width)) }
    ticks =
      drawn.map { Tick(width: $0, landmark: Landmark.at($0), isDrawn: true) }
      + others.map { Tick(width: CGFloat($0.width), landmark: $0, isDrawn: false) }
  }

  /// Where the ticks go on down through the map.
  var hairlines: [CGFloat] { ticks.map { geometry.x($0.width) } }

  func draw(on sketch: inout Sketch) throws {
    let top = geometry.plot.minY
    var taken: [ClosedRange<CGFloat>] = []
    for tick in ticks {
      let x = geometry.x(tick.width)
      let color = tick.isDrawn ? Theme.ink : Theme.quietInk
      sketch.rule(from: CGPoint(x: x, y: top - Self.tickLength), to: CGPoint(x: x, y: top), color)
      let number = try sketch.typesetter.draw(
        Text(tick.width.label).font(tick.isDrawn ? Theme.tag : Theme.footnote).foregroundStyle(color))
      let name = try sketch.typesetter.draw(
        Text(tick.landmark?.shortName ?? "").font(Theme.small).foregroundStyle(Theme.quietInk))
      let half = max(number.size.width, name.size.width) / 2
      let center = min(x, geometry.plot.maxX - half)
      let needed = (center - half - Self.leastLabelGap)...(center + half + Self.leastLabelGap)
      guard !taken.contains(where: needed.overlaps) else { continue }
      taken.append((center - half)...(center + half))
      sketch.place(number, at: CGPoint(x: center, y: top - Rise.number), anchor: .bottom)
      sketch.place(name, at: CGPoint(x: center, y: top - Rise.name), anchor: .bottom)
    }
    for family in Landmark.Family.allCases { try drawBracket(over: family, on: &sketch) }
  }

  private func drawBracket(over family: Landmark.Family, on sketch: inout Sketch) throws {
    let members = ticks.filter { $0.landmark?.family == family }.map { geometry.x($0.width) }
    guard let first = members.min(), let last = members.max() else { return }
    let level = geometry.plot.minY - Rise.bracket
    let left = CGPoint(x: first - Bracket.overhang, y: level)
    let right = CGPoint(x: min(last + Bracket.overhang, geometry.plot.maxX), y: level)
    sketch.rule(from: left.moved(x: -0.5), to: right.moved(x: 0.5), Theme.quietInk)
    for end in [left, right] { sketch.rule(from: end, to: end.moved(y: Bracket.drop), Theme.quietInk) }
    let name = Text(family.rawValue).font(Theme.small).fontWeight(.semibold).foregroundStyle(Theme.quietInk)
    let middle = CGPoint(x: (left.x + right.x) / 2, y: geometry.plot.minY - Rise.family)
    try sketch.place(name, at: middle, anchor: .bottom)
  }
}
