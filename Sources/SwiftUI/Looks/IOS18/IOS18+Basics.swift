extension IOS18 {
  static let basics = BasicFigures(
    palette: palette, hierarchy: hierarchy, material: material, gradientLightening: gradientLightening, text: text,
    symbolScale: symbolScale, redactedImage: redactedImage, padding: defaultPadding, divider: divider)

  /// By eye.
  private static let hierarchy = CaseTable<HierarchicalShapeStyle.Level, HierarchyLevelFigures> { level in
    switch level {
    case .primary: HierarchyLevelFigures(color: SystemColor.label, opacity: 1)
    case .secondary: HierarchyLevelFigures(color: SystemColor.secondaryLabel, opacity: 0.5)
    case .tertiary: HierarchyLevelFigures(color: SystemColor.tertiaryLabel, opacity: 0.25)
    case .quaternary: HierarchyLevelFigures(color: SystemColor.quaternaryLabel, opacity: 0.18)
    case .quinary: HierarchyLevelFigures(color: SystemColor.quaternaryFill, opacity: 0.1)
    }
  }

  /// Measured: the light bar, from the tab bar in a screenshot of martinomamic/RSSReader. The rest is by eye.
  private static let material = CaseTable<Material.Kind, FrostFigures> { kind in
    let grey = Color(light: 0xF2F2F4, dark: 0x232325)
    let veil =
      switch kind {
      case .ultraThin: grey.opacity(0.55)
      case .thin: grey.opacity(0.7)
      case .regular: grey.opacity(0.84)
      case .thick: grey.opacity(0.93)
      case .ultraThick: grey.opacity(0.97)
      case .bar: Color(light: 0xF9F9F9, dark: 0x1D1D1D).opacity(0.85)
      }
    return FrostFigures(veil: veil, radius: 20, saturation: 1.8)
  }

  /// By eye.
  private static let gradientLightening = 0.2

  /// By eye.
  private static let symbolScale = SymbolScaleFigures(small: 0.8, medium: 1, large: 1.28)

  /// By eye.
  private static let redactedImage = RedactedImageFigures(cornerRadius: 2, opacity: 0.16)

  /// Measured: swiftui-web's frames from the iOS simulator.
  private static let defaultPadding: CGFloat = 16

  /// Measured: swiftui-web's frames from the iOS simulator. The thickness at accessibility sizes is OpenSwiftUI's.
  private static let divider = DividerFigures(
    thicknessInPixels: 1, thicknessAtAccessibilitySizes: 1, color: SystemColor.separator)
}
