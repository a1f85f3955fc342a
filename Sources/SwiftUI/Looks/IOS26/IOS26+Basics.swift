extension IOS26 {
  static var basics: BasicFigures {
    var basics = IOS18.basics
    basics.palette = palette
    return basics
  }

  /// Measured: the table of system colours in Apple's Human Interface Guidelines. The light red and the blue agree with
  /// pictures of Meshtastic-Apple and StanfordSpezi/SpeziViews. That links have the same blue is by eye.
  private static let palette = CaseTable<PaletteEntry, Shades> { entry in
    switch entry {
    case .red: Shades(light: 0xFF383C, dark: 0xFF4245)
    case .orange: Shades(light: 0xFF8D28, dark: 0xFF9230)
    case .yellow: Shades(light: 0xFFCC00, dark: 0xFFD600)
    case .mint: Shades(light: 0x00C8B3, dark: 0x00DAC3)
    case .teal: Shades(light: 0x00C3D0, dark: 0x00D2E0)
    case .cyan: Shades(light: 0x00C0E8, dark: 0x3CD3FE)
    case .blue, .link, .defaultAccent: Shades(light: 0x0088FF, dark: 0x0091FF)
    case .indigo: Shades(light: 0x6155F5, dark: 0x6D7CFF)
    case .purple: Shades(light: 0xCB30E0, dark: 0xDB34F2)
    case .brown: Shades(light: 0xAC7F5E, dark: 0xB78A66)
    default: IOS18.palette[entry]
    }
  }
}
