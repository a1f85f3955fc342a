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

  public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public init(gray: CGFloat, alpha: CGFloat) { color = Color(white: gray, opacity: alpha) }
}

extension Color {
  @_disfavoredOverload public init(_ color: CGColor) { self = color.color }
  public init(cgColor: CGColor) { self = cgColor.color }
  public var cgColor: CGColor? { CGColor(color: self) }
}
