import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// The SVG that the SF Symbols app exports. It has a layer for each weight and scale, drawn for a font of 100 points.
enum SymbolTemplate {
  private static let fontSize: CGFloat = 100
  private static let pixels: CGFloat = 512
  /// The regular weight's layers, with their sizes against the medium one's, as Apple's guide to custom symbols has them.
  private static let layers: KeyValuePairs<String, CGFloat> = ["Regular-M": 1, "Regular-S": 0.783, "Regular-L": 1.29]

  static func image(at path: String) throws -> AssetImage {
    guard let document = FileManager.default.contents(atPath: path).flatMap(SVGDocument.init) else {
      throw ProofsheetError.damaged(path)
    }
    for (layer, scale) in layers {
      guard let ink = document.ink(ofLayer: layer) else { continue }
      let em = fontSize * scale
      var image = AssetImage(
        bitmap: document.bitmap(of: ink, layer: layer, longestSide: pixels),
        size: CGSize(width: ink.width / em, height: ink.height / em))
      image.isSymbol = true
      return image
    }
    throw ProofsheetError("'\(FilePath.name(of: path))' has no symbol of the regular weight")
  }
}
