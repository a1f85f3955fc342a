/// The figures that any view may meet.
struct BasicFigures: Sendable {
  var palette: CaseTable<PaletteEntry, Shades>
  var hierarchy: CaseTable<HierarchicalShapeStyle.Level, HierarchyLevelFigures>
  var material: CaseTable<Material.Kind, FrostFigures>
  /// How far the top of `Color.gradient` is blended towards white.
  var gradientLightening: Double
  var text: TextFigures
  var symbolScale: SymbolScaleFigures
  var redactedImage: RedactedImageFigures
  /// What `padding()` adds where it is given no length.
  var padding: CGFloat
  var divider: DividerFigures
}

/// One of `.primary`, `.secondary` and so on.
struct HierarchyLevelFigures: Sendable {
  /// Where no foreground style is set.
  var color: Color
  /// Applied to a foreground style that does not name this level.
  var opacity: Double
}

/// How a material or glass changes what lies behind it.
struct FrostFigures: Sendable {
  /// The translucent colour in front of the blur.
  var veil: Color
  /// The blur's standard deviation.
  var radius: CGFloat
  var saturation: Double

  func paint(in environment: EnvironmentValues) -> Paint {
    .frost(Frost(veil: veil.rgba(in: environment), radius: radius, saturation: saturation))
  }
}

/// A symbol's size, as a multiple of its font's.
struct SymbolScaleFigures: Sendable {
  var small: CGFloat
  var medium: CGFloat
  var large: CGFloat

  subscript(scale: Image.Scale) -> CGFloat {
    switch scale {
    case .small: small
    case .medium: medium
    case .large: large
    }
  }
}

/// The box that stands for an image under `.redacted(reason: .placeholder)`.
struct RedactedImageFigures: Sendable {
  var cornerRadius: CGFloat
  /// Applied to the foreground style.
  var opacity: Double
}

struct DividerFigures: Sendable {
  var thicknessInPixels: CGFloat
  /// In points.
  var thicknessAtAccessibilitySizes: CGFloat
  var color: Color

  func thickness(in environment: EnvironmentValues) -> CGFloat {
    if environment.dynamicTypeSize.isAccessibilitySize { return thicknessAtAccessibilitySizes }
    return thicknessInPixels * environment.pixelLength
  }
}
