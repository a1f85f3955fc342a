import ProofsheetRender
import SwiftUI

/// The colours that a cell's texts really have, and those behind them.
///
/// The cell is painted twice: without its glyphs, and with a solid bar for each run of them. So opacity, blending and
/// gradients count, and the soft edges of letters do not.
struct TextPixels {
  struct Sample {
    var ink, ground: RGBA

    var ratio: Double {
      let (first, second) = (ink.luminance + Self.flare, ground.luminance + Self.flare)
      return max(first, second) / min(first, second)
    }

    private static let flare = 0.05
  }

  /// In ems from the baseline, enough for the middle of any letter.
  private static let barTop: CGFloat = 0.85
  private static let barBottom: CGFloat = 0.25

  private let inked, bare: Bitmap
  private let scale: CGFloat
  private let origin: CGPoint

  @MainActor init(of cell: Cell) throws {
    let (drawing, origin) = cell.picture()
    let scale = drawing.scale(atMost: 1)
    func bitmap(_ replace: (GlyphRun, Paint) -> DrawItem?) throws -> Bitmap {
      try Drawing(size: drawing.size, items: Self.replacingGlyphs(in: drawing.items, replace)).bitmap(scale: scale)
    }
    self.scale = scale
    self.origin = origin
    bare = try bitmap { _, _ in nil }
    inked = try bitmap { run, paint in
      let bar = CGRect(
        x: run.origin.x, y: run.origin.y - run.size * Self.barTop, width: run.width,
        height: run.size * (Self.barTop + Self.barBottom))
      if case .frost(let frost) = paint { return .fill(Path(bar), .color(frost.veil)) }
      return .fill(Path(bar), paint)
    }
  }

  private static func replacingGlyphs(in items: [DrawItem], _ replace: (GlyphRun, Paint) -> DrawItem?) -> [DrawItem] {
    items.compactMap { item in
      switch item {
      case .glyphs(let run, let paint): replace(run, paint)
      case .group(let effect, let members): .group(effect, replacingGlyphs(in: members, replace))
      default: item
      }
    }
  }

  /// The one that a quarter of the points are fainter than, so that a speck in a photograph decides nothing.
  func faintSample(at points: [CGPoint]) -> Sample? {
    let samples = points.compactMap { point -> Sample? in
      let column = Int((point.x + origin.x) * scale)
      let row = Int((point.y + origin.y) * scale)
      guard (0..<bare.width).contains(column), (0..<bare.height).contains(row) else { return nil }
      let pixel = row * bare.width + column
      return Sample(ink: RGBA(hex: Int(inked.pixels[pixel])), ground: RGBA(hex: Int(bare.pixels[pixel])))
    }
    return samples.sorted { $0.ratio < $1.ratio }.dropFirst(samples.count / 4).first
  }
}

extension RGBA {
  /// As WCAG defines it.
  fileprivate var luminance: Double {
    let parts = Color.Resolved(red: Float(red), green: Float(green), blue: Float(blue))
    return Double(0.2126 * parts.linearRed + 0.7152 * parts.linearGreen + 0.0722 * parts.linearBlue)
  }
}
