/// iOS blurs what lies behind a material. Here it is a translucent colour.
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

  public func resolve(in environment: EnvironmentValues) -> Color {
    let material = environment.look.basics.material
    return material.color.opacity(material.opacity[kind])
  }
}

extension EnvironmentValues {
  /// Materials are plain colours here, so none is ever reported.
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
