import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Reads the `Contents.json` of a colour set or an image set.
enum AssetCatalog {
  private struct Manifest: Decodable {
    struct Item: Decodable {
      struct Color: Decodable {
        var components: [String: Component]?
      }

      var idiom: String?
      var appearances: [[String: String]]?
      var scale: String?
      var filename: String?
      var color: Color?

      var density: CGFloat { scale.flatMap { Double($0.dropLast()) }.map { CGFloat($0) } ?? 1 }
    }

    struct Properties: Decodable {
      enum CodingKeys: String, CodingKey {
        case intent = "template-rendering-intent"
      }

      var intent: String?
    }

    var colors: [Item]?
    var images: [Item]?
    var properties: Properties?

    init(at path: String) throws {
      self = try JSONDecoder().decode(Manifest.self, from: FileManager.default.contents(atPath: path) ?? Data())
    }
  }

  /// Written as "0.500", "128", "0x80" or a number.
  private struct Component: Decodable {
    var value: Double

    init(from decoder: any Decoder) throws {
      guard let text = try? decoder.singleValueContainer().decode(String.self) else {
        value = try decoder.singleValueContainer().decode(Double.self)
        return
      }
      guard let number = Double(text) else { throw ProofsheetError("'\(text)' is not a colour component") }
      value =
        text.contains(".") || text == "1" && decoder.codingPath.last?.stringValue == "alpha" ? number : number / 255
    }
  }

  /// The items for an iPhone in this appearance, or else those for any appearance.
  private static func choices(among items: [Manifest.Item], isDark: Bool) -> [Manifest.Item] {
    let usable = items.filter { ["universal", "iphone", nil].contains($0.idiom) }
    let own = usable.filter { $0.appearances?.map { $0["value"] } == [isDark ? "dark" : "light"] }
    return own.isEmpty ? usable.filter { $0.appearances?.isEmpty ?? true } : own
  }

  static func color(at path: String, isDark: Bool) throws -> RGBA {
    let items = try Manifest(at: path).colors?.filter { $0.color != nil } ?? []
    guard let parts = choices(among: items, isDark: isDark).first?.color?.components?.mapValues(\.value),
      let red = parts["red"] ?? parts["white"], let green = parts["green"] ?? parts["white"],
      let blue = parts["blue"] ?? parts["white"]
    else { throw ProofsheetError("it has no components") }
    return RGBA(red: red, green: green, blue: blue, alpha: parts["alpha"] ?? 1)
  }

  static func image(at path: String, isDark: Bool, scale: CGFloat) throws -> AssetImage {
    let manifest = try Manifest(at: path)
    let items = choices(among: manifest.images?.filter { $0.filename != nil } ?? [], isDark: isDark).sorted {
      $0.density < $1.density
    }
    guard let item = items.first(where: { $0.density >= scale }) ?? items.last, let name = item.filename else {
      throw ProofsheetError("it names no picture")
    }
    var image = try ImageDecoder.image(
      at: (path as NSString).deletingLastPathComponent + "/" + (name as NSString).lastPathComponent,
      density: item.density)
    image.isTemplate = manifest.properties?.intent == "template"
    return image
  }
}
