import SwiftUI

/// A shape that a point can have.
/// - Support: approximate
public protocol ChartSymbolShape: Shape {
  var perceptualUnitRect: CGRect { get }
}

extension ChartSymbolShape {
  public var perceptualUnitRect: CGRect { CGRect(x: 0, y: 0, width: 1, height: 1) }

  public func strokeBorder(lineWidth: CGFloat = 1) -> some ChartSymbolShape {
    strokeBorder(style: StrokeStyle(lineWidth: lineWidth))
  }

  public func strokeBorder(style: StrokeStyle) -> some ChartSymbolShape {
    let inset = style.lineWidth / 2
    return AnyChartSymbolShape { path(in: $0.insetBy(dx: inset, dy: inset)).strokedPath(style) }
  }
}

extension Circle: ChartSymbolShape {}

/// - Support: approximate
public struct AnyChartSymbolShape: ChartSymbolShape {
  private let outline: @Sendable (CGRect) -> Path

  nonisolated public init(_ shape: any ChartSymbolShape) { outline = { shape.path(in: $0) } }
  nonisolated init(outline: @escaping @Sendable (CGRect) -> Path) { self.outline = outline }

  public func path(in rect: CGRect) -> Path { outline(rect) }
}

/// - Support: approximate
public struct BasicChartSymbolShape: ChartSymbolShape {
  fileprivate enum Form {
    case circle
    case polygon(corners: Int, turn: Double)
    case star(bars: Int, turn: Double)
  }

  /// In the order in which series take them.
  nonisolated static let all: [Self] = [.circle, .square, .triangle, .diamond, .pentagon, .plus, .cross, .asterisk]
  /// A share of the width.
  nonisolated private static let barThickness: CGFloat = 0.3

  private let form: Form

  nonisolated fileprivate init(_ form: Form) { self.form = form }

  public func path(in rect: CGRect) -> Path {
    let toRect = CGAffineTransform(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.midX, ty: rect.midY)
    var path = Path()
    switch form {
    case .circle:
      return Path(ellipseIn: rect)
    case .polygon(let corners, let turn):
      // It has the circle's area.
      let step = 2 * Double.pi / Double(corners)
      let radius = (step / sin(step)).squareRoot() / 2
      let angles = (0..<corners).map { (Double($0) + turn) * step }
      path.addLines(angles.map { CGPoint(x: radius * sin($0), y: -radius * cos($0)) })
      path.closeSubpath()
    case .star(let bars, let turn):
      let bar = CGRect(x: -Self.barThickness / 2, y: -0.5, width: Self.barThickness, height: 1)
      for index in 0..<bars {
        path.addRect(bar, transform: CGAffineTransform(rotationAngle: (Double(index) + turn) * .pi / Double(bars)))
      }
    }
    return path.applying(toRect)
  }
}

extension ChartSymbolShape where Self == BasicChartSymbolShape {
  public static var circle: Self { Self(.circle) }
  public static var square: Self { Self(.polygon(corners: 4, turn: 0.5)) }
  public static var triangle: Self { Self(.polygon(corners: 3, turn: 0)) }
  public static var diamond: Self { Self(.polygon(corners: 4, turn: 0)) }
  public static var pentagon: Self { Self(.polygon(corners: 5, turn: 0)) }
  public static var plus: Self { Self(.star(bars: 2, turn: 0)) }
  public static var cross: Self { Self(.star(bars: 2, turn: 0.5)) }
  public static var asterisk: Self { Self(.star(bars: 3, turn: 0)) }
}

extension CGSize {
  /// The box of a circle with this area.
  init(symbolArea area: CGFloat) {
    let diameter = 2 * (max(0, area) / .pi).squareRoot()
    self.init(width: diameter, height: diameter)
  }
}
