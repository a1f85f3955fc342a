import SwiftUI

/// The colours, fonts and spaces of everything that Proofsheet draws around a user's view.
enum Theme {
  static let paper = Color(light: 0xF6F6F8, dark: 0x1A1B1F)
  static let ink = Color(light: 0x17181C, dark: 0xF2F2F5)
  static let quietInk = Color(light: 0x5C606B, dark: 0xA3A6B1)
  static let rule = Color(light: 0xD7D8DE, dark: 0x3D3F47)
  /// The unused part of a gauge, and what lies outside a container.
  static let track = Color(light: 0xDFE0E6, dark: 0x383A42)
  /// Lines and lettering on a tint or on ink.
  static let highlight = Color(light: 0xFFFFFF, dark: 0x1A1B1F)
  static let guide = Color(light: 0xB81FD0, dark: 0xE36CF5)
  static let error = Color(light: 0xD6283B, dark: 0xFF6B78)
  static let caution = Color(light: 0xA85A00, dark: 0xFFB340)

  static let name = Font.system(size: 34, weight: .bold)
  static let title = Font.system(size: 28, weight: .bold)
  static let lead = Font.system(size: 18)
  static let heading = Font.system(size: 15, weight: .semibold)
  static let label = Font.system(size: 15)
  static let note = Font.system(size: 14)
  static let code = Font.system(size: 14, design: .monospaced)
  static let footnote = Font.system(size: 13)
  static let tag = Font.system(size: 13, weight: .semibold)
  static let small = Font.system(size: 12)

  /// Around a sheet, and between its lanes. It holds a gauge's arrow and the next cell's marks.
  static let gutter: CGFloat = 48
  static let separator = " · "
}
