import Foundation
import ProofsheetDrawing

extension Path {
  /// Separate segments with round caps, which cover what round joins would. Cairo 1.16 and 1.18 draw the same caps, but
  /// not the same joins. Nil if the style's dashes or ends would change.
  func unjoined(for style: StrokeStyle) -> (Path, StrokeStyle)? {
    guard style.lineJoin == .round, style.dash.isEmpty else { return nil }
    var pieces = Path()
    var start = CGPoint.zero
    var current = CGPoint.zero
    var isOpen = false
    for element in elements {
      switch element {
      case .move(let point):
        if isOpen, style.lineCap != .round { return nil }
        start = point
        current = point
        isOpen = false
      case .line(let end), .quadCurve(let end, _), .curve(let end, _, _):
        // Cairo makes joins of its own inside a curve that is tighter than the pen, so that is cut into lines.
        let segment = Path { $0.elements = [.move(to: current), element] }
        let box = segment.controlBounds
        if element != .line(to: end), max(box.width, box.height) < style.lineWidth / 2 {
          let points = segment.polylines().flatMap(\.points)
          pieces.elements += zip(points, points.dropFirst()).flatMap { [.move(to: $0), .line(to: $1)] }
        } else {
          pieces.elements += segment.elements
        }
        current = end
        isOpen = true
      case .closeSubpath:
        pieces.elements += [.move(to: current), .line(to: start)]
        current = start
        isOpen = false
      }
    }
    var capped = style
    capped.lineCap = .round
    return isOpen && style.lineCap != .round ? nil : (pieces, capped)
  }
}
