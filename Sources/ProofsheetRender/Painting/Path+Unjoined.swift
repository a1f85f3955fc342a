import Foundation
import ProofsheetDrawing

extension Path {
  /// Separate segments whose round caps cover what round joins would. Cairo 1.16 and 1.18 draw the same caps, but not
  /// the same joins. Nil if the style's dashes or ends would change.
  func unjoined(for style: StrokeStyle) -> Path? {
    guard style.lineJoin == .round, style.dash.isEmpty else { return nil }
    let allowsOpenEnds = style.lineCap == .round
    var segments = Path()
    var start = CGPoint.zero
    var current = CGPoint.zero
    var isOpen = false
    for element in elements {
      switch element {
      case .move(let point):
        if isOpen, !allowsOpenEnds { return nil }
        start = point
        current = point
        isOpen = false
      case .line(let end):
        segments.addSegment(from: current, to: end)
        current = end
        isOpen = true
      case .quadCurve(let end, _), .curve(let end, _, _):
        segments.addSegment(from: current, along: element, lineWidth: style.lineWidth)
        current = end
        isOpen = true
      case .closeSubpath:
        segments.addSegment(from: current, to: start)
        current = start
        isOpen = false
      }
    }
    return isOpen && !allowsOpenEnds ? nil : segments
  }

  private mutating func addSegment(from start: CGPoint, to end: CGPoint) {
    move(to: start)
    addLine(to: end)
  }

  /// Cairo makes joins of its own inside a curve that is tighter than the pen, so such a curve is cut into lines.
  private mutating func addSegment(from start: CGPoint, along curve: Element, lineWidth: CGFloat) {
    let segment = Path { $0.elements = [.move(to: start), curve] }
    let box = segment.controlBounds
    guard max(box.width, box.height) < lineWidth / 2 else {
      elements += segment.elements
      return
    }
    let points = segment.polylines().flatMap(\.points)
    for (from, to) in zip(points, points.dropFirst()) { addSegment(from: from, to: to) }
  }
}
