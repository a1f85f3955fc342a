import Foundation
import ProofsheetDrawing

extension TextLayout {
  /// A cluster at its place on a line.
  private struct Piece {
    var text: ShapedText
    var index: Int
    var level: UInt8
    var span: Int
    var origin = CGPoint.zero

    var cluster: ShapedText.Cluster { text.clusters[index] }
  }

  /// A line's clusters from left to right.
  private func pieces(of line: Line, at origin: CGPoint) -> [Piece] {
    func own(_ range: Range<Int>) -> [Piece] {
      range.map { Piece(text: text, index: $0, level: text.clusters[$0].level, span: text.clusters[$0].span) }
    }
    let visible = LineBreaker(text: text, width: 0).trimmed(line.clusters)
    var pieces = own(visible)
    if let cut = line.cut {
      let level = pieces.last?.level ?? (text.isRightToLeft ? 1 : 0)
      pieces += cut.ellipsis.clusters.indices.map { Piece(text: cut.ellipsis, index: $0, level: level, span: cut.span) }
      pieces += own(cut.tail)
    }
    // Rule L2 of the Unicode bidirectional algorithm.
    for level in stride(from: pieces.map(\.level).max() ?? 0, to: 0, by: -1) {
      for run in pieces.indices.split(whereSeparator: { pieces[$0].level < level }) {
        pieces[run.startIndex..<run.endIndex].reverse()
      }
    }
    // Spaces that the author put at the end of a paragraph take room; those at a wrap hang.
    let wraps = line.cut == nil && !LineBreaker(text: text, width: 0).endsParagraph(line.clusters)
    let length = width(of: line, clusters: wraps ? visible : line.clusters)
    var x = origin.x + max(0, size.width - length) * rules.alignment
    for index in pieces.indices {
      pieces[index].origin = CGPoint(x: x, y: origin.y + line.baseline - text.spans[pieces[index].span].baselineOffset)
      x += pieces[index].cluster.advance
    }
    return pieces
  }

  func inkBoxes(at origin: CGPoint) -> [CGRect] {
    lines.flatMap { pieces(of: $0, at: origin) }.flatMap { piece in
      piece.text.glyphs[piece.cluster.glyphs].filter { !$0.ink.isEmpty }.map {
        $0.ink.offsetBy(dx: piece.origin.x + $0.offset.x, dy: piece.origin.y + $0.offset.y)
      }
    }
  }

  func items(in frame: CGRect, inks: [SpanInk]) -> [DrawItem] {
    guard size.width > 0 else { return [] }
    var items: [DrawItem] = []
    for line in lines {
      var rest = pieces(of: line, at: frame.origin)[...]
      while let first = rest.first {
        let run = rest.prefix {
          $0.text === first.text && $0.span == first.span && $0.level == first.level
            && $0.cluster.face == first.cluster.face
        }
        rest = rest.dropFirst(run.count)
        items += self.items(for: run, first: first, ink: inks[first.span], frame: frame)
      }
    }
    // Text that got less room than one glyph needs is cut at its frame, as on iOS.
    guard lines.contains(where: { $0.cut != nil && width(of: $0, clusters: $0.clusters) > size.width + 0.5 }) else {
      return items
    }
    return [.group(.clip(Path(frame)), items)]
  }

  private func items(for pieces: ArraySlice<Piece>, first: Piece, ink: SpanInk, frame: CGRect) -> [DrawItem] {
    let size = text.spans[first.span].size
    let width = pieces.reduce(0) { $0 + $1.cluster.advance }
    func bar(above: CGFloat, thickness: CGFloat) -> CGRect {
      CGRect(x: first.origin.x, y: first.origin.y - above, width: width, height: thickness)
    }
    if let attachment = ink.attachment, first.text === text {
      let height = text.spans[first.span].attachment?.height ?? 0
      return attachment(bar(above: height, thickness: height))
    }
    if ink.isRedacted {
      let box = bar(above: size * 0.75, thickness: size * 0.8)
      return [.fill(Path(roundedRect: box, cornerRadius: size * 0.12), ink.paint(frame).faded(0.16))]
    }
    var run = GlyphRun(
      face: first.text.faces[first.cluster.face], size: size, origin: first.origin, isRightToLeft: first.level % 2 == 1)
    run.width = width
    for piece in pieces {
      run.glyphs += piece.text.glyphs[piece.cluster.glyphs].map {
        GlyphRun.Glyph(id: $0.id, position: piece.origin.moved(x: $0.offset.x, y: $0.offset.y))
      }
      run.clusters.append(
        .init(text: piece.text.string(of: piece.index..<piece.index + 1), glyphCount: piece.cluster.glyphs.count))
    }
    var items = [DrawItem.glyphs(run, ink.paint(frame))]
    let thickness = (size * 0.058).ceiled(toScale: rules.scale)
    for (paint, above) in [(ink.underline, -size * 0.11), (ink.strikethrough, size * 0.27 + thickness / 2)] {
      guard let paint else { continue }
      items.append(.fill(Path(bar(above: above, thickness: thickness).snapped(toScale: rules.scale)), paint(frame)))
    }
    return items
  }
}
