import Foundation
import ProofsheetDrawing

/// A kind of alignment guide, and where it lies in a view that does not set it.
/// - Support: exact
public protocol AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A horizontal or a vertical alignment, in the one form that the engine uses for both.
package struct Guide: Equatable, Sendable {
  enum Kind: Equatable, Sendable {
    case start, middle, end, firstBaseline, lastBaseline
    case custom(ObjectIdentifier)
  }

  let kind: Kind
  package let axis: Axis
  nonisolated(unsafe) var custom: (any AlignmentID.Type)?

  var isBaseline: Bool { kind == .firstBaseline || kind == .lastBaseline }

  package static func == (a: Guide, b: Guide) -> Bool { a.kind == b.kind && a.axis == b.axis }

  /// Where the guide lies in a view that does not set it.
  func implicitValue(in size: CGSize) -> CGFloat {
    switch kind {
    case .start: 0
    case .middle: size[axis] / 2
    case .end, .firstBaseline, .lastBaseline: size[axis]
    case .custom: customValue(in: size)
    }
  }

  private func customValue(in size: CGSize) -> CGFloat {
    GeometryReads.note()
    return custom?.defaultValue(in: ViewDimensions(size: size)) ?? 0
  }

  /// One value for a container whose children set this guide.
  func merge(_ values: [CGFloat]) -> CGFloat? {
    switch kind {
    case .firstBaseline: values.min()
    case .lastBaseline: values.max()
    default: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
    }
  }
}

/// A guide along the horizontal axis.
/// - Support: exact
public struct HorizontalAlignment: Equatable, Sendable {
  package let guide: Guide

  public init(_ id: any AlignmentID.Type) {
    guide = Guide(kind: .custom(ObjectIdentifier(id)), axis: .horizontal, custom: id)
  }

  init(_ guide: Guide) { self.guide = guide }

  public static let leading = Self(Guide(kind: .start, axis: .horizontal))
  public static let center = Self(Guide(kind: .middle, axis: .horizontal))
  public static let trailing = Self(Guide(kind: .end, axis: .horizontal))
}

/// A guide along the vertical axis.
/// - Support: exact
public struct VerticalAlignment: Equatable, Sendable {
  package let guide: Guide

  public init(_ id: any AlignmentID.Type) {
    guide = Guide(kind: .custom(ObjectIdentifier(id)), axis: .vertical, custom: id)
  }

  init(_ guide: Guide) { self.guide = guide }

  public static let top = Self(Guide(kind: .start, axis: .vertical))
  public static let center = Self(Guide(kind: .middle, axis: .vertical))
  public static let bottom = Self(Guide(kind: .end, axis: .vertical))
  public static let firstTextBaseline = Self(Guide(kind: .firstBaseline, axis: .vertical))
  public static let lastTextBaseline = Self(Guide(kind: .lastBaseline, axis: .vertical))
}

/// A guide along each axis.
/// - Support: exact
public struct Alignment: Equatable, Sendable {
  public var horizontal: HorizontalAlignment
  public var vertical: VerticalAlignment

  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  public static let topLeading = Self(horizontal: .leading, vertical: .top)
  public static let top = Self(horizontal: .center, vertical: .top)
  public static let topTrailing = Self(horizontal: .trailing, vertical: .top)
  public static let leading = Self(horizontal: .leading, vertical: .center)
  public static let center = Self(horizontal: .center, vertical: .center)
  public static let trailing = Self(horizontal: .trailing, vertical: .center)
  public static let bottomLeading = Self(horizontal: .leading, vertical: .bottom)
  public static let bottom = Self(horizontal: .center, vertical: .bottom)
  public static let bottomTrailing = Self(horizontal: .trailing, vertical: .bottom)
  public static let leadingFirstTextBaseline = Self(horizontal: .leading, vertical: .firstTextBaseline)
  public static let centerFirstTextBaseline = Self(horizontal: .center, vertical: .firstTextBaseline)
  public static let trailingFirstTextBaseline = Self(horizontal: .trailing, vertical: .firstTextBaseline)
  public static let leadingLastTextBaseline = Self(horizontal: .leading, vertical: .lastTextBaseline)
  public static let centerLastTextBaseline = Self(horizontal: .center, vertical: .lastTextBaseline)
  public static let trailingLastTextBaseline = Self(horizontal: .trailing, vertical: .lastTextBaseline)

  /// The origin that puts the guides of `child` on those of `parent`.
  func origin(of child: ViewDimensions, in parent: ViewDimensions) -> CGPoint {
    CGPoint(x: parent[horizontal] - child[horizontal], y: parent[vertical] - child[vertical])
  }
}
