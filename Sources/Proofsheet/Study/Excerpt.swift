import Foundation

/// The start of a text, on one line and short enough for a caption.
struct Excerpt: Hashable, Sendable {
  private static let longestWhole = 24
  private static let shortenedLength = 22

  let text: String

  init(_ whole: String) {
    let line = whole.split(whereSeparator: \.isNewline).joined(separator: " ")
    if line.count > Self.longestWhole {
      text = line.prefix(Self.shortenedLength).trimmingCharacters(in: .whitespaces) + "…"
    } else {
      text = line
    }
  }
}
