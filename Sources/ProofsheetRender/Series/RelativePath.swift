import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A path measured from one point and rounded, so that a shape is equal to itself in another place.
struct RelativePath: Hashable {
  /// Fine enough for a glyph, which is measured in ems.
  private static let stepsPerUnit: CGFloat = 2_000

  private enum Command: UInt8 {
    case move, line, quadCurve, curve, close

    var letter: String { ["M", "L", "Q", "C", "Z"][Int(rawValue)] }
    var pointCount: Int { [1, 1, 2, 3, 0][Int(rawValue)] }
  }

  private var commands: [Command] = []
  private var numbers: [Int32] = []

  init(_ path: Path, from origin: CGPoint) {
    for element in path.elements {
      switch element {
      case .move(let end): add(.move, [end], from: origin)
      case .line(let end): add(.line, [end], from: origin)
      case .quadCurve(let end, let control): add(.quadCurve, [control, end], from: origin)
      case .curve(let end, let first, let second): add(.curve, [first, second, end], from: origin)
      case .closeSubpath: add(.close, [], from: origin)
      }
    }
  }

  /// A length as a whole number of steps.
  static func steps(_ length: CGFloat) -> Int32 {
    let limit = CGFloat(Int32.max)
    return length.isNaN ? 0 : Int32((length * stepsPerUnit).rounded().clamped(-limit, limit))
  }

  /// SVG wants a move first.
  var svgData: String {
    var data = commands.first == .move ? "" : "M0 0"
    var rest = numbers[...]
    for command in commands {
      let own = rest.prefix(2 * command.pointCount)
      rest = rest.dropFirst(own.count)
      data += command.letter + own.map { JSON.number(CGFloat($0) / Self.stepsPerUnit) }.joined(separator: " ")
    }
    return data
  }

  private mutating func add(_ command: Command, _ points: [CGPoint], from origin: CGPoint) {
    guard !points.contains(where: { $0.x.isNaN || $0.y.isNaN }) else { return }
    commands.append(command)
    for point in points {
      numbers.append(Self.steps(point.x - origin.x))
      numbers.append(Self.steps(point.y - origin.y))
    }
  }
}
