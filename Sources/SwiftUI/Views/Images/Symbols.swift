/// Forms that symbols take on wherever they have them.
/// - Support: approximate
public struct SymbolVariants: Hashable, Sendable {
  var suffixes: [String] = []

  public static let none = SymbolVariants()
  public static let circle = none.circle
  public static let square = none.square
  public static let rectangle = none.rectangle
  public static let fill = none.fill
  public static let slash = none.slash

  public var circle: SymbolVariants { SymbolVariants(suffixes: suffixes + ["circle"]) }
  public var square: SymbolVariants { SymbolVariants(suffixes: suffixes + ["square"]) }
  public var rectangle: SymbolVariants { SymbolVariants(suffixes: suffixes + ["rectangle"]) }
  public var fill: SymbolVariants { SymbolVariants(suffixes: suffixes + ["fill"]) }
  public var slash: SymbolVariants { SymbolVariants(suffixes: ["slash"] + suffixes) }

  /// A symbol's name with each suffix that it does not have yet.
  func applied(to name: String) -> String {
    var varied = name
    for suffix in suffixes where !varied.split(separator: ".").contains(suffix[...]) {
      varied += ".\(suffix)"
    }
    return varied
  }
}

/// - Support: inert
public enum SymbolRenderingMode: Sendable {
  case monochrome, multicolor, hierarchical, palette
}

struct SymbolSettings: EnvironmentGroup {
  var scale = Image.Scale.medium
  var variants = SymbolVariants.none
  var renderingMode: SymbolRenderingMode?
}

extension EnvironmentValues {
  public var imageScale: Image.Scale {
    get { self[SymbolSettings.self].scale }
    set { self[SymbolSettings.self].scale = newValue }
  }

  public var symbolVariants: SymbolVariants {
    get { self[SymbolSettings.self].variants }
    set { self[SymbolSettings.self].variants = newValue }
  }
}

/// - Support: approximate
extension View {
  public func imageScale(_ scale: Image.Scale) -> some View { changingEnvironment { $0.imageScale = scale } }

  /// - Support: inert
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    changingEnvironment { $0[SymbolSettings.self].renderingMode = mode }
  }

  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    changingEnvironment { environment in
      if variant == .none {
        environment.symbolVariants = .none
      } else {
        environment.symbolVariants.suffixes += variant.suffixes
      }
    }
  }
}

extension Image {
  /// Whether iOS would give a symbol's layers colours or opacities of their own. Several foreground styles ask for a
  /// palette, and the original rendering mode for the symbol's own colours.
  func asksForLayers(in environment: EnvironmentValues) -> Bool {
    if let asked = symbolMode ?? environment[SymbolSettings.self].renderingMode { return asked != .monochrome }
    let styleCount = environment[InheritedStyles.self].foreground?.levels.count ?? 1
    return styleCount > 1 || mode == .original
  }
}
