import Foundation

/// A picture from an asset catalog.
package struct AssetImage: Sendable {
  package var bitmap: Bitmap
  /// In points.
  package var size: CGSize
  package var isTemplate: Bool

  package init(bitmap: Bitmap, size: CGSize, isTemplate: Bool) {
    self.bitmap = bitmap
    self.size = size
    self.isTemplate = isTemplate
  }
}
