import Proofsheet

/// The options that say what `render` draws around and over the cells.
extension Arguments {
  private static let margins = 0.0...2_000
  private static let namedColors: [String: Color] = [
    "transparent": .clear, "clear": .clear, "none": .clear, "white": .white, "black": .black,
  ]

  func renderOptions() throws -> RenderOptions {
    var options = RenderOptions()
    if has("--format") { options.formats = try choices("--format", of: Format.self) }
    if has("--cells") { options.figure = .cells }
    if has("--arrangements") { options.figure = .arrangements }
    options.showsFlips = has("--flip")
    options.annotations = try annotations()
    options.showsGuides = !has("--no-guides")
    options.showsDeviceOutline = has("--device-outline")
    options.usesDocCNames = has("--docc")
    options.explainedView = text("--explain")
    options.croppedView = text("--crop")
    options.background = try text("--background").map(Self.color)
    options.margin = try number("--margin", in: Self.margins).map { CGFloat($0) }
    options.maxSize = try maxSize()
    options.theme = try colorSchemes("--theme").last ?? .light
    return options
  }

  func annotations() throws -> Set<Annotation> { Set(try choices("--annotate", of: Annotation.self)) }

  private func maxSize() throws -> Int? {
    guard let text = text("--max-size") else { return nil }
    guard let pixels = Int(text), pixels > 0 else {
      throw ProofsheetError("--max-size takes a whole number of pixels from 1 up, such as 1600, not '\(text)'.")
    }
    return pixels
  }

  private static func color(_ text: String) throws -> Color {
    if let color = namedColors[text.lowercased()] { return color }
    if let color = hexColor(text.trimmingPrefix("#")) { return Color(color) }
    throw ProofsheetError(
      "'\(text)' is not a colour. Use transparent, white, black, or a hex colour such as '#F2F2F7'.")
  }

  /// Reads RGB, RRGGBB or RRGGBBAA.
  private static func hexColor(_ digits: Substring) -> RGBA? {
    guard digits.allSatisfy(\.isHexDigit) else { return nil }
    let whole: String
    switch digits.count {
    case "RGB".count: whole = digits.map { "\($0)\($0)" }.joined() + "FF"
    case "RRGGBB".count: whole = digits + "FF"
    case "RRGGBBAA".count: whole = String(digits)
    default: return nil
    }
    guard let value = Int(whole, radix: 16) else { return nil }
    let alpha = UInt8(truncatingIfNeeded: value)
    return RGBA(hex: value >> UInt8.bitWidth, alpha: Double(alpha) / Double(UInt8.max))
  }
}
