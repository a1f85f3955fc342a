import Foundation

/// San Francisco's vertical metrics in em, as UIFont gives them on the iOS 26.1 simulator.
enum SF {
  static let ascent: CGFloat = 0.952_148_437_5
  static let descent: CGFloat = 0.241_210_937_5
  static let capHeight: CGFloat = 0.704_589_843_75
  static let lineHeight = ascent + descent

  static func roundedUp(_ length: CGFloat, scale: CGFloat = 2) -> CGFloat { (length * scale).rounded(.up) / scale }

  /// The height of a text. The defaults are those of the body style.
  static func height(lines: Int, size: CGFloat = 17, pitch: CGFloat = 22, scale: CGFloat = 2) -> CGFloat {
    roundedUp(lineHeight * size + CGFloat(lines - 1) * pitch, scale: scale)
  }
}
