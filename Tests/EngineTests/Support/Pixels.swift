import Proofsheet
import ProofsheetRender
import Testing

extension Color {
  /// Without the shade that the system's red and blue have.
  static var pureRed: Color { Color(red: 1, green: 0, blue: 0) }
  static var pureBlue: Color { Color(red: 0, green: 0, blue: 1) }
}

/// The view on white, read back from its PNG.
@MainActor func paint(
  _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 1, @ViewBuilder content: @escaping @MainActor () -> some View
) throws -> Bitmap {
  try #require(Bitmap(png: layOut(width, height, Matrix(typeSizes: [.large], scale: scale), content: content).png()))
}

extension Bitmap {
  /// Red, green and blue.
  subscript(x: Int, y: Int) -> [Int] { [16, 8, 0].map { Int(pixels[y * width + x] >> $0 & 255) } }

  /// How much of the picture is black, in pixels.
  var blackArea: CGFloat { pixels.reduce(0) { $0 + 1 - CGFloat($1 & 255) / 255 } }

  /// The box around everything that is not white.
  var inkBounds: CGRect {
    pixels.indices.filter { pixels[$0] != .max }.reduce(.null) {
      $0.union(CGRect(x: $1 % width, y: $1 / width, width: 1, height: 1))
    }
  }

  func expect(
    _ x: Int, _ y: Int, _ color: [Int], within tolerance: Int = 1, sourceLocation: SourceLocation = #_sourceLocation
  ) {
    #expect(
      zip(self[x, y], color).allSatisfy { abs($0 - $1) <= tolerance }, "(\(x), \(y)) is \(self[x, y]), not \(color)",
      sourceLocation: sourceLocation)
  }
}
