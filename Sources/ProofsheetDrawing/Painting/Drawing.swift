import Foundation

/// A finished picture, in points. Colours are resolved, glyphs are positioned and edges are snapped, so a painter only
/// paints the items in order.
package struct Drawing: Codable, Sendable {
  package var size: CGSize
  package var items: [DrawItem]

  package init(size: CGSize, items: [DrawItem]) {
    self.size = size
    self.items = items
  }
}

package enum DrawItem: Codable, Sendable {
  case fill(Path, Paint, evenOdd: Bool = false)
  case stroke(Path, Paint, StrokeStyle)
  case glyphs(GlyphRun, Paint)
  case image(Bitmap, CGRect, smooth: Bool = true)
  case group(Effect, [DrawItem])

  package static func shifted(_ items: [DrawItem], by offset: CGPoint) -> DrawItem {
    .group(.transform(CGAffineTransform(translationX: offset.x, y: offset.y)), items)
  }
}

/// What is done to a group of items as a whole.
package enum Effect: Codable, Sendable {
  case opacity(Double)
  case clip(Path, evenOdd: Bool = false)
  case transform(CGAffineTransform)
  case mask([DrawItem])
  case shadow(RGBA, radius: CGFloat, offset: CGSize)
  case blur(radius: CGFloat)
  /// Three rows, for red, green and blue, of three factors and an offset.
  case colorMatrix([Double])
  case blend(BlendMode)
  /// Paints the group on a layer of its own, so that blend modes inside it reach nothing outside.
  case isolate
}

/// How a view's colours combine with those behind it.
/// - Support: approximate
public enum BlendMode: Hashable, Codable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference
  case exclusion, hue, saturation, color, luminosity, sourceAtop, destinationOver, destinationOut, plusDarker
  case plusLighter
}

/// Pixels as premultiplied 0xAARRGGBB, row by row.
package struct Bitmap: Equatable, Codable, Sendable {
  package let width: Int
  package let height: Int
  package var pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }
}
