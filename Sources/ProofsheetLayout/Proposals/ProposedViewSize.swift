import Foundation
import ProofsheetDrawing

/// The size that a parent offers a child. Nil asks for the ideal length.
/// - Support: exact
public struct ProposedViewSize: Equatable, Sendable {
  public var width: CGFloat?
  public var height: CGFloat?

  public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }
  public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

  package init(along axis: Axis, _ main: CGFloat?, across cross: CGFloat?) {
    self = axis == .horizontal ? Self(width: main, height: cross) : Self(width: cross, height: main)
  }

  public static let zero = ProposedViewSize(width: 0, height: 0)
  public static let infinity = ProposedViewSize(width: .infinity, height: .infinity)
  public static let unspecified = ProposedViewSize(width: nil, height: nil)

  public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }

  package subscript(axis: Axis) -> CGFloat? {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  package func unspecified(on axes: Axis.Set) -> ProposedViewSize {
    Self(width: axes.contains(.horizontal) ? nil : width, height: axes.contains(.vertical) ? nil : height)
  }

  package func inset(by insets: EdgeInsets) -> ProposedViewSize {
    Self(width: width.map { max(0, $0 - insets.width) }, height: height.map { max(0, $0 - insets.height) })
  }
}
