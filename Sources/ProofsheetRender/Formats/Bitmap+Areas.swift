import ProofsheetDrawing

extension Bitmap {
  /// The columns and rows in which this differs from another of its size; nil if they are equal.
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

  func cropped(columns: Range<Int>, rows: Range<Int>) -> Bitmap {
    let kept = rows.flatMap { y in pixels[y * width + columns.lowerBound..<y * width + columns.upperBound] }
    return Bitmap(width: columns.count, height: rows.count, pixels: kept)
  }
}
