import Foundation

/// One side of a rectangle.
/// - Support: exact
public enum Edge: Int8, CaseIterable, Sendable {
  case top, leading, bottom, trailing

  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    // One bit for each edge, with the top's lowest.
    public static let top = Set(rawValue: 0b0001)
    public static let leading = Set(rawValue: 0b0010)
    public static let bottom = Set(rawValue: 0b0100)
    public static let trailing = Set(rawValue: 0b1000)
    public static let horizontal = Set(rawValue: 0b1010)
    public static let vertical = Set(rawValue: 0b0101)
    public static let all = Set(rawValue: 0b1111)
  }
}

/// A distance from each side of a rectangle.
/// - Support: exact
public struct EdgeInsets: Hashable, Sendable {
  public var top, leading, bottom, trailing: CGFloat

  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

  package init(_ length: CGFloat, on edges: Edge.Set = .all) {
    self = EdgeInsets(top: length, leading: length, bottom: length, trailing: length).only(edges)
  }

  package var width: CGFloat { leading + trailing }
  package var height: CGFloat { top + bottom }
  package var mirrored: EdgeInsets { EdgeInsets(top: top, leading: trailing, bottom: bottom, trailing: leading) }
  package var negated: EdgeInsets { EdgeInsets(top: -top, leading: -leading, bottom: -bottom, trailing: -trailing) }

  /// These insets on the given edges, and none on the others.
  package func only(_ edges: Edge.Set) -> EdgeInsets {
    EdgeInsets(
      top: edges.contains(.top) ? top : 0, leading: edges.contains(.leading) ? leading : 0,
      bottom: edges.contains(.bottom) ? bottom : 0, trailing: edges.contains(.trailing) ? trailing : 0)
  }
}
