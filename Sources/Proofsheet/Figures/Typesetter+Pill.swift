import SwiftUI

extension Typesetter {
  private enum Pill {
    static var font: Font { .system(size: 9, weight: .semibold) }
    static let verticalPadding: CGFloat = 0.5
    static let besideWords: CGFloat = 3
    /// Little enough for "16" to fit in 16 points.
    static let besideNumber: CGFloat = 2
    static let cornerRadius: CGFloat = 3
  }

  /// An annotation's label: white words on a small patch of colour.
  func pill(_ text: String, color: RGBA) throws -> Drawing {
    try draw(
      Text(text)
        .font(Pill.font)
        .foregroundStyle(.white)
        .padding(.vertical, Pill.verticalPadding)
        .padding(.horizontal, text.count > 1 && text.allSatisfy(\.isNumber) ? Pill.besideNumber : Pill.besideWords)
        .background(Color(color), in: .rect(cornerRadius: Pill.cornerRadius)))
  }
}
