/// The name of a system colour. A `Color` holds only the name, so a look's own figures can use system colours.
enum PaletteEntry: Int, CaseIterable, Sendable {
  case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown
  case gray, gray2, gray3, gray4, gray5, gray6
  case label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholderText, link
  case fill, secondaryFill, tertiaryFill, quaternaryFill, selection
  case background, secondaryBackground, tertiaryBackground
  case groupedBackground, secondaryGroupedBackground, tertiaryGroupedBackground
  case separator, opaqueSeparator
  /// The accent colour of an app that has none of its own.
  case defaultAccent

  /// In the dark, each background in a sheet is one step lighter.
  func elevated(in environment: EnvironmentValues) -> PaletteEntry {
    guard environment.colorScheme == .dark else { return self }
    let lighter: PaletteEntry
    switch self {
    case .background, .groupedBackground: lighter = .secondaryBackground
    case .secondaryBackground, .secondaryGroupedBackground: lighter = .tertiaryBackground
    case .tertiaryBackground, .tertiaryGroupedBackground: lighter = .gray4
    default: return self
    }
    return environment[PresentationContext.self].isInSheet ? lighter : self
  }
}

/// A colour's values in light and in dark.
struct Shades: Hashable, Sendable {
  var light: RGBA
  var dark: RGBA

  subscript(scheme: ColorScheme) -> RGBA { scheme == .dark ? dark : light }
}

extension Shades {
  /// Each colour is written as 0xRRGGBB, and may be followed by its alpha.
  init(light: Int, _ lightAlpha: Double = 1, dark: Int, _ darkAlpha: Double = 1) {
    self.init(light: RGBA(hex: light, alpha: lightAlpha), dark: RGBA(hex: dark, alpha: darkAlpha))
  }
}
