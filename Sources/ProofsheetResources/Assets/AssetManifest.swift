import Foundation
import ProofsheetSupport

/// The `Contents.json` of a set, as Apple's Asset Catalog Format Reference describes it.
struct AssetManifest: Decodable {
  /// One variant.
  struct Item: Decodable {
    var idiom: String?
    var locale: String?
    var languageDirection: String?
    var widthClass: String?
    var heightClass: String?
    var displayGamut: String?
    var appearances: [[String: String]]?
    var scale: String?
    var filename: String?
    var color: Color?
    var resizing: Resizing?

    /// Pixels to the point. A scale is written as "2x".
    var density: CGFloat { scale.flatMap { Double($0.dropLast()) }.map { CGFloat(max(1, $0)) } ?? 1 }
    /// Such as "dark", or "dark high" with high contrast. Nil for any appearance.
    var appearance: String? {
      let values = appearances?.compactMap { $0["value"] } ?? []
      return values.isEmpty ? nil : values.joined(separator: " ")
    }
  }

  struct Color: Decodable {
    var components: [String: Component]?
    var reference: String?
    var colorSpace: String?
  }

  /// Written as "0.500", "128", "0x80" or a number.
  struct Component: Decodable {
    var value: Double

    init(from decoder: any Decoder) throws {
      guard let text = try? decoder.singleValueContainer().decode(String.self) else {
        value = try decoder.singleValueContainer().decode(Double.self)
        return
      }
      guard let number = Double(text) else { throw ProofsheetError("'\(text)' is not a colour component") }
      let isOpaqueAlpha = text == "1" && decoder.codingPath.last?.stringValue == "alpha"
      let isFraction = text.contains(".") || isOpaqueAlpha
      value = isFraction ? number : number / Double(UInt8.max)
    }
  }

  /// In pixels.
  struct Resizing: Decodable {
    struct Center: Decodable {
      var mode: String?
      var width, height: CGFloat?
    }

    var center: Center?
    var capInsets: [String: CGFloat]?
  }

  struct Properties: Decodable {
    var templateRenderingIntent: String?
  }

  var colors: [Item]?
  var images: [Item]?
  var symbols: [Item]?
  var data: [Item]?
  var properties: Properties?

  init(at path: String) throws {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .custom { CamelCaseKey(stringValue: $0.last?.stringValue ?? "") }
    self = try decoder.decode(Self.self, from: FileManager.default.contents(atPath: path) ?? Data())
  }
}

/// Turns "cap-insets" into "capInsets".
private struct CamelCaseKey: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) {
    let words = stringValue.split(separator: "-")
    self.stringValue = words.prefix(1).joined() + words.dropFirst().map(\.capitalized).joined()
  }

  init?(intValue: Int) { nil }
}
