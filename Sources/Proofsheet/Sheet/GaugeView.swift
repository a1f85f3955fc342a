import SwiftUI

/// A bar at the cell's own scale, from its left edge to the nearest breakpoint.
struct GaugeBar: View {
  /// The room above the bar, into which the tick at the cell's edge reaches.
  static let rise: CGFloat = 9
  static let thickness: CGFloat = 6
  /// A shortfall is true to scale up to this, and beyond it an arrow of this length.
  static let longestShortfall: CGFloat = 30
  static let height = rise + thickness + tickOverhang

  private static let tickOverhang: CGFloat = 4
  private static let breakpointTickWidth: CGFloat = 2
  private static let arrowhead = CGSize(width: 10, height: 14)

  let gauge: CellGauge
  let swatch: Palette.Swatch

  private var edge: CGFloat { gauge.cellWidth }
  private var breakpoint: CGFloat { CGFloat(gauge.boundary.width) }

  var body: some View {
    ZStack(alignment: .topLeading) {
      if gauge.spare >= 0 {
        Path(bar(from: breakpoint, to: edge)).fill(Theme.track)
        Path(bar(from: 0, to: breakpoint)).fill(swatch.bar)
      } else {
        Path(bar(from: 0, to: edge).insetBy(dx: 0.5, dy: 0.5)).stroke(swatch.bar, lineWidth: 1)
        shortfall.fill(swatch.bar)
      }
      Path(CGRect(x: edge - 1, y: 1, width: 1, height: Self.height - 1)).fill(Theme.ink)
      if -gauge.spare <= Self.longestShortfall { Path(breakpointTick).fill(swatch.text) }
    }
    .frame(width: edge, height: Self.height)
  }

  private func bar(from start: CGFloat, to end: CGFloat) -> CGRect {
    CGRect(x: start, y: Self.rise, width: end - start, height: Self.thickness)
  }

  private var breakpointTick: CGRect {
    // A shortfall of a point or two must not be hidden under its own tick.
    let left =
      gauge.spare >= 0 ? breakpoint - Self.breakpointTickWidth : max(edge, breakpoint - Self.breakpointTickWidth)
    return bar(from: left, to: breakpoint).insetBy(dx: 0, dy: -Self.tickOverhang)
  }

  private var shortfall: Path {
    guard -gauge.spare > Self.longestShortfall else { return Path(bar(from: edge, to: breakpoint)) }
    let tip = CGPoint(x: edge + Self.longestShortfall, y: Self.rise + Self.thickness / 2)
    let neck = tip.moved(x: -Self.arrowhead.width)
    let shaft = Self.thickness / 2
    let barb = Self.arrowhead.height / 2
    return Path { path in
      path.addLines([
        CGPoint(x: edge, y: tip.y - shaft), neck.moved(y: -shaft), neck.moved(y: -barb), tip, neck.moved(y: barb),
        neck.moved(y: shaft), CGPoint(x: edge, y: tip.y + shaft),
      ])
      path.closeSubpath()
    }
  }
}

/// The bar, and under it what it shows in words.
struct GaugeView: View {
  private static let spaceAboveWords: CGFloat = 2
  /// With this much to spare, the breakpoint's words stand under its own tick.
  private static let leastSpareForTwoCaptions: CGFloat = 130

  let gauge: CellGauge
  let palette: Palette

  var body: some View {
    let swatch = palette.swatch(for: gauge.boundary.above)
    VStack(alignment: .trailing, spacing: Self.spaceAboveWords) {
      GaugeBar(gauge: gauge, swatch: swatch)
      if gauge.spare >= Self.leastSpareForTwoCaptions {
        HStack(alignment: .firstTextBaseline, spacing: 0) {
          Text(claim: gauge.claimWords, in: swatch.text, note: "")
            .frame(width: CGFloat(gauge.boundary.width), alignment: .trailing)
          Text(gauge.distanceWords).foregroundStyle(Theme.quietInk).frame(width: gauge.spare, alignment: .trailing)
        }
      } else {
        Text(claim: gauge.claimWords, in: swatch.text, note: gauge.distanceWords)
      }
      if gauge.isTooCloseToCall { Text(CellGauge.cautionWords).foregroundStyle(Theme.quietInk) }
    }
    .multilineTextAlignment(.trailing)
    .frame(width: gauge.cellWidth)
  }
}
