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

  /// How many pixels changed, and the corners of the box around them.
  func summary(scale: CGFloat) -> String {
    func points(_ pixels: Int?) -> String { (CGFloat(pixels ?? 0) / scale).rounded().label }
    let columns = changed.lazy.map { $0 % width }
    let rows = changed.lazy.map { $0 / width }
    let left = points(columns.min())
    let top = points(rows.first)
    let right = points(columns.max().map { $0 + 1 })
    let bottom = points(rows.last.map { $0 + 1 })
    return "\(Spelling.count(changed.count, "pixel")) changed, between \(left), \(top) and \(right), \(bottom) pt"
  }
}

extension PixelDifference {
  private static let panelSpacing: CGFloat = 20
  private static let titleSpacing: CGFloat = 8
  private static let margin: CGFloat = 20
  private static let opaqueRed: UInt32 = 0xFFE0_1030

  /// The reference, the actual picture, and a pale copy with the changes in red.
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

  private func markedCopy() -> Bitmap {
    var pixels = (0..<width * height).map { Self.pale(actual[$0 % width, $0 / width] ?? 0) }
    for index in changed { pixels[index] = Self.opaqueRed }
    return Bitmap(width: width, height: height, pixels: pixels)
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
