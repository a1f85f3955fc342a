import ProofsheetDrawing

extension RGBA {
  /// From a pixel of a `Bitmap`: premultiplied 0xAARRGGBB.
  package init(pixel: UInt32) {
    let alpha = Double(pixel >> 24)
    func straight(_ bits: UInt32) -> Double { Double(bits & 0xFF) / alpha }
    self.init(red: straight(pixel >> 16), green: straight(pixel >> 8), blue: straight(pixel), alpha: alpha / 0xFF)
  }

  /// The nearest premultiplied 0xAARRGGBB.
  package var pixel: UInt32 {
    func byte(_ value: Double) -> UInt32 { UInt32(value * alpha * 0xFF + 0.5) }
    return byte(1) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
  }
}
