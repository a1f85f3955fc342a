/// A translucent colour over a blur of what lies behind. Text and strokes take the colour alone.
/// - Support: approximate
public struct Material: ShapeStyle {
  enum Kind: Int, CaseIterable, Sendable {
    case ultraThin, thin, regular, thick, ultraThick, bar
  }

  private let kind: Kind

  public static let ultraThin = Material(kind: .ultraThin)
  public static let thin = Material(kind: .thin)
  public static let regular = Material(kind: .regular)
  public static let thick = Material(kind: .thick)
  public static let ultraThick = Material(kind: .ultraThick)
  public static let bar = Material(kind: .bar)

  public func resolve(in environment: EnvironmentValues) -> Color { environment.look.basics.material[kind].veil }

  public func _brush(in environment: EnvironmentValues) -> _Brush {
    let paint = environment.look.basics.material[kind].paint(in: environment)
    return _Brush { _ in paint }
  }
}

extension EnvironmentValues {
  /// Content keeps its colours on a material here, so none is ever reported.
  public var backgroundMaterial: Material? { nil }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Self { .ultraThin }
  public static var thinMaterial: Self { .thin }
  public static var regularMaterial: Self { .regular }
  public static var thickMaterial: Self { .thick }
  public static var ultraThickMaterial: Self { .ultraThick }
  public static var bar: Self { .bar }
}
