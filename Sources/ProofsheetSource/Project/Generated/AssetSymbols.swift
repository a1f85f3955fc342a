import Foundation

/// The names that Xcode generates for assets, such as `Image(.logo)` and `Color.brand`, as a file of the project.
enum AssetSymbols {
  /// Xcode gives an asset of such a name no member on `Color`, or on `UIColor`, which has one already.
  private static let takenNames = [
    "ShapeStyle where Self == Color": [
      "accentColor", "black", "blue", "brown", "clear", "cyan", "gray", "green", "indigo", "mint", "orange", "pink",
      "primary", "purple", "red", "secondary", "teal", "white", "yellow",
    ],
    "UIColor": [
      "black", "blue", "brown", "clear", "cyan", "darkGray", "gray", "green", "label", "lightGray", "link", "orange",
      "purple", "red", "separator", "white", "yellow",
    ],
  ]

  static func file(for target: Target) -> SourceFile {
    let entries = target.resources
    func block(_ head: String, _ kind: String, _ make: (String) -> String) -> String {
      let endings = (kind == "image" ? [kind, "symbol"] : [kind]).map { ".\($0)set/Contents.json" }
      let names = entries.filter { endings.contains(where: $0.hasSuffix) }.map {
        URL(filePath: $0).deletingLastPathComponent().deletingPathExtension().lastPathComponent
      }
      let taken = takenNames[head] ?? []
      let free = names.filter { !taken.contains(symbol(for: $0, kind: kind) ?? "") }
      let members = declarations(for: free, symbols: { [symbol(for: $0, kind: kind), capitalSymbol(for: $0)] }, make)
      return "extension \(head) {\n\(members.joined())}\n"
    }
    let blocks = [
      block("ColorResource", "color") { "ColorResource { .init(name: \($0), bundle: .module) }" },
      block("ShapeStyle where Self == Color", "color") { "Color { Color(\($0), bundle: .module) }" },
      block("UIColor", "color") { "UIColor { UIColor(Color(\($0), bundle: .module)) }" },
      block("ImageResource", "image") { "ImageResource { .init(name: \($0), bundle: .module) }" },
      block("UIImage", "image") { "UIImage { UIImage(resource: .init(name: \($0), bundle: .module)) }" },
    ]
    return SourceFile(path: "\(target.name)'s assets", text: blocks.joined() + strings(in: entries))
  }

  /// `make` gives the type and the body from a name's literal. Of names with the same symbol, the first wins.
  private static func declarations(for names: [String], symbols: (String) -> [String?], _ make: (String) -> String)
    -> [String]
  {
    var seen = Set<String>()
    return names.flatMap { name in
      symbols(name).compactMap(\.self).map { $0.first?.isNumber == true ? "_" + $0 : $0 }.compactMap {
        seen.insert($0).inserted ? "  nonisolated static var `\($0)`: \(make(String(reflecting: name)))\n" : nil
      }
    }
  }

  /// A string catalog's keys that were added by hand and take no arguments.
  private static func strings(in entries: [String]) -> String {
    struct Catalog: Decodable {
      struct Entry: Decodable {
        var extractionState: String?
      }

      var strings: [String: Entry]
    }
    let keys = entries.filter { $0.hasSuffix("Localizable.xcstrings") }.flatMap { path in
      let catalog = try? JSONDecoder().decode(Catalog.self, from: FileManager.default.contents(atPath: path) ?? Data())
      return (catalog?.strings ?? [:]).filter { $1.extractionState == "manual" && !$0.contains("%") }.keys.sorted()
    }
    let members = declarations(for: keys, symbols: { [symbol(for: $0, kind: "string")] }) { "Self { Self(\($0)) }" }
    // Most initialisers here take a key where Apple's also take a resource.
    return ["Resource", "Key"].map { "extension LocalizedString\($0) {\n\(members.joined())}\n" }.joined()
  }

  /// A name without small letters, such as a hex colour, keeps its capitals and has underscores around its numbers.
  private static func capitalSymbol(for name: String) -> String? {
    guard !name.contains(where: \.isLowercase), name.contains(/[A-Z]/) else { return nil }
    return name.matches(of: /[A-Z]+|[0-9]+/).map(\.output).joined(separator: "_")
  }

  /// Lower camel case, without a closing "Color" or "Image".
  private static func symbol(for name: String, kind: String) -> String? {
    let words = name.split { !($0.isLetter || $0.isNumber) }
    guard let first = words.first else { return nil }
    let capitals = first.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && first.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    var symbol =
      first.prefix(lowered).lowercased() + first.dropFirst(lowered)
      + words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    if kind != "string", symbol.hasSuffix(kind.capitalized) { symbol.removeLast(kind.count) }
    return symbol
  }
}
