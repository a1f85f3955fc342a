extension IOS18 {
  static let palette = CaseTable<PaletteEntry, Shades> { entry in
    switch entry {
    // Measured: OpenSwiftUI's system colours. That links have the same blue is by eye.
    case .red: Shades(light: 0xFF3B30, dark: 0xFF453A)
    case .orange: Shades(light: 0xFF9500, dark: 0xFF9F0A)
    case .yellow: Shades(light: 0xFFCC00, dark: 0xFFD60A)
    case .green: Shades(light: 0x34C759, dark: 0x30D158)
    case .mint: Shades(light: 0x00C7BE, dark: 0x63E6E2)
    case .teal: Shades(light: 0x30B0C7, dark: 0x40C8E0)
    case .cyan: Shades(light: 0x32ADE6, dark: 0x64D2FF)
    case .blue, .link, .defaultAccent: Shades(light: 0x007AFF, dark: 0x0A84FF)
    case .indigo: Shades(light: 0x5856D6, dark: 0x5E5CE6)
    case .purple: Shades(light: 0xAF52DE, dark: 0xBF5AF2)
    case .pink: Shades(light: 0xFF2D55, dark: 0xFF375F)
    case .brown: Shades(light: 0xA2845E, dark: 0xAC8E68)

    // Measured: Apple's Human Interface Guidelines. The selection's grey is by eye.
    case .gray: Shades(light: 0x8E8E93, dark: 0x8E8E93)
    case .gray2: Shades(light: 0xAEAEB2, dark: 0x636366)
    case .gray3: Shades(light: 0xC7C7CC, dark: 0x48484A)
    case .gray4, .selection: Shades(light: 0xD1D1D6, dark: 0x3A3A3C)
    case .gray5: Shades(light: 0xE5E5EA, dark: 0x2C2C2E)
    case .gray6: Shades(light: 0xF2F2F7, dark: 0x1C1C1E)

    // Measured: OpenSwiftUI's system colours, and ColorCompatibility for the light tertiary fill.
    case .label: Shades(light: 0x000000, dark: 0xFFFFFF)
    case .secondaryLabel: Shades(light: 0x3C3C43, 0.6, dark: 0xEBEBF5, 0.6)
    case .tertiaryLabel, .placeholderText: Shades(light: 0x3C3C43, 0.3, dark: 0xEBEBF5, 0.3)
    case .quaternaryLabel: Shades(light: 0x3C3C43, 0.18, dark: 0xEBEBF5, 0.16)
    case .fill: Shades(light: 0x787880, 0.2, dark: 0x787880, 0.36)
    case .secondaryFill: Shades(light: 0x787880, 0.16, dark: 0x787880, 0.32)
    case .tertiaryFill: Shades(light: 0x767680, 0.12, dark: 0x767680, 0.24)
    case .quaternaryFill: Shades(light: 0x747480, 0.08, dark: 0x747480, 0.18)

    // Measured: Flutter's CupertinoColors.
    case .background: Shades(light: 0xFFFFFF, dark: 0x000000)
    case .secondaryBackground: Shades(light: 0xF2F2F7, dark: 0x1C1C1E)
    case .tertiaryBackground: Shades(light: 0xFFFFFF, dark: 0x2C2C2E)
    case .groupedBackground: Shades(light: 0xF2F2F7, dark: 0x000000)
    case .secondaryGroupedBackground: Shades(light: 0xFFFFFF, dark: 0x1C1C1E)
    case .tertiaryGroupedBackground: Shades(light: 0xF2F2F7, dark: 0x2C2C2E)
    case .separator: Shades(light: 0x3C3C43, 0.29, dark: 0x545458, 0.6)
    case .opaqueSeparator: Shades(light: 0xC6C6C8, dark: 0x38383A)
    }
  }
}
