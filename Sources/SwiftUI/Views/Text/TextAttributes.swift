/// What can be set on a part of a text. Nil is inherited.
struct TextAttributes: Sendable {
  var font: Font?
  var weight: Font.Weight?
  var design: Font.Design?
  var isBold: Bool?
  var isItalic: Bool?
  var hasMonospacedDigits: Bool?
  var foreground: (any ShapeStyle)?
  var kerning: CGFloat?
  var baselineOffset: CGFloat?
  var underline: Text.LineStyle?
  var strikethrough: Text.LineStyle?

  var isEmpty: Bool {
    font == nil && weight == nil && design == nil && isBold == nil && isItalic == nil && hasMonospacedDigits == nil
      && foreground == nil
      && kerning == nil && baselineOffset == nil && underline == nil && strikethrough == nil
  }

  func inheriting(_ outer: TextAttributes) -> TextAttributes {
    TextAttributes(
      font: font ?? outer.font, weight: weight ?? outer.weight, design: design ?? outer.design,
      isBold: isBold ?? (weight == nil ? outer.isBold : nil), isItalic: isItalic ?? outer.isItalic,
      hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits, foreground: foreground ?? outer.foreground,
      kerning: kerning ?? outer.kerning, baselineOffset: baselineOffset ?? outer.baselineOffset,
      underline: underline ?? outer.underline,
      strikethrough: strikethrough ?? outer.strikethrough)
  }

  var resolvedFont: Font {
    (font ?? .body).with { font in
      if let weight { font = font.weight(weight) }
      if let design { font.family = design.family }
      font.isBold = font.isBold || isBold == true
      font.isItalic = font.isItalic || isItalic == true
      font.hasMonospacedDigits = font.hasMonospacedDigits || hasMonospacedDigits == true
    }
  }

  /// Styles are resolved only if the text is painted, which most passes never do.
  func ink(in environment: EnvironmentValues) -> SpanInk {
    func paint(_ style: (any ShapeStyle)?) -> (CGRect) -> Paint {
      { (style ?? ForegroundStyle())._brush(in: environment).paint($0) }
    }
    var ink = SpanInk(paint: paint(foreground))
    if let underline, underline.isActive { ink.underline = paint(underline.color ?? foreground) }
    if let strikethrough, strikethrough.isActive { ink.strikethrough = paint(strikethrough.color ?? foreground) }
    return ink
  }
}
