import Foundation
import ProofsheetDrawing

/// Writes a looping APNG frame by frame. It keeps one frame, and stores of the next only the box that changed.
package struct AnimatedPNG {
  private let scale: CGFloat
  private let frameCount: Int
  private let write: (Data) throws -> Void
  private var previous: Bitmap?
  private var sequence = 0

  package init(frameCount: Int, scale: CGFloat, write: @escaping (Data) throws -> Void) {
    self.frameCount = frameCount
    self.scale = scale
    self.write = write
  }

  /// Every frame has the size of the first.
  package mutating func add(_ frame: Bitmap, seconds: Double) throws {
    if previous == nil {
      try write(
        PNG.start(width: frame.width, height: frame.height, hasAlpha: true, scale: scale)
          + PNG.chunk("acTL", PNG.bytes(frameCount) + PNG.bytes(0)))
    }
    let (columns, rows) =
      previous.map { frame.changedArea(since: $0) ?? (0..<1, 0..<1) } ?? (0..<frame.width, 0..<frame.height)
    let place = [sequence, columns.count, rows.count, columns.lowerBound, rows.lowerBound].flatMap { PNG.bytes($0) }
    let delay = PNG.bytes(Int((seconds * 600).rounded()), count: 2) + PNG.bytes(600, count: 2)
    try write(PNG.chunk("fcTL", place + delay + [0, 0]))
    let part = Bitmap(
      width: columns.count, height: rows.count,
      pixels: rows.flatMap {
        frame.pixels[$0 * frame.width + columns.lowerBound..<$0 * frame.width + columns.upperBound]
      })
    let data = PNG.compressedRows(of: Surface(part))
    try write(previous == nil ? PNG.chunk("IDAT", data) : PNG.chunk("fdAT", PNG.bytes(sequence + 1) + data))
    sequence += previous == nil ? 1 : 2
    previous = frame
  }

  package func finish() throws { try write(PNG.chunk("IEND", [])) }
}

extension Bitmap {
  /// The columns and rows in which this differs from another of its size.
  package func changedArea(since other: Bitmap) -> (columns: Range<Int>, rows: Range<Int>)? {
    var left = width
    var right = 0
    var top = height
    var bottom = 0
    for y in 0..<height {
      let row = y * width..<(y + 1) * width
      guard let first = row.first(where: { pixels[$0] != other.pixels[$0] }),
        let last = row.last(where: { pixels[$0] != other.pixels[$0] })
      else { continue }
      left = min(left, first - row.lowerBound)
      right = max(right, last - row.lowerBound + 1)
      top = min(top, y)
      bottom = y + 1
    }
    return top < bottom ? (left..<right, top..<bottom) : nil
  }
}
