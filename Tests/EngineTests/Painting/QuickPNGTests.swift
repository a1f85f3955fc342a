import Foundation
import ProofsheetDrawing
import Testing

@testable import ProofsheetRender

struct QuickPNGTests {
  /// Tall enough for several bands. Only its last pixel may be transparent.
  private func bitmap(lastPixel: UInt32) -> Bitmap {
    let opaque: UInt32 = 0xFF00_0000
    var pixels = (0..<UInt32(300_000)).map { (index: UInt32) -> UInt32 in opaque | (index / 7) }
    pixels[pixels.count - 1] = lastPixel
    return Bitmap(width: 500, height: 600, pixels: pixels)
  }

  @Test(arguments: [0xFF10_2030, 0] as [UInt32]) func itHasTheSamePixels(lastPixel: UInt32) {
    let bitmap = bitmap(lastPixel: lastPixel)
    #expect(Bitmap(png: PNG.encodeQuickly(Surface(bitmap), scale: 2)) == bitmap)
  }

  @Test func aSinglePixelSurvives() {
    let bitmap = Bitmap(width: 1, height: 1, pixels: [0xFF10_2030])
    #expect(Bitmap(png: PNG.encodeQuickly(Surface(bitmap), scale: 1)) == bitmap)
  }
}
