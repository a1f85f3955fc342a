/// What can be set on a part of a text. Nil is inherited.
struct TextAttributes: Sendable {
  var font: Font?
  var weight: Font.Weight?
  var design: Font.Design?
  var isBold: Bool?
  var isItalic: Bool?
  var hasMonospacedDigits: Bool?
  var foreground: (any ShapeStyle)?
  var background: Color?
  var kerning: CGFloat?
  var baselineOffset: CGFloat?
  var underline: Text.LineStyle?
  var strikethrough: Text.LineStyle?

  var isEmpty: Bool {
    let keepsFont = font == nil && weight == nil && design == nil
    let keepsFontTraits = isBold == nil && isItalic == nil && hasMonospacedDigits == nil
    let keepsSpacing = kerning == nil && baselineOffset == nil
    let keepsInk = foreground == nil && background == nil && underline == nil && strikethrough == nil
    return keepsFont && keepsFontTraits && keepsSpacing && keepsInk
  }

  /// Whether the font grows with the type size, as the default font does.
  var followsDynamicType: Bool {
    guard let font else { return true }
    return font.style != nil
  }

  func inheriting(_ outer: TextAttributes) -> TextAttributes {
    // A weight that is set here beats a `bold()` further out.
    let inheritedBold = weight == nil ? outer.isBold : nil
    return TextAttributes(
      font: font ?? outer.font,
      weight: weight ?? outer.weight,
      design: design ?? outer.design,
      isBold: isBold ?? inheritedBold,
      isItalic: isItalic ?? outer.isItalic,
      hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits,
      foreground: foreground ?? outer.foreground,
      background: background ?? outer.background,
      kerning: kerning ?? outer.kerning,
      baselineOffset: baselineOffset ?? outer.baselineOffset,
      underline: underline ?? outer.underline,
      strikethrough: strikethrough ?? outer.strikethrough)
  }

  var resolvedFont: Font {
    var resolved = font ?? .body
    if let weight { resolved = resolved.weight(weight) }
    if let design { resolved.family = design.family }
    if isBold == true { resolved.isBold = true }
    if isItalic == true { resolved.isItalic = true }
    if hasMonospacedDigits == true { resolved.hasMonospacedDigits = true }
    return resolved
  }

  /// Styles are resolved only if the text is painted, which most passes never do.
  func ink(in environment: EnvironmentValues) -> SpanInk {
    func paint(_ style: (any ShapeStyle)?) -> (CGRect) -> Paint {
      { (style ?? ForegroundStyle())._brush(in: environment).paint($0) }
    }
    var ink = SpanInk(paint: paint(foreground))
    ink.background = background.map(paint)
    if let underline, underline.isActive { ink.underline = paint(underline.color ?? foreground) }
    if let strikethrough, strikethrough.isActive { ink.strikethrough = paint(strikethrough.color ?? foreground) }
    return ink
  }
}
