import Foundation
import ProofsheetDrawing

/// Phosphor's font, with the list beside it that gives each icon's character. The font itself holds no names.
struct PhosphorFont {
  /// One of the weights in which every icon is drawn.
  struct Cut {
    var suffix: String
    /// In the font's ems.
    var lineWidth: CGFloat

    static let regular = Cut(suffix: "", lineWidth: 16.0 / 256)
    static let solid = Cut(suffix: "-fill", lineWidth: regular.lineWidth)
    private static let outlined = [
      Cut(suffix: "-thin", lineWidth: 8.0 / 256), Cut(suffix: "-light", lineWidth: 12.0 / 256), regular,
      Cut(suffix: "-bold", lineWidth: 24.0 / 256),
    ]

    static func nearest(toLineWidth width: CGFloat) -> Cut {
      outlined.min { abs($0.lineWidth - width) < abs($1.lineWidth - width) } ?? regular
    }
  }

  let file: FontFile
  /// Code points, as in "0xf371".
  private let codes: [String: String]

  init?(catalog: FontCatalog) {
    guard let file = catalog.file(.phosphor) else { return nil }
    let font = URL(filePath: file.face.file)
    let listName = font.deletingPathExtension().lastPathComponent.replacing("phosphor", with: "phosphor-charmap")
    let list = font.deletingLastPathComponent().appending(path: listName + ".json")
    guard let codes = try? JSONDecoder().decode([String: String].self, from: Data(contentsOf: list)) else { return nil }
    self.file = file
    self.codes = codes
  }

  func character(of icon: String) -> String? {
    guard let digits = codes[icon]?.trimmingPrefix("0x"), let code = UInt32(digits, radix: 16) else { return nil }
    return Unicode.Scalar(code).map(String.init)
  }
}
