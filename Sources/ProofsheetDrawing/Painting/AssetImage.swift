import Foundation

/// A picture from an asset catalog.
package struct AssetImage: Sendable {
  /// How a picture takes another size.
  package struct Slicing: Sendable {
    /// The edges that keep their size, in points. Leading is left.
    package var caps: EdgeInsets
    package var isTiled: Bool
    /// The part after the leading and top caps that is repeated or stretched. Nil for all between the caps.
    package var centerWidth, centerHeight: CGFloat?

    package init(caps: EdgeInsets, isTiled: Bool) {
      self.caps = caps
      self.isTiled = isTiled
    }
  }

  package var bitmap: Bitmap
  /// In points, or for a symbol in ems.
  package var size: CGSize
  package var isTemplate = false
  /// Whether it is a custom symbol, which takes its size from the font.
  package var isSymbol = false
  package var slicing: Slicing?

  package init(bitmap: Bitmap, size: CGSize) {
    self.bitmap = bitmap
    self.size = size
  }
}
