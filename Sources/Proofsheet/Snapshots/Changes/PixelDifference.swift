import ProofsheetRender
import SwiftUI

/// How two pictures differ. They are laid on each other at the top left, in an area that holds both.
struct PixelDifference {
  let reference: Bitmap
  let actual: Bitmap
  /// The indices in that area of the pixels that differ by more than the tolerance, or that only one picture has.
  private(set) var changed: [Int] = []

  private var width: Int { max(reference.width, actual.width) }
  private var height: Int { max(reference.height, actual.height) }

  /// A pixel matches if its distance in Lab is at most 100 × (1 − `perceptualPrecision`).
  init(reference: Bitmap, actual: Bitmap, perceptualPrecision: Double) {
    self.reference = reference
    self.actual = actual
    guard reference != actual else { return }
    let width = width
    let tolerance = LabColor.lightnessRange * (1 - perceptualPrecision)
    changed = (0..<width * height).filter { index in
      let x = index % width
      let y = index / width
      guard let old = reference[x, y], let new = actual[x, y] else { return true }
      guard old != new else { return false }
      return tolerance <= 0 || LabColor(pixel: old).distance(to: LabColor(pixel: new)) > tolerance
    }
  }

  func isWithin(precision: Double) -> Bool {
    guard reference.width == actual.width, reference.height == actual.height else { return false }
    return Double(changed.count) <= (1 - precision) * Double(width * height)
  }

  /// Around the changed pixels, in points. Nil if there are none.
  func box(scale: CGFloat) -> CGRect? {
    let columns = changed.lazy.map { $0 % width }
    guard let left = columns.min(), let right = columns.max(), let first = changed.first, let last = changed.last else {
      return nil
    }
    let top = first / width
    let pixels = CGRect(x: left, y: top, width: right + 1 - left, height: last / width + 1 - top)
    return pixels.applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
  }

  /// How many pixels changed, and the corners of the box around them.
  func summary(scale: CGFloat) -> String {
    func words(_ x: CGFloat, _ y: CGFloat) -> String { "\(x.rounded().label), \(y.rounded().label)" }
    let box = box(scale: scale) ?? .zero
    let corners = "\(words(box.minX, box.minY)) and \(words(box.maxX, box.maxY))"
    return "\(Spelling.count(changed.count, "pixel")) changed, between \(corners) pt"
  }
}

extension PixelDifference {
  private static let panelSpacing: CGFloat = 20
  private static let titleSpacing: CGFloat = 8
  private static let margin: CGFloat = 20
  /// The marks of the least change, of a middling one and of the strongest.
  private static let marks = (faint: RGBA(hex: 0xFFF1B8), middling: RGBA(hex: 0xFFA21F), strong: RGBA(hex: 0xE01030))
  /// In Lab. Any change from here up gets the strongest mark.
  private static let strongDistance = 50.0

  /// The reference, the actual picture, and a pale copy with the changes marked.
  @MainActor func figure(scale: CGFloat) throws -> Drawing {
    let marked = markedCopy()
    let figure = HStack(alignment: .top, spacing: Self.panelSpacing) {
      Self.panel("Reference", reference, scale: scale)
      Self.panel("Actual", actual, scale: scale)
      Self.panel("Difference", marked, scale: scale)
    }
    return try Typesetter(appearance: .light, scale: scale).draw(figure.padding(Self.margin).background(Theme.paper))
  }

  @MainActor private static func panel(_ title: String, _ bitmap: Bitmap, scale: CGFloat) -> some View {
    let size = CGSize(width: CGFloat(bitmap.width) / scale, height: CGFloat(bitmap.height) / scale)
    let drawing = Drawing(size: size, items: [.image(bitmap, CGRect(origin: .zero, size: size), smooth: false)])
    return VStack(alignment: .leading, spacing: titleSpacing) {
      Text(title).font(Theme.heading)
      DrawingView(drawing: drawing).padding(1).border(Theme.rule)
    }
  }

  /// A pale copy of the actual picture. Its changes go from yellow to red as they get stronger.
  func markedCopy() -> Bitmap {
    var pixels = (0..<width * height).map { Self.pale(actual[$0 % width, $0 / width] ?? 0) }
    for index in changed { pixels[index] = Self.mark(strength: strength(at: index)) }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  /// From 0 to 1. A pixel that only one picture has is held against the other's top left one, which is its background.
  private func strength(at index: Int) -> Double {
    let colors = [reference, actual].map { LabColor(pixel: $0[index % width, index / width] ?? $0[0, 0] ?? 0) }
    return min(1, colors[0].distance(to: colors[1]) / Self.strongDistance)
  }

  private static func mark(strength: Double) -> UInt32 {
    let steps = 2 * strength
    if steps < 1 { return marks.faint.blended(to: marks.middling, by: steps).pixel }
    return marks.middling.blended(to: marks.strong, by: steps - 1).pixel
  }

  /// A quarter of each channel, on top of three quarters of white.
  private static func pale(_ pixel: UInt32) -> UInt32 {
    let lightGrey: UInt32 = 0xFFC0_C0C0
    let quarter = (pixel >> 2) & 0x3F_3F3F
    return lightGrey + quarter
  }
}

extension Bitmap {
  fileprivate subscript(x: Int, y: Int) -> UInt32? { x < width && y < height ? pixels[y * width + x] : nil }
}
