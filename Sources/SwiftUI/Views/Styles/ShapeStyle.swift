/// A colour or a pattern with which to paint.
/// - Support: exact
public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never

  func resolve(in environment: EnvironmentValues) -> Resolved
  /// Only Proofsheet's own styles implement this.
  func _brush(in environment: EnvironmentValues) -> _Brush
}

extension ShapeStyle {
  public func _brush(in environment: EnvironmentValues) -> _Brush { resolve(in: environment)._brush(in: environment) }

  public func opacity(_ opacity: Double) -> some ShapeStyle { AnyShapeStyle { _brush(in: $0).faded(opacity) } }
  public var secondary: some ShapeStyle { opacity(HierarchicalShapeStyle.secondary.opacityOnOtherStyles) }
  public var tertiary: some ShapeStyle { opacity(HierarchicalShapeStyle.tertiary.opacityOnOtherStyles) }
  public var quaternary: some ShapeStyle { opacity(HierarchicalShapeStyle.quaternary.opacityOnOtherStyles) }
  public var quinary: some ShapeStyle { opacity(HierarchicalShapeStyle.quinary.opacityOnOtherStyles) }
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never {
    fatalError("\(Self.self) resolves to no other style")
  }
}

extension Never: ShapeStyle {
  public typealias Resolved = Never
}

/// A style with the environment applied: it makes the paint for a frame.
public struct _Brush {
  package let paint: (CGRect) -> Paint
  /// Drawn under shapes only.
  var shadows: [Effect] = []

  init(_ paint: @escaping (CGRect) -> Paint) { self.paint = paint }
  init(_ color: RGBA) { paint = { _ in .color(color) } }

  func faded(_ opacity: Double) -> _Brush { _Brush { paint($0).faded(opacity) } }
}

/// - Support: approximate
public struct ShadowStyle: Sendable {
  /// Nil for an inner shadow, which is not drawn.
  fileprivate var drop: (color: Color, radius: CGFloat, offset: CGSize)?

  public static func drop(
    color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> Self {
    Self(drop: (color, radius, CGSize(width: x, height: y)))
  }

  public static func inner(
    color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> Self { Self() }
}

extension ShapeStyle {
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    AnyShapeStyle { environment in
      var brush = _brush(in: environment)
      guard let (color, radius, offset) = style.drop else {
        RunningApp.current.warn("Inner shadows are not drawn.")
        return brush
      }
      brush.shadows.append(.shadow(color.rgba(in: environment), radius: radius, offset: offset))
      return brush
    }
  }
}

/// - Support: exact
public struct AnyShapeStyle: ShapeStyle {
  private let brush: @Sendable (EnvironmentValues) -> _Brush

  public init(_ style: some ShapeStyle) { brush = { style._brush(in: $0) } }
  init(_ brush: @escaping @Sendable (EnvironmentValues) -> _Brush) { self.brush = brush }

  public func _brush(in environment: EnvironmentValues) -> _Brush { brush(environment) }
}
