import Foundation
import ProofsheetDrawing

extension TextLayout {
  /// A cluster at its place on a line.
  private struct Piece {
    /// The layout's text, or its ellipsis or hyphen.
    var text: ShapedText
    var index: Int
    /// The bidirectional embedding level: odd is right to left.
    var level: UInt8
    /// The span of the layout's text whose look this takes.
    var span: Int
    var origin = CGPoint.zero

    var cluster: ShapedText.Cluster { text.clusters[index] }

    func sharesRun(with other: Piece) -> Bool {
      guard text === other.text, span == other.span else { return false }
      return level == other.level && cluster.face == other.cluster.face
    }
  }

  /// The bar that stands for redacted text. Lengths are ems, and heights are above the baseline.
  private enum Redaction {
    static let top: CGFloat = 0.75
    static let thickness: CGFloat = 0.8
    static let cornerRadius: CGFloat = 0.12
    static let opacity = 0.16
  }

  /// Underline and strikethrough. Lengths are ems, and heights are above the baseline.
  private enum Decoration {
    static let thickness: CGFloat = 0.058
    /// The system font's ascent, and that with its descent.
    static let backgroundTop: CGFloat = 0.952
    static let backgroundHeight: CGFloat = 1.193
    static let underlineTop: CGFloat = -0.11
    static let strikethroughMiddle: CGFloat = 0.27
  }

  /// The box around each glyph that paints something.
  func inkBoxes(at origin: CGPoint) -> [CGRect] {
    lines.flatMap { pieces(of: $0, at: origin) }.flatMap { piece in
      let inked = piece.text.glyphs[piece.cluster.glyphs].filter { !$0.ink.isEmpty }
      return inked.map { $0.ink.offsetBy(dx: piece.origin.x + $0.offset.x, dy: piece.origin.y + $0.offset.y) }
    }
  }

  /// `inks` has one entry for each span.
  func items(in frame: CGRect, inks: [SpanInk]) -> [DrawItem] {
    guard size.width > 0 else { return [] }
    var items: [DrawItem] = []
    for line in lines {
      var rest = pieces(of: line, at: frame.origin)[...]
      while let first = rest.first {
        let run = rest.prefix { $0.sharesRun(with: first) }
        rest = rest.dropFirst(run.count)
        items += self.items(for: run, first: first, ink: inks[first.span], frame: frame)
      }
    }
    // Text that got less room than one glyph needs is cut at its frame, as on iOS.
    let overflows = lines.contains {
      $0.cut != nil && width(of: $0, clusters: $0.clusters) > size.width + Self.overflowTolerance
    }
    return overflows ? [.group(.clip(Path(frame)), items)] : items
  }

  /// A line's clusters from left to right.
  private func pieces(of line: Line, at origin: CGPoint) -> [Piece] {
    let visible = text.trimmed(line.clusters)
    var pieces = piecesInReadingOrder(visible, of: line)
    Self.reorderForDisplay(&pieces)
    // Spaces that the author put at the end of a paragraph take room; those at a wrap hang.
    let wraps = line.cut == nil && !text.endsParagraph(line.clusters)
    let length = width(of: line, clusters: wraps ? visible : line.clusters)
    var x = origin.x + max(0, size.width - length) * rules.alignment
    for index in pieces.indices {
      let raise = text.spans[pieces[index].span].baselineOffset
      pieces[index].origin = CGPoint(x: x, y: origin.y + line.baseline - raise)
      x += pieces[index].cluster.advance
    }
    return pieces
  }

  /// An ellipsis or a hyphen runs in the direction of what comes before it.
  private func piecesInReadingOrder(_ clusters: Range<Int>, of line: Line) -> [Piece] {
    func piece(at index: Int) -> Piece {
      Piece(text: text, index: index, level: text.clusters[index].level, span: text.clusters[index].span)
    }
    var pieces = clusters.map(piece)
    let paragraphLevel: UInt8 = text.isRightToLeft ? 1 : 0
    let level = pieces.last?.level ?? paragraphLevel
    if let hyphen = line.hyphen {
      let span = text.clusters[line.clusters.upperBound - 1].span
      pieces += hyphen.clusters.indices.map { Piece(text: hyphen, index: $0, level: level, span: span) }
    }
    guard let cut = line.cut else { return pieces }
    pieces += cut.ellipsis.clusters.indices.map { Piece(text: cut.ellipsis, index: $0, level: level, span: cut.span) }
    pieces += cut.tail.map(piece)
    return pieces
  }

  /// Rule L2 of the Unicode bidirectional algorithm: from the highest level down, every run at or above it is reversed.
  private static func reorderForDisplay(_ pieces: inout [Piece]) {
    let highest = pieces.map(\.level).max() ?? 0
    for level in stride(from: highest, to: 0, by: -1) {
      for run in pieces.indices.split(whereSeparator: { pieces[$0].level < level }) {
        pieces[run.startIndex..<run.endIndex].reverse()
      }
    }
  }

  /// What one run paints: an inline image, a redaction's bar, or glyphs and their decorations.
  private func items(for pieces: ArraySlice<Piece>, first: Piece, ink: SpanInk, frame: CGRect) -> [DrawItem] {
    let em = text.spans[first.span].size
    let width = pieces.reduce(0) { $0 + $1.cluster.advance }
    func bar(top: CGFloat, thickness: CGFloat) -> CGRect {
      CGRect(x: first.origin.x, y: first.origin.y - top, width: width, height: thickness)
    }
    let isAddedSign = first.text !== text
    if let attachment = ink.attachment, !isAddedSign {
      let height = text.spans[first.span].attachment?.height ?? 0
      return attachment(bar(top: height, thickness: height))
    }
    if ink.isRedacted {
      let box = bar(top: em * Redaction.top, thickness: em * Redaction.thickness)
      let shape = Path(roundedRect: box, cornerRadius: em * Redaction.cornerRadius)
      return [.fill(shape, ink.paint(frame).faded(Redaction.opacity))]
    }

    var items = [DrawItem.glyphs(glyphRun(of: pieces, first: first, width: width), ink.paint(frame))]
    let thickness = (em * Decoration.thickness).ceiled(toScale: rules.scale)
    func decoration(top: CGFloat, paint: Paint) -> DrawItem {
      .fill(Path(bar(top: top, thickness: thickness).snapped(toScale: rules.scale)), paint)
    }
    if let paint = ink.background {
      let line = bar(top: em * Decoration.backgroundTop, thickness: em * Decoration.backgroundHeight)
      items.insert(.fill(Path(line.snapped(toScale: rules.scale)), paint(frame)), at: 0)
    }
    if let paint = ink.underline {
      items.append(decoration(top: em * Decoration.underlineTop, paint: paint(frame)))
    }
    if let paint = ink.strikethrough {
      items.append(decoration(top: em * Decoration.strikethroughMiddle + thickness / 2, paint: paint(frame)))
    }
    return items
  }

  private func glyphRun(of pieces: ArraySlice<Piece>, first: Piece, width: CGFloat) -> GlyphRun {
    var run = GlyphRun(
      face: first.text.faces[first.cluster.face], size: text.spans[first.span].size, origin: first.origin,
      isRightToLeft: !first.level.isMultiple(of: 2))
    run.width = width
    for piece in pieces {
      run.glyphs += piece.text.glyphs[piece.cluster.glyphs].map {
        GlyphRun.Glyph(
          id: $0.id, position: piece.origin.moved(x: $0.offset.x, y: $0.offset.y), widthScale: $0.widthScale)
      }
      let characters = piece.text.string(of: piece.index..<piece.index + 1)
      run.clusters.append(GlyphRun.Cluster(text: characters, glyphCount: piece.cluster.glyphs.count))
    }
    return run
  }
}
