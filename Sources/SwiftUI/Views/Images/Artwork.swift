/// An image with the environment applied.
struct Artwork {
  var size: CGSize
  /// From the top, as a share of the height. Only symbols have one.
  var baseline: CGFloat?
  /// What is painted, in shares of the frame.
  var ink = CGRect(x: 0, y: 0, width: 1, height: 1)
  /// Draws it in a frame. A symbol or a template takes the paint.
  var items: (_ frame: CGRect, _ paint: (CGRect) -> Paint) -> [DrawItem]
}

/// An image within a text, standing on the baseline.
struct InlineImage {
  private let artwork: Artwork
  /// How far the artwork reaches above the baseline.
  private let ascent: CGFloat
  /// The advance, and the height that it claims above the baseline.
  let size: CGSize

  init(_ artwork: Artwork, fontSize: CGFloat) {
    self.artwork = artwork
    ascent = artwork.size.height * (artwork.baseline ?? 1)
    // A symbol is made for its font, so it never pushes the line apart.
    let isSymbol = artwork.baseline != nil
    let claimedHeight = isSymbol ? min(ascent, fontSize * FontMetrics.system.ascent) : ascent
    size = CGSize(width: artwork.size.width, height: claimedHeight)
  }

  /// The box is smaller than `size` where the text is scaled down.
  func items(in box: CGRect, paint: (CGRect) -> Paint) -> [DrawItem] {
    let scale = box.height / size.height
    let frame = CGRect(
      x: box.minX, y: box.maxY - ascent * scale, width: artwork.size.width * scale, height: artwork.size.height * scale)
    return artwork.items(frame, paint)
  }
}
