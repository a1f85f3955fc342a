import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// Chooses the variant of a set that a device would, and reads it.
enum AssetCatalog {
  private typealias Item = AssetManifest.Item

  /// The others, the grey ones included, have sRGB's curve or nearly so.
  private static let spaces: [String: AssetColor.Space] = ["display-p3": .displayP3, "extended-linear-srgb": .linear]
  private static let leftToRight = "left-to-right"

  /// What is left differs in scale alone. Each attribute keeps the items with the best of its values that any has.
  private static func choices(among items: [Item], for traits: AssetTraits) -> [Item] {
    var items = items
    func narrow(by attribute: (Item) -> String?, to values: [String?]) {
      let best = values.firstIndex { value in items.contains { attribute($0) == value } }
      items = best.map { best in items.filter { attribute($0) == values[best] } } ?? []
    }
    func sizeClasses(isRegular: Bool) -> [String?] { isRegular ? ["regular", nil] : ["compact", nil] }
    narrow(by: \.idiom, to: (traits.isPad ? ["ipad", "universal", nil, "iphone"] : ["iphone", "universal", nil]))
    narrow(by: { $0.locale.map(TranslationFile.tag) }, to: TranslationTable.tags(matching: traits.language) + [nil])
    narrow(by: \.appearance, to: [traits.isDark ? "dark" : "light", nil, "light"])
    narrow(by: \.widthClass, to: sizeClasses(isRegular: traits.hasRegularWidth))
    narrow(by: \.heightClass, to: sizeClasses(isRegular: traits.hasRegularHeight))
    narrow(by: \.displayGamut, to: ["display-P3", nil, "sRGB"])
    let directions = [leftToRight, nil, "right-to-left"]
    narrow(by: \.languageDirection, to: traits.isRightToLeft ? directions.reversed() : directions)
    return items
  }

  static func color(at path: String, for traits: AssetTraits) throws -> AssetColor {
    let items = try AssetManifest(at: path).colors?.filter { $0.color != nil } ?? []
    guard let color = choices(among: items, for: traits).first?.color else { return .unset }
    if let reference = color.reference { return .reference(reference) }
    let parts = color.components?.mapValues(\.value) ?? [:]
    func channel(_ name: String) -> Double? { parts[name] ?? parts["white"] }
    guard let red = channel("red"), let green = channel("green"), let blue = channel("blue") else {
      throw ProofsheetError("it has no components")
    }
    let space = spaces[color.colorSpace ?? ""] ?? .sRGB
    return .components(space, red: red, green: green, blue: blue, alpha: parts["alpha"] ?? 1)
  }

  /// `decode` reads a file with its pixels per point.
  static func image(
    of entry: AssetIndex.Entry, for traits: AssetTraits, decode: (String, CGFloat) throws -> AssetImage
  ) throws -> AssetImage {
    let manifest = try AssetManifest(at: entry.manifest)
    let pictures = (manifest.images ?? manifest.symbols)?.filter { $0.filename != nil } ?? []
    guard let item = choices(among: pictures, for: traits).sharpest(at: traits.scale, density: \.density) else {
      throw ProofsheetError("it names no picture")
    }
    let file = file(of: item, in: entry)
    var image = entry.kind == .symbol ? try SymbolTemplate.image(at: file) : try decode(file, item.density)
    let intent = manifest.properties?.templateRenderingIntent
    image.isTemplate = intent.map { $0 == "template" } ?? entry.ownName.hasSuffix("Template")
    image.slicing = item.resizing.map { slicing($0, density: item.density) }
    // A picture that is marked for one direction is mirrored in the other.
    if let direction = item.languageDirection, (direction == leftToRight) == traits.isRightToLeft {
      image.bitmap = image.bitmap.mirrored
    }
    return image
  }

  /// The file of a data set.
  static func file(of entry: AssetIndex.Entry, for traits: AssetTraits) -> String? {
    let items = try? AssetManifest(at: entry.manifest).data?.filter { $0.filename != nil }
    return choices(among: items ?? [], for: traits).first.map { file(of: $0, in: entry) }
  }

  /// Only the name's last part is used, so that a manifest cannot point outside its folder.
  private static func file(of item: Item, in entry: AssetIndex.Entry) -> String {
    FilePath.folder(of: entry.manifest) + "/" + FilePath.name(of: item.filename ?? "")
  }

  private static func slicing(_ resizing: AssetManifest.Resizing, density: CGFloat) -> AssetImage.Slicing {
    func cap(_ edge: String) -> CGFloat { (resizing.capInsets?[edge] ?? 0) / density }
    let caps = EdgeInsets(top: cap("top"), leading: cap("left"), bottom: cap("bottom"), trailing: cap("right"))
    var slicing = AssetImage.Slicing(caps: caps, isTiled: resizing.center?.mode == "tile")
    slicing.centerWidth = resizing.center?.width.map { $0 / density }
    slicing.centerHeight = resizing.center?.height.map { $0 / density }
    return slicing
  }
}

extension Array {
  /// The coarsest picture that is sharp at `scale`, or else the finest.
  func sharpest(at scale: CGFloat, density: (Element) -> CGFloat) -> Element? {
    let rising = sorted { density($0) < density($1) }
    return rising.first { density($0) >= scale } ?? rising.last
  }
}
