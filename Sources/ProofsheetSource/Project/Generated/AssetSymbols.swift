import Foundation
import ProofsheetSupport

/// The names that Xcode generates for assets, such as `Image(.logo)` and `Color.brand`, as a file of the project.
enum AssetSymbols {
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
    let entries = AssetIndex(paths: target.resources).entries
    let colors = entries.filter { $0.kind == .color }.map { asset($0, redundantEnding: "Color") }
    let images = entries.filter { [.image, .symbol].contains($0.kind) }.map { asset($0, redundantEnding: "Image") }
    func color(_ name: String) -> String { "Color { Color(\(name), bundle: .module) }" }
    let blocks = [
      block("ColorResource", colors) { "ColorResource { .init(name: \($0), bundle: .module) }" },
      // A protocol's extension cannot hold a namespace.
      block(
        "ShapeStyle where Self == Color", colors.filter(\.namespaces.isEmpty), except: takenInColor, definition: color),
      block("Color", colors.filter { !$0.namespaces.isEmpty }, definition: color),
      block("UIColor", colors, except: takenInUIColor) { "UIColor { UIColor(Color(\($0), bundle: .module)) }" },
      block("ImageResource", images) { "ImageResource { .init(name: \($0), bundle: .module) }" },
      block("UIImage", images) { "UIImage { UIImage(resource: .init(name: \($0), bundle: .module)) }" },
    ]
    return SourceFile(path: "\(target.name)'s assets", text: blocks.joined())
  }

  /// An asset, and the names by which code may ask for it.
  private struct Asset {
    var name: String
    var symbol: String?
    var capitalSymbol: String?
    /// The names of the types in which the symbols are, outermost first.
    var namespaces: [String] = []
  }

  /// An extension with a member for each symbol. Of assets with the same symbol, the first wins.
  ///
  /// `definition` gives a member's type and body from the literal of its asset's name.
  private static func block(
    _ type: String, _ assets: [Asset], except taken: Set<String> = [], definition: (String) -> String
  ) -> String {
    let free = assets.filter { !$0.namespaces.isEmpty || !taken.contains($0.symbol ?? "") }
    return "extension \(type) {\n\(members(for: free, depth: 0, definition: definition))}\n"
  }

  /// The members for assets that share their first `depth` namespaces.
  private static func members(for assets: [Asset], depth: Int, definition: (String) -> String) -> String {
    var declared = Set<String>()
    var code = ""
    for asset in assets where asset.namespaces.count == depth {
      for case let symbol? in [asset.symbol, asset.capitalSymbol] where declared.insert(symbol).inserted {
        code +=
          "  nonisolated static var \(SymbolName.identifier(symbol)): \(definition(String(reflecting: asset.name)))\n"
      }
    }
    let nested = Dictionary(grouping: assets.filter { $0.namespaces.count > depth }) { $0.namespaces[depth] }
    for (name, inner) in nested.sorted(by: { $0.key < $1.key }) where !declared.contains(name) {
      code +=
        "  enum \(SymbolName.identifier(name)) {\n\(members(for: inner, depth: depth + 1, definition: definition))  }\n"
    }
    return code
  }

  private static func asset(_ entry: AssetIndex.Entry, redundantEnding: String) -> Asset {
    // A letter after a digit begins a word.
    var symbol = SymbolName.camelCase(entry.ownName)?.replacing(/[0-9][a-z]/) { $0.output.uppercased() }
    if symbol?.hasSuffix(redundantEnding) == true { symbol?.removeLast(redundantEnding.count) }
    let namespaces = entry.namespaces.map(SymbolName.typeName).filter { !$0.isEmpty }
    return Asset(
      name: entry.name, symbol: symbol, capitalSymbol: capitalSymbol(for: entry.ownName), namespaces: namespaces)
  }

  /// A name without small letters, such as a hex colour, keeps its capitals and has underscores around its numbers.
  private static func capitalSymbol(for name: String) -> String? {
    guard !name.contains(where: \.isLowercase), name.contains(/[A-Z]/) else { return nil }
    return name.matches(of: /[A-Z]+|[0-9]+/).map(\.output).joined(separator: "_")
  }
}
