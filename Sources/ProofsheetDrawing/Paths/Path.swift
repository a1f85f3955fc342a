import Foundation

/// An outline of lines and Bézier curves.
/// - Support: approximate
public struct Path: Equatable, Codable, Sendable {
  public enum Element: Equatable, Codable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  package var elements: [Element] = []

  public init() {}
  public init(_ build: (inout Path) -> Void) { build(&self) }

  public var isEmpty: Bool { elements.isEmpty }

  public var currentPoint: CGPoint? {
    guard elements.last == .closeSubpath else { return elements.last?.end }
    for case .move(let start) in elements.reversed() { return start }
    return nil
  }

  public var boundingRect: CGRect { CGRect(around: polylines().flatMap(\.points)) }

  public func forEach(_ body: (Element) -> Void) {
    for element in elements { body(element) }
  }

  public mutating func move(to point: CGPoint) { elements.append(.move(to: point)) }
  public mutating func addLine(to point: CGPoint) { elements.append(isEmpty ? .move(to: point) : .line(to: point)) }

  public mutating func addQuadCurve(to point: CGPoint, control: CGPoint) {
    elements.append(isEmpty ? .move(to: point) : .quadCurve(to: point, control: control))
  }

  public mutating func addCurve(to point: CGPoint, control1: CGPoint, control2: CGPoint) {
    elements.append(isEmpty ? .move(to: point) : .curve(to: point, control1: control1, control2: control2))
  }

  public mutating func closeSubpath() {
    if !isEmpty { elements.append(.closeSubpath) }
  }

  public mutating func addLines(_ points: [CGPoint]) {
    guard let first = points.first else { return }
    move(to: first)
    for point in points.dropFirst() { addLine(to: point) }
  }

  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    elements += path.applying(transform).elements
  }

  public func applying(_ t: CGAffineTransform) -> Path {
    t.isIdentity ? self : mappingPoints { $0.applying(t) }
  }

  package func mappingPoints(_ change: (CGPoint) -> CGPoint) -> Path {
    var result = Path()
    result.elements = elements.map { element in
      switch element {
      case .move(let point): .move(to: change(point))
      case .line(let point): .line(to: change(point))
      case .quadCurve(let point, let control): .quadCurve(to: change(point), control: change(control))
      case .curve(let point, let first, let second):
        .curve(to: change(point), control1: change(first), control2: change(second))
      case .closeSubpath: .closeSubpath
      }
    }
    return result
  }

  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }
}

extension Path.Element {
  var end: CGPoint? {
    switch self {
    case .move(let point), .line(let point), .quadCurve(let point, _), .curve(let point, _, _): point
    case .closeSubpath: nil
    }
  }
}
