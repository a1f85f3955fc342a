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
}

/// - Support: approximate
public enum SymbolRenderingMode: Sendable {
  case monochrome, multicolor, hierarchical, palette
}

struct SymbolSettings: EnvironmentGroup {
  var scale = Image.Scale.medium
  var variants = SymbolVariants.none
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

  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    changingContext {
      if mode == .multicolor || mode == .palette {
        $0.warn("Symbols are drawn in one colour, whatever their rendering mode.", kind: .placeholder)
      }
    }
  }

  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    changingEnvironment {
      $0.symbolVariants.suffixes = variant == .none ? [] : $0.symbolVariants.suffixes + variant.suffixes
    }
  }
}

extension Artwork {
  @MainActor init(symbol name: String, font: TextSpan, isResizable: Bool, in context: _ViewContext) {
    let settings = context.environment[SymbolSettings.self]
    let scale = context.environment.displayScale
    let varied = settings.variants.suffixes.reduce(name) {
      $0.split(separator: ".").contains($1[...]) ? $0 : "\($0).\($1)"
    }
    let symbol = context.session.text.symbol(named: varied, weight: font.typeface.weight)
    if let warning = symbol.warning { context.warn(warning, kind: .placeholder) }
    let em = font.size * (settings.scale == .small ? 0.8 : settings.scale == .large ? 1.28 : 1)
    // A resizable symbol is stretched without its margins.
    let box = isResizable ? symbol.ink : CGRect(origin: .zero, size: symbol.size)
    let size = CGSize(
      width: (box.width * em).snapped(toScale: scale), height: (box.height * em).snapped(toScale: scale))
    let isMirrored =
      context.environment.layoutDirection == .rightToLeft && (name.contains("forward") || name.contains("backward"))
    let baseline =
      (size.height / 2 + FontMetrics.system.capHeight * font.size / 2).snapped(toScale: scale) / max(size.height, 0.01)
    let toShares = CGAffineTransform(scaleX: 1 / box.width, y: 1 / box.height).translatedBy(x: -box.minX, y: -box.minY)
    self.init(size: size, baseline: baseline, ink: symbol.ink.applying(toShares)) { frame, paint in
      let toFrame = CGAffineTransform(
        a: isMirrored ? -frame.width : frame.width, b: 0, c: 0, d: frame.height,
        tx: isMirrored ? frame.maxX : frame.minX, ty: frame.minY)
      return symbol.items(toShares.concatenating(toFrame), paint(frame))
    }
  }
}
