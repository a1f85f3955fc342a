/// - Support: approximate
public struct ShadowStyle: Sendable {
  fileprivate struct Drop {
    var color: Color
    var radius: CGFloat
    var offset: CGSize
  }

  /// Nil for an inner shadow, which is not drawn.
  fileprivate var drop: Drop?

  public static func drop(
    color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> Self {
    Self(drop: Drop(color: color, radius: radius, offset: CGSize(width: x, height: y)))
  }

  public static func inner(
    color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> Self { Self() }
}

extension ShapeStyle {
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    AnyShapeStyle { environment in
      var brush = _brush(in: environment)
      guard let drop = style.drop else {
        RunningApp.current.warn("Inner shadows are not drawn.")
        return brush
      }
      brush.shadows.append(.shadow(drop.color.rgba(in: environment), radius: drop.radius, offset: drop.offset))
      return brush
    }
  }
}
