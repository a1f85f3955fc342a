import SwiftUI

/// The parts that add up to a breakpoint, at true scale, with a brace under the container.
@MainActor struct PartsBar {
  /// Distances from the bottom of the cell.
  private enum Level {
    static let ticks: CGFloat = 4
    static let bar: CGFloat = 14
    static let barEnd: CGFloat = 36
    static let names: CGFloat = 40
    static let brace: CGFloat = 72
    static let end: CGFloat = 88
  }

  private static let braceSerif: CGFloat = 5
  private static let spaceAroundBraceLabel: CGFloat = 8
  private static let leastNameGap: CGFloat = 6
  /// A name may reach this far past each end of its part.
  private static let nameOverhang: CGFloat = 10

  let sum: WidthSum
  let swatch: Palette.Swatch

  func draw(with typesetter: Typesetter) throws -> Drawing {
    var sketch = Sketch(typesetter)
    for edge in [0] + sum.segments.map(\.span.upperBound) {
      let x = edge.clamped(0.5, sum.total - 0.5)
      sketch.rule(from: CGPoint(x: x, y: Level.ticks), to: CGPoint(x: x, y: Level.bar), Theme.quietInk.opacity(0.6))
    }
    for segment in sum.segments { sketch.fill(box(of: segment), colors(of: segment.kind).fill) }
    var names: [String?] = []
    for segment in sum.segments {
      let hasLength = try writeLength(of: segment, on: &sketch)
      names.append(segment.title?.quoted ?? segment.typeName ?? (hasLength ? nil : segment.span.length.label))
    }
    let hasNames = try write(names, on: &sketch)
    let lift = hasNames ? 0 : Level.brace - Level.names - Self.braceSerif * 2
    try drawBrace(at: Level.brace - lift, on: &sketch)
    return sketch.drawing(size: CGSize(width: sum.total, height: Level.end - lift))
  }

  private func box(of segment: WidthSum.Segment) -> CGRect {
    CGRect(x: segment.span.lowerBound, y: Level.bar, width: segment.span.length, height: Level.barEnd - Level.bar)
  }

  private func colors(of kind: WidthSum.Segment.Kind) -> (fill: Color, text: Color) {
    switch kind {
    case .outside: (Theme.track, Theme.quietInk)
    case .gap: (swatch.tint, swatch.text)
    case .view: (swatch.text, Theme.highlight)
    }
  }

  /// Returns whether it fitted.
  private func writeLength(of segment: WidthSum.Segment, on sketch: inout Sketch) throws -> Bool {
    let text = Text(segment.span.length.label).font(Theme.small).fontWeight(.semibold)
    let label = try sketch.typesetter.draw(text.foregroundStyle(colors(of: segment.kind).text))
    guard label.size.width <= segment.span.length + 1 else { return false }
    sketch.place(label, at: box(of: segment).center, anchor: .center)
    return true
  }

  /// Under each segment. Returns whether there were any.
  private func write(_ names: [String?], on sketch: inout Sketch) throws -> Bool {
    var end = -CGFloat.infinity
    for case (let segment, let name?) in zip(sum.segments, names) {
      let text = Text(caption: name).font(Theme.footnote).foregroundStyle(Theme.quietInk).lineLimit(1)
      let label = try sketch.typesetter.draw(text.frame(maxWidth: segment.span.length + 2 * Self.nameOverhang))
      let spot = label.box(at: CGPoint(x: box(of: segment).midX, y: Level.names), anchor: .top)
      let isSqueezedSpacer =
        segment.kind == .gap && segment.typeName != nil && segment.span.length <= 2 * Self.nameOverhang
      guard spot.minX >= end + Self.leastNameGap, !isSqueezedSpacer else { continue }
      end = sketch.place(label, at: spot.origin).maxX
    }
    return end.isFinite
  }

  private func drawBrace(at level: CGFloat, on sketch: inout Sketch) throws {
    let words = [sum.containerName, sum.container.length.label].compactMap(\.self).joined(separator: " ")
    let middle = CGPoint(x: (sum.container.lowerBound + sum.container.upperBound) / 2, y: level)
    let label = try sketch.place(
      Text(words).fontWeight(.semibold).foregroundStyle(swatch.text), at: middle, anchor: .center)
    let arms = [
      (end: sum.container.lowerBound + 0.5, inner: label.minX - Self.spaceAroundBraceLabel),
      (end: sum.container.upperBound - 0.5, inner: label.maxX + Self.spaceAroundBraceLabel),
    ]
    guard arms[0].inner > arms[0].end else { return }
    for arm in arms {
      let end = CGPoint(x: arm.end, y: level)
      sketch.rule(from: end, to: CGPoint(x: arm.inner, y: level), swatch.text)
      sketch.rule(from: end.moved(y: -Self.braceSerif), to: end.moved(y: Self.braceSerif), swatch.text)
    }
  }
}
