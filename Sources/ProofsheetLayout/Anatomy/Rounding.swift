import Foundation
import ProofsheetDrawing

/// The corners of a rounded rectangle or a capsule, as the source gives them.
package struct Rounding {
  /// In the order of `radii`, and as the labels of arguments spell them.
  private static let cornerNames = ["topLeading", "topTrailing", "bottomTrailing", "bottomLeading"]

  package let box: CGRect
  /// Clockwise from the top leading corner. A capsule's are infinite.
  package let radii: [CGFloat]
  package let style: RoundedCornerStyle
  private let names: LengthNames

  package init(_ box: CGRect, radii: [CGFloat], style: RoundedCornerStyle, names: LengthNames) {
    self.box = box
    self.radii = radii
    self.style = style
    self.names = names
  }

  package init(_ box: CGRect, radius: CGFloat, style: RoundedCornerStyle, names: LengthNames = LengthNames()) {
    self.init(box, radii: Self.cornerNames.map { _ in radius }, style: style, names: names)
  }

  package var path: Path { Path(roundedRect: box, radii: radii, style: style) }

  package func name(ofCorner index: Int) -> String? { names.name(of: radii[index], for: Self.cornerNames[index]) }
}
