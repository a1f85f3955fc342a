/// A changed text that knows where each of its bytes came from.
struct RewrittenText: Sendable {
  /// The place in the source to which a place in the changed text leads back.
  struct Origin {
    var offset: Int
    /// For inserted text, the code that it stands for. The offset is then the start of that.
    var replaced: Range<Int>?
  }

  private struct Piece {
    var start: Int
    var origin: Range<Int>
    var isInserted: Bool
  }

  private var bytes: [UInt8] = []
  private var pieces: [Piece] = []

  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Appends a slice of the source, whose indices are its offsets there.
  mutating func copy(_ slice: ArraySlice<UInt8>) {
    pieces.append(Piece(start: bytes.count, origin: slice.indices, isInserted: false))
    bytes += slice
  }

  /// Appends text that stands for a range of the source.
  mutating func insert(_ text: [UInt8], for origin: Range<Int>) {
    pieces.append(Piece(start: bytes.count, origin: origin, isInserted: true))
    bytes += text
  }

  /// Lines and columns count from 1, and columns are in bytes, as the compiler's are.
  func origin(line: Int, column: Int) -> Origin {
    let lines = bytes.split(separator: .newline, maxSplits: max(0, line), omittingEmptySubsequences: false)
    let lineStart = lines.prefix(line).last?.startIndex ?? 0
    let offset = lineStart + column - 1
    guard let piece = pieces.last(where: { $0.start <= offset }) else { return Origin(offset: 0) }
    if piece.isInserted { return Origin(offset: piece.origin.lowerBound, replaced: piece.origin) }
    return Origin(offset: piece.origin.lowerBound + offset - piece.start)
  }
}
