/// - Support: exact
public struct CGVector: Hashable, Codable, Sendable {
  public var dx, dy: CGFloat

  public static let zero = CGVector()

  public init() {
    dx = 0
    dy = 0
  }
  public init(dx: CGFloat, dy: CGFloat) {
    self.dx = dx
    self.dy = dy
  }
  @_disfavoredOverload public init(dx: Int, dy: Int) { self.init(dx: CGFloat(dx), dy: CGFloat(dy)) }
}
