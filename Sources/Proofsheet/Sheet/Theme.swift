import SwiftUI

/// The colours and fonts of everything that Proofsheet draws around a user's view.
enum Theme {
  static let paper = Color(light: 0xF5F5F8, dark: 0x1B1B1F)
  static let ink = Color(light: 0x17171C, dark: 0xF2F2F5)
  static let quietInk = Color(light: 0x6A6A75, dark: 0xA0A0AB)
  static let rule = Color(light: 0xDCDCE3, dark: 0x3A3A42)
  static let guide = Color(light: 0xB81FD0, dark: 0xE36CF5)
  static let error = Color(light: 0xD70015, dark: 0xFF6961)
  static let caution = Color(light: 0xA85A00, dark: 0xFFB340)

  static let title = Font.system(size: 28, weight: .bold)
  static let heading = Font.system(size: 15, weight: .semibold)
  static let note = Font.system(size: 13)
  static let footnote = Font.system(size: 12)
  static let tag = Font.system(size: 12, weight: .semibold)
  static let small = Font.system(size: 11, weight: .medium)
}
