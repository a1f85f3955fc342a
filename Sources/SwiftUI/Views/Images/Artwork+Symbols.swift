extension Artwork {
  /// Keeps the baseline of a symbol with no height from being a division by zero.
  private static let leastSymbolHeight: CGFloat = 0.01
  private static let readingDirections: Set<Substring> = ["forward", "backward", "leading", "trailing"]

  @MainActor init(symbol name: String, font: TextSpan, isResizable: Bool, in context: _ViewContext) {
    let environment = context.environment
    let settings = environment[SymbolSettings.self]
    let symbol = context.session.text.symbol(named: settings.variants.applied(to: name), weight: font.typeface.weight)
    if let warning = symbol.warning { context.warn(warning, kind: .placeholder) }
    let isMirrored = environment.layoutDirection == .rightToLeft && Self.followsReadingDirection(name)
    self.init(symbol, isMirrored: isMirrored, font: font, isResizable: isResizable, in: environment)
  }

  init(_ symbol: Symbol, isMirrored: Bool, font: TextSpan, isResizable: Bool, in environment: EnvironmentValues) {
    let settings = environment[SymbolSettings.self]
    // The box is in ems. A resizable symbol is stretched without its margins.
    let box = isResizable ? symbol.ink : CGRect(origin: .zero, size: symbol.size)
    let em = font.size * environment.look.basics.symbolScale[settings.scale]
    let scale = environment.displayScale
    let size = CGSize(
      width: (box.width * em).snapped(toScale: scale), height: (box.height * em).snapped(toScale: scale))

    // A symbol is centred on the font's capitals.
    let capHeight = FontMetrics.system.capHeight * font.size
    let ascent = (size.height / 2 + capHeight / 2).snapped(toScale: scale)
    let baseline = ascent / max(size.height, Self.leastSymbolHeight)

    let toShares = CGAffineTransform(scaleX: 1 / box.width, y: 1 / box.height).translatedBy(x: -box.minX, y: -box.minY)
    self.init(size: size, baseline: baseline, ink: symbol.ink.applying(toShares)) { frame, paint in
      var toFrame = CGAffineTransform(a: frame.width, b: 0, c: 0, d: frame.height, tx: frame.minX, ty: frame.minY)
      if isMirrored {
        toFrame.a = -frame.width
        toFrame.tx = frame.maxX
      }
      return symbol.items(toShares.concatenating(toFrame), paint(frame))
    }
  }

  /// A player's buttons, whose names begin with such a word, point the same way in every language.
  private static func followsReadingDirection(_ symbolName: String) -> Bool {
    symbolName.split(separator: ".").dropFirst().contains(where: readingDirections.contains)
  }
}
