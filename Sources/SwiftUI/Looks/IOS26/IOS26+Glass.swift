extension IOS26 {
  /// Measured: the regular veil and rim, in light from a screenshot of AN01KU/Money-Manager-iOS and in dark from one of
  /// olcayertas/prayer-time. The blur, the clear variant and the tint are by eye.
  static let glass = GlassFigures(
    regular: .init(
      frost: FrostFigures(veil: Color(light: 0xFFFFFF, 0.7, dark: 0x474749, 0.7), radius: 6, saturation: 1.8),
      rimColor: Color(light: 0xFFFFFF, 0.9, dark: 0xFFFFFF, 0.2)),
    clear: .init(
      frost: FrostFigures(veil: Color(light: 0xFFFFFF, 0.15, dark: 0xFFFFFF, 0.08), radius: 2, saturation: 1.2),
      rimColor: Color(light: 0xFFFFFF, 0.6, dark: 0xFFFFFF, 0.3)),
    rimWidth: 2.0 / 3,
    tintOpacity: 0.95,
    tintedRimColor: .white.opacity(0.3),
    shadow: glassShadow)

  /// Measured: where each level of grey ends around a toolbar's button, in a screenshot of AN01KU/Money-Manager-iOS.
  private static let glassShadow = SoftShadowFigures(
    spreads: [30, 21, 16, 12, 9, 6, 3, 1, -1, -5, -7],
    drop: 8,
    color: .black.opacity(0.004))
}
