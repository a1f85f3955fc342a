import SwiftUI

/// Gives each arrangement of a view its colours: amber to the most cramped, blue to the most roomy, and the others in turn.
/// None is red, which means a fault.
struct Palette {
  struct Swatch {
    let tint: Color
    let bar: Color
    let text: Color

    /// Each colour as it is on light paper and on dark.
    fileprivate init(tint: (Int, Int), bar: (Int, Int), text: (Int, Int)) {
      self.tint = Color(light: tint.0, dark: tint.1)
      self.bar = Color(light: bar.0, dark: bar.1)
      self.text = Color(light: text.0, dark: text.1)
    }
  }

  private static let narrowest = Swatch(
    tint: (0xFCE7C2, 0x4A3717), bar: (0xEFA22E, 0xEFA22E), text: (0x96560A, 0xF7C572))
  private static let widest = Swatch(tint: (0xD9E6FD, 0x1F3359), bar: (0x3F7DF2, 0x5B93F7), text: (0x1C54C4, 0x9DBFFF))
  private static let between = [
    Swatch(tint: (0xCDEEE4, 0x16423A), bar: (0x22AE93, 0x2FBFA2), text: (0x0B6F5E, 0x74DEC7)),
    Swatch(tint: (0xE7DCFB, 0x3A2C5C), bar: (0x8F63E8, 0xA580F2), text: (0x6234BD, 0xCBB2FF)),
    Swatch(tint: (0xE4EFBF, 0x374018), bar: (0x86AD23, 0x9BC232), text: (0x4B660A, 0xC3E06E)),
    Swatch(tint: (0xF6DAF1, 0x4B2747), bar: (0xC653B6, 0xD872C9), text: (0x922483, 0xF2A9E8)),
    Swatch(tint: (0xC9EDF6, 0x143F4B), bar: (0x1FA5C7, 0x35B8D9), text: (0x09667E, 0x7FD9F0)),
    Swatch(tint: (0xEBDFD3, 0x41352B), bar: (0xA67C54, 0xBD946C), text: (0x72502E, 0xDFBE9C)),
  ]
  /// For a view with one arrangement, and for one that the study did not meet.
  private static let neutral = Swatch(tint: (0xE6E8EE, 0x2C2E35), bar: (0x8A8F9C, 0x8A8F9C), text: (0x4A4E59, 0xC3C6D0))

  private let arrangements: [Arrangement]

  /// From the most cramped to the most roomy.
  init(_ arrangements: [Arrangement] = []) { self.arrangements = arrangements }

  func swatch(for arrangement: Arrangement) -> Swatch {
    guard arrangements.count > 1, let index = arrangements.firstIndex(of: arrangement) else { return Self.neutral }
    if index == 0 { return Self.narrowest }
    if index == arrangements.count - 1 { return Self.widest }
    return Self.between[(index - 1) % Self.between.count]
  }
}
