/// The styles that views inherit.
struct InheritedStyles: EnvironmentGroup {
  /// A foreground style may refer to the one outside it, as `.secondary` does.
  final class Foreground {
    let levels: [any ShapeStyle]
    let outer: Foreground?

    init(_ levels: [any ShapeStyle], outer: Foreground?) {
      self.levels = levels
      self.outer = outer
    }
  }

  var foreground: Foreground?
  var background: (any ShapeStyle)?
  var tint: (any ShapeStyle)?
  var accent: Color?
}

/// A level of the foreground style.
/// - Support: exact
public struct HierarchicalShapeStyle: ShapeStyle {
  private let level: Int

  public static let primary = Self(level: 0)
  public static let secondary = Self(level: 1)
  public static let tertiary = Self(level: 2)
  public static let quaternary = Self(level: 3)
  public static let quinary = Self(level: 4)

  var opacityOnOtherStyles: Double { [1, 0.5, 0.25, 0.18, 0.1][level] }

  public func _brush(in environment: EnvironmentValues) -> _Brush {
    guard let foreground = environment[InheritedStyles.self].foreground else {
      let labels = [
        SystemColor.label, SystemColor.secondaryLabel, SystemColor.tertiaryLabel, SystemColor.quaternaryLabel,
        SystemColor.quaternaryFill,
      ]
      return labels[level]._brush(in: environment)
    }
    let style = foreground.levels[min(level, foreground.levels.count - 1)]
    var outside = environment
    if !(style is Color) { outside[InheritedStyles.self].foreground = foreground.outer }
    let brush = style._brush(in: outside)
    return level < foreground.levels.count ? brush : brush.faded(opacityOnOtherStyles)
  }
}

/// - Support: exact
public struct ForegroundStyle: ShapeStyle {
  public init() {}
  public func _brush(in environment: EnvironmentValues) -> _Brush {
    HierarchicalShapeStyle.primary._brush(in: environment)
  }
}

/// - Support: exact
public struct BackgroundStyle: ShapeStyle {
  public init() {}

  public func _brush(in environment: EnvironmentValues) -> _Brush {
    var outside = environment
    outside[InheritedStyles.self].background = nil
    return (environment[InheritedStyles.self].background ?? SystemColor.background)._brush(in: outside)
  }
}

/// - Support: exact
public struct TintShapeStyle: ShapeStyle {
  var fallback = Color.accentColor

  public init() {}
  init(fallback: Color) { self.fallback = fallback }

  public func _brush(in environment: EnvironmentValues) -> _Brush {
    var outside = environment
    outside[InheritedStyles.self].tint = nil
    return (environment[InheritedStyles.self].tint ?? fallback)._brush(in: outside)
  }
}

/// iOS blurs what lies behind a material. Here it is a translucent colour.
/// - Support: approximate
public struct Material: ShapeStyle {
  private let opacity: Double

  public static let ultraThin = Material(opacity: 0.55)
  public static let thin = Material(opacity: 0.7)
  public static let regular = Material(opacity: 0.84)
  public static let thick = Material(opacity: 0.93)
  public static let ultraThick = Material(opacity: 0.97)
  public static let bar = Material(opacity: 0.94)

  public func resolve(in environment: EnvironmentValues) -> Color {
    Color(light: 0xF2F2F4, dark: 0x232325).opacity(opacity)
  }
}

extension EnvironmentValues {
  /// Materials are plain colours here, so none is ever reported.
  public var backgroundMaterial: Material? { nil }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: Self { .primary }
  public static var secondary: Self { .secondary }
  public static var tertiary: Self { .tertiary }
  public static var quaternary: Self { .quaternary }
  public static var quinary: Self { .quinary }
}

extension ShapeStyle where Self == ForegroundStyle {
  public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
  public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
  public static var tint: Self { Self() }
}

extension ShapeStyle where Self == AnyShapeStyle {
  public static var separator: Self { Self(SystemColor.separator) }
  public static var fill: Self { Self(SystemColor.fill) }
  public static var placeholder: Self { Self(SystemColor.tertiaryLabel) }
  public static var link: Self { Self(Color.blue) }
  public static var selection: Self { Self(SystemColor.gray4) }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Self { .ultraThin }
  public static var thinMaterial: Self { .thin }
  public static var regularMaterial: Self { .regular }
  public static var thickMaterial: Self { .thick }
  public static var ultraThickMaterial: Self { .ultraThick }
  public static var bar: Self { .bar }
}

/// - Support: exact
extension View {
  private func foreground(_ levels: [any ShapeStyle]) -> Resolver {
    changingEnvironment { environment in
      var styles = environment[InheritedStyles.self]
      styles.foreground = levels.isEmpty ? nil : InheritedStyles.Foreground(levels, outer: styles.foreground)
      environment[InheritedStyles.self] = styles
    }
  }

  public func foregroundStyle(_ style: some ShapeStyle) -> some View { foreground([style]) }
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
    foreground([primary, secondary])
  }

  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
    -> some View
  {
    foreground([primary, secondary, tertiary])
  }

  public func foregroundColor(_ color: Color?) -> some View { foreground(color.map { [$0] } ?? []) }
  public func backgroundStyle(_ style: some ShapeStyle) -> some View {
    changingEnvironment { $0[InheritedStyles.self].background = style }
  }
  public func tint(_ style: (some ShapeStyle)?) -> some View {
    changingEnvironment { $0[InheritedStyles.self].tint = style }
  }
  @_disfavoredOverload public func tint(_ color: Color?) -> some View {
    changingEnvironment { $0[InheritedStyles.self].tint = color }
  }
  public func accentColor(_ color: Color?) -> some View {
    changingEnvironment { $0[InheritedStyles.self].accent = color }
  }
}
