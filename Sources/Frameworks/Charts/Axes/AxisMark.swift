import SwiftUI

/// A grid line, a tick or a label, at one value.
public struct _AxisPart {
  enum Kind {
    case gridLine
    /// Nil is as long as suits the axis.
    case tick(length: CGFloat?)
    case label(AxisLabel)
  }

  let kind: Kind
  var isCentered: Bool?
  var stroke: StrokeStyle?
  var foreground: AnyShapeStyle?
  var font: Font?
  var offset = CGSize.zero
}

typealias AxisPart = _AxisPart

struct AxisLabel {
  /// Nil writes the value in the axis's own way.
  var content: (@MainActor (AxisValue) -> AnyView)?
  var anchor: UnitPoint?
  var collisions: AxisValueLabelCollisionResolution.Method
  var orientation: AxisValueLabelOrientation
  var horizontalSpacing, verticalSpacing: CGFloat?
}

/// What an axis has at each value.
/// - Support: exact
@MainActor @preconcurrency public protocol AxisMark {
  var _parts: [_AxisPart] { get }
}

/// - Support: exact
public struct AnyAxisMark: AxisMark {
  public let _parts: [_AxisPart]

  public init(_ mark: any AxisMark) { _parts = mark._parts }
  init(parts: [AxisPart]) { _parts = parts }
}

extension EmptyView: AxisMark {
  public var _parts: [_AxisPart] { [] }
}

extension _Missing: AxisMark {
  public var _parts: [_AxisPart] { [] }
}

/// - Support: exact
@MainActor @preconcurrency @resultBuilder public struct AxisMarkBuilder {
  public static func buildExpression(_ mark: some AxisMark) -> AnyAxisMark { AnyAxisMark(mark) }
  public static func buildBlock(_ marks: AnyAxisMark...) -> AnyAxisMark { AnyAxisMark(parts: marks.flatMap(\._parts)) }
  public static func buildIf(_ mark: AnyAxisMark?) -> AnyAxisMark { mark ?? buildBlock() }
  public static func buildEither(first: AnyAxisMark) -> AnyAxisMark { first }
  public static func buildEither(second: AnyAxisMark) -> AnyAxisMark { second }
  public static func buildLimitedAvailability(_ mark: AnyAxisMark) -> AnyAxisMark { mark }
}

/// - Support: exact
extension AxisMark {
  private func changing(_ change: (inout AxisPart) -> Void) -> AnyAxisMark {
    var parts = _parts
    for index in parts.indices { change(&parts[index]) }
    return AnyAxisMark(parts: parts)
  }

  public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
    changing { $0.foreground = $0.foreground ?? AnyShapeStyle(style) }
  }

  public func font(_ font: Font?) -> some AxisMark { changing { $0.font = $0.font ?? font } }
  public func offset(_ size: CGSize) -> some AxisMark { offset(x: size.width, y: size.height) }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
    changing { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
  }

  /// What the command writes in place of a modifier that is not here.
  public func _skipping(_ gap: String, label: String = "", using: Any..., file: String = #filePath, line: Int = #line)
    -> Self
  {
    _standIn(gap, file: file, line: line)
    return self
  }
}

/// - Support: approximate
public struct AxisGridLine: AxisMark {
  public let _parts: [_AxisPart]

  public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
    _parts = [AxisPart(kind: .gridLine, isCentered: centered, stroke: stroke)]
  }
}

/// - Support: approximate
public struct AxisTick: AxisMark {
  public struct Length: Sendable {
    public static let automatic = Self()
    public static let label = Self()
    public static let longestLabel = Self()
  }

  public let _parts: [_AxisPart]

  public init(centered: Bool? = nil, length: Length = .automatic, stroke: StrokeStyle? = nil) {
    _parts = [AxisPart(kind: .tick(length: nil), isCentered: centered, stroke: stroke)]
  }

  public init(centered: Bool? = nil, length: CGFloat, stroke: StrokeStyle? = nil) {
    _parts = [AxisPart(kind: .tick(length: length), isCentered: centered, stroke: stroke)]
  }
}
