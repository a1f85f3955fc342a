import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Reads the `Contents.json` of a colour set or an image set.
enum AssetCatalog {
  private struct Manifest: Decodable {
    struct Item: Decodable {
      struct Color: Decodable {
        enum CodingKeys: String, CodingKey {
          case components, reference
          case space = "color-space"
        }

        var components: [String: Component]?
        var reference: String?
        var space: String?
      }

      var idiom: String?
      var appearances: [[String: String]]?
      var scale: String?
      var filename: String?
      var color: Color?

      /// Pixels to the point. A scale is written as "2x".
      var density: CGFloat { scale.flatMap { Double($0.dropLast()) }.map { CGFloat($0) } ?? 1 }
      var suitsPhone: Bool { ["universal", "iphone", nil].contains(idiom) }
      var suitsAnyAppearance: Bool { appearances?.isEmpty ?? true }

      /// An item that also asks for something else, such as high contrast, does not count.
      func isOnly(for appearance: String) -> Bool { appearances?.map { $0["value"] } == [appearance] }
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
      let isOpaqueAlpha = text == "1" && decoder.codingPath.last?.stringValue == "alpha"
      let isFraction = text.contains(".") || isOpaqueAlpha
      value = isFraction ? number : number / Double(UInt8.max)
    }
  }

  /// The others, the grey ones included, have sRGB's curve or nearly so.
  private static let spaces: [String: AssetColor.Space] = ["display-p3": .displayP3, "extended-linear-srgb": .linear]

  /// The items for an iPhone in this appearance, or else those for any appearance.
  private static func choices(among items: [Manifest.Item], isDark: Bool) -> [Manifest.Item] {
    let usable = items.filter(\.suitsPhone)
    let own = usable.filter { $0.isOnly(for: isDark ? "dark" : "light") }
    return own.isEmpty ? usable.filter(\.suitsAnyAppearance) : own
  }

  static func color(at path: String, isDark: Bool) throws -> AssetColor {
    let items = try Manifest(at: path).colors?.filter { $0.color != nil } ?? []
    guard let color = choices(among: items, isDark: isDark).first?.color else { return .unset }
    if let reference = color.reference { return .reference(reference) }
    let parts = color.components?.mapValues(\.value) ?? [:]
    func channel(_ name: String) -> Double? { parts[name] ?? parts["white"] }
    guard let red = channel("red"), let green = channel("green"), let blue = channel("blue") else {
      throw ProofsheetError("it has no components")
    }
    let space = spaces[color.space ?? ""] ?? .sRGB
    return .components(space, red: red, green: green, blue: blue, alpha: parts["alpha"] ?? 1)
  }

  /// The coarsest picture that is sharp at `scale`, or else the finest.
  static func image(at path: String, isDark: Bool, scale: CGFloat) throws -> AssetImage {
    let manifest = try Manifest(at: path)
    let pictures = manifest.images?.filter { $0.filename != nil } ?? []
    let items = choices(among: pictures, isDark: isDark).sorted { $0.density < $1.density }
    guard let item = items.first(where: { $0.density >= scale }) ?? items.last, let name = item.filename else {
      throw ProofsheetError("it names no picture")
    }
    // Only the name's last part is used, so that a manifest cannot point outside its folder.
    let file = (path as NSString).deletingLastPathComponent + "/" + (name as NSString).lastPathComponent
    var image = try ImageDecoder.image(at: file, density: item.density)
    image.isTemplate = manifest.properties?.intent.map { $0 == "template" } ?? path.contains("Template.imageset/")
    return image
  }
}
