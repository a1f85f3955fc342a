import Foundation

/// The names that Xcode generates for assets, such as `Image(.logo)` and `Color.brand`, as a file of the project.
enum AssetSymbols {
  private enum Kind {
    case color, image

    /// The extensions of such assets' folders.
    var folderExtensions: [String] { self == .color ? ["colorset"] : ["imageset", "symbolset"] }
    /// What a symbol loses at its end.
    var redundantEnding: String { self == .color ? "Color" : "Image" }
  }

  /// Xcode gives an asset of such a name no member on `Color`, or on `UIColor`, which has one already.
  private static let takenInColor: Set<String> = [
    "accentColor", "black", "blue", "brown", "clear", "cyan", "gray", "green", "indigo", "mint", "orange", "pink",
    "primary", "purple", "red", "secondary", "teal", "white", "yellow",
  ]
  private static let takenInUIColor: Set<String> = [
    "black", "blue", "brown", "clear", "cyan", "darkGray", "gray", "green", "label", "lightGray", "link", "orange",
    "purple", "red", "separator", "white", "yellow",
  ]

  static func file(for target: Target) -> SourceFile {
    let colors = assets(.color, in: target.resources)
    let images = assets(.image, in: target.resources)
    let strings = manualKeys(in: target.resources).map { Asset(name: $0, symbol: camelCase($0)) }
    let blocks = [
      block("ColorResource", colors) { "ColorResource { .init(name: \($0), bundle: .module) }" },
      block("ShapeStyle where Self == Color", colors, except: takenInColor) {
        "Color { Color(\($0), bundle: .module) }"
      },
      block("UIColor", colors, except: takenInUIColor) { "UIColor { UIColor(Color(\($0), bundle: .module)) }" },
      block("ImageResource", images) { "ImageResource { .init(name: \($0), bundle: .module) }" },
      block("UIImage", images) { "UIImage { UIImage(resource: .init(name: \($0), bundle: .module)) }" },
      block("LocalizedStringResource", strings) { "Self { Self(\($0)) }" },
      // Most initialisers here take a key where Apple's also take a resource.
      block("LocalizedStringKey", strings) { "Self { Self(\($0)) }" },
    ]
    return SourceFile(path: "\(target.name)'s assets", text: blocks.joined())
  }

  /// An asset or a translated string, and the names by which code may ask for it.
  private struct Asset {
    var name: String
    var symbol: String?
    var capitalSymbol: String?
  }

  /// An extension with a member for each symbol. Of assets with the same symbol, the first wins.
  ///
  /// `definition` gives a member's type and body from the literal of its asset's name.
  private static func block(
    _ type: String, _ assets: [Asset], except taken: Set<String> = [], definition: (String) -> String
  ) -> String {
    var declared = Set<String>()
    var members = ""
    for asset in assets where !taken.contains(asset.symbol ?? "") {
      for case let symbol? in [asset.symbol, asset.capitalSymbol] {
        let identifier = symbol.first?.isNumber == true ? "_" + symbol : symbol
        guard declared.insert(identifier).inserted else { continue }
        members += "  nonisolated static var `\(identifier)`: \(definition(String(reflecting: asset.name)))\n"
      }
    }
    return "extension \(type) {\n\(members)}\n"
  }

  private static func assets(_ kind: Kind, in resources: [String]) -> [Asset] {
    let endings = kind.folderExtensions.map { ".\($0)/Contents.json" }
    return resources.filter { endings.contains(where: $0.hasSuffix) }.map { path in
      let name = URL(filePath: path).deletingLastPathComponent().deletingPathExtension().lastPathComponent
      // A letter after a digit begins a word.
      var symbol = camelCase(name)?.replacing(/[0-9][a-z]/) { $0.output.uppercased() }
      if symbol?.hasSuffix(kind.redundantEnding) == true { symbol?.removeLast(kind.redundantEnding.count) }
      return Asset(name: name, symbol: symbol, capitalSymbol: capitalSymbol(for: name))
    }
  }

  /// The string catalogs' keys that were added by hand and take no arguments.
  private static func manualKeys(in resources: [String]) -> [String] {
    struct Catalog: Decodable {
      struct Entry: Decodable {
        var extractionState: String?
      }

      var strings: [String: Entry]
    }
    return resources.filter { $0.hasSuffix("Localizable.xcstrings") }.flatMap { path -> [String] in
      let data = FileManager.default.contents(atPath: path) ?? Data()
      guard let catalog = try? JSONDecoder().decode(Catalog.self, from: data) else { return [] }
      let manual = catalog.strings.filter { key, entry in entry.extractionState == "manual" && !key.contains("%") }
      return manual.keys.sorted()
    }
  }

  /// A name without small letters, such as a hex colour, keeps its capitals and has underscores around its numbers.
  private static func capitalSymbol(for name: String) -> String? {
    guard !name.contains(where: \.isLowercase), name.contains(/[A-Z]/) else { return nil }
    return name.matches(of: /[A-Z]+|[0-9]+/).map(\.output).joined(separator: "_")
  }

  /// Lower camel case. Nil for a name without letters or digits.
  private static func camelCase(_ name: String) -> String? {
    let words = name.split { !($0.isLetter || $0.isNumber) }
    guard let first = words.first else { return nil }
    let capitals = first.prefix(while: \.isUppercase).count
    // In `URLIcon`, the last capital begins the next word.
    let lastCapitalBeginsWord = capitals > 1 && first.dropFirst(capitals).first?.isLowercase == true
    let lowered = lastCapitalBeginsWord ? capitals - 1 : capitals
    let head = first.prefix(lowered).lowercased() + first.dropFirst(lowered)
    let rest = words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }
    return head + rest.joined()
  }
}
