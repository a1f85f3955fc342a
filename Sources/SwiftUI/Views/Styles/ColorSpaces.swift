/// The transfer function of sRGB, which Display P3 shares: a straight part near black, and then a power curve.
private enum TransferFunction {
  static let slope = 12.92
  static let exponent = 2.4
  static let offset = 0.055
  static let scale = 1.055
  /// Where the straight part ends, in encoded and in linear values.
  static let encodedKnee = 0.04045
  static let linearKnee = 0.003_130_8

  static func linear(_ encoded: Double) -> Double {
    if encoded <= encodedKnee { return encoded / slope }
    return pow((encoded + offset) / scale, exponent)
  }

  static func encoded(_ linear: Double) -> Double {
    if linear <= linearKnee { return linear * slope }
    return scale * pow(linear, 1 / exponent) - offset
  }
}

extension RGBA {
  init(linearRed red: Double, green: Double, blue: Double, alpha: Double) {
    self.init(
      red: TransferFunction.encoded(red), green: TransferFunction.encoded(green), blue: TransferFunction.encoded(blue),
      alpha: alpha)
  }

  init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double) {
    let r = TransferFunction.linear(red)
    let g = TransferFunction.linear(green)
    let b = TransferFunction.linear(blue)
    // The rows of the matrix from linear Display P3 to linear sRGB.
    let linearRed = 1.2249 * r - 0.2249 * g
    let linearGreen = -0.0421 * r + 1.0421 * g
    let linearBlue = -0.0196 * r - 0.0786 * g + 1.0982 * b
    self.init(linearRed: linearRed, green: linearGreen, blue: linearBlue, alpha: alpha)
  }
}

/// A colour as hue, saturation and brightness, each from 0 to 1.
struct HSB {
  /// The colour wheel has six sectors, and the primaries lie two apart, with red at 0.
  private static let sectorCount = 6.0
  private static let greenSector = 2.0
  private static let blueSector = 4.0
  /// A channel is below its full strength over this many sectors: it falls for one, is off for two, and rises for one.
  private static let dimSectorCount = 4.0

  var hue: Double
  var saturation: Double
  var brightness: Double

  func rgba(alpha: Double) -> RGBA {
    RGBA(
      red: channel(peakingAt: 0), green: channel(peakingAt: Self.greenSector),
      blue: channel(peakingAt: Self.blueSector), alpha: alpha)
  }

  private func channel(peakingAt peak: Double) -> Double {
    let sector = (hue - hue.rounded(.down)) * Self.sectorCount
    // A channel starts to fall one sector after its peak. A whole turn is added to keep the remainder positive.
    let shift = Self.sectorCount - (peak + 1)
    let sinceFall = (shift + sector).truncatingRemainder(dividingBy: Self.sectorCount)
    let dimness = min(sinceFall, Self.dimSectorCount - sinceFall).clamped(0, 1)
    return brightness * (1 - saturation * dimness)
  }
}

extension HSB {
  init(_ color: RGBA) {
    let strongest = max(color.red, color.green, color.blue)
    let chroma = strongest - min(color.red, color.green, color.blue)
    var sector = Self.sector(of: color, strongest: strongest, chroma: chroma)
    if sector < 0 { sector += Self.sectorCount }
    hue = sector / Self.sectorCount
    saturation = strongest == 0 ? 0 : chroma / strongest
    brightness = strongest
  }

  /// Negative just before red. A grey has no hue, and gets 0.
  private static func sector(of color: RGBA, strongest: Double, chroma: Double) -> Double {
    if chroma == 0 { return 0 }
    if strongest == color.red { return (color.green - color.blue) / chroma }
    if strongest == color.green { return greenSector + (color.blue - color.red) / chroma }
    return blueSector + (color.red - color.green) / chroma
  }
}
