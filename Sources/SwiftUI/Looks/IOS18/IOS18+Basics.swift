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

  /// By eye.
  private static let material = MaterialFigures(
    color: Color(light: 0xF2F2F4, dark: 0x232325),
    opacity: CaseTable { kind in
      switch kind {
      case .ultraThin: 0.55
      case .thin: 0.7
      case .regular: 0.84
      case .thick: 0.93
      case .ultraThick: 0.97
      case .bar: 0.94
      }
    })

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
