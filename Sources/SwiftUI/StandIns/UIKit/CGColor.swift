/// - Support: approximate
public struct CGColor: Hashable, Sendable {
  let color: Color

  public var components: [CGFloat]? {
    let parts = color.rgba(in: RunningApp.current.environment)
    return [parts.red, parts.green, parts.blue, parts.alpha]
  }
}

extension CGColor {
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, opacity: alpha)
  }
}

extension Color {
  public init(cgColor: CGColor) { self = cgColor.color }
  public var cgColor: CGColor? { CGColor(color: self) }
}
