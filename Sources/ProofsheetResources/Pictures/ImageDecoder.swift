import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Reads PNG, JPEG, SVG and PDF, upright and at a size that is worth keeping.
package enum ImageDecoder {
  /// A photograph is kept at no more pixels than a screen can show, and a vector is drawn large enough to be scaled up.
  private static let longestSide = 2_868.0
  private static let leastVectorSide = 768.0
  private static let finestScreen = 3.0

  /// `density` is the file's pixels per point.
  package static func image(at path: String, density: CGFloat) throws -> AssetImage {
    let name = FilePath.name(of: path)
    guard FileManager.default.fileExists(atPath: path) else { throw ProofsheetError("'\(name)' is missing") }
    switch (name as NSString).pathExtension.lowercased() {
    case "svg": return try vector(FileManager.default.contents(atPath: path), from: path, density: density)
    case "pdf": return try vector(PDFConverter.svg(ofFile: path), from: path, density: density)
    default: return try raster(at: path, density: density)
    }
  }

  private static func vector(_ svg: Data?, from path: String, density: CGFloat) throws -> AssetImage {
    guard let document = svg.flatMap(SVGDocument.init) else { throw ProofsheetError.damaged(path) }
    let size = CGSize(width: document.size.width / density, height: document.size.height / density)
    let side = (max(size.width, size.height) * finestScreen).clamped(leastVectorSide, longestSide)
    return AssetImage(
      bitmap: document.bitmap(of: CGRect(origin: .zero, size: document.size), longestSide: side), size: size)
  }

  private static func raster(at path: String, density: CGFloat) throws -> AssetImage {
    guard let (width, height) = Pixbuf.size(ofFile: path), width * height <= Limits.imagePixels else {
      throw ProofsheetError("'\(FilePath.name(of: path))' is not a PNG, JPEG, SVG or PDF of a usable size")
    }
    let factor = min(1, longestSide / Double(max(width, height)))
    func scaled(_ length: Int) -> Int { max(1, Int(Double(length) * factor)) }
    guard let stored = Pixbuf(path: path, width: scaled(width), height: scaled(height)) else {
      throw ProofsheetError.damaged(path)
    }
    let bitmap = stored.upright.bitmap
    var size = CGSize(width: CGFloat(width) / density, height: CGFloat(height) / density)
    let wasOnItsSide = bitmap.width != stored.width
    if wasOnItsSide { size = CGSize(width: size.height, height: size.width) }
    return AssetImage(bitmap: bitmap, size: size)
  }
}

extension ProofsheetError {
  static func damaged(_ path: String) -> ProofsheetError { ProofsheetError("'\(FilePath.name(of: path))' is damaged") }
}
