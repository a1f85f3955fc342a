import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Reads PNG, JPEG and SVG, upright and at a size that is worth keeping.
package enum ImageDecoder {
  /// A photograph is kept at no more pixels than a screen can show, and a vector is drawn large enough to be scaled up.
  private static let longestSide = 2_868.0
  private static let vectorSide = 768.0

  static var readsSVG: Bool { Pixbuf.hasLoader(for: "svg") }

  /// `density` is the file's pixels per point.
  package static func image(at path: String, density: CGFloat) throws -> AssetImage {
    let name = (path as NSString).lastPathComponent
    guard let (width, height) = Pixbuf.size(ofFile: path), width * height <= Limits.imagePixels else {
      guard FileManager.default.fileExists(atPath: path) else { throw ProofsheetError("'\(name)' is missing") }
      throw ProofsheetError("'\(name)' is not a PNG, JPEG or SVG of a usable size")
    }
    let side = Double(max(width, height))
    let isVector = path.lowercased().hasSuffix(".svg")
    let factor = isVector ? vectorSide / side : min(1, longestSide / side)
    func scaled(_ length: Int) -> Int { max(1, Int(Double(length) * factor)) }
    guard let stored = Pixbuf(path: path, width: scaled(width), height: scaled(height)) else {
      throw ProofsheetError("'\(name)' is damaged")
    }
    let bitmap = stored.upright.bitmap
    var size = CGSize(width: CGFloat(width) / density, height: CGFloat(height) / density)
    let wasOnItsSide = bitmap.width != stored.width
    if wasOnItsSide { size = CGSize(width: size.height, height: size.width) }
    return AssetImage(bitmap: bitmap, size: size, isTemplate: false)
  }
}
