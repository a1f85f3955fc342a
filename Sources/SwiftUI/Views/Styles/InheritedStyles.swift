/// The styles that views inherit.
struct InheritedStyles: EnvironmentGroup {
  /// A foreground style may refer to the one outside it, as `.secondary` does.
  final class Foreground {
    let levels: [any ShapeStyle]
    let outer: Foreground?
    /// Whether the look chose it for plain text, so that a control keeps its own colours.
    let yieldsToControls: Bool

    init(_ levels: [any ShapeStyle], outer: Foreground?, yieldsToControls: Bool = false) {
      self.levels = levels
      self.outer = outer
      self.yieldsToControls = yieldsToControls
    }
  }

  var foreground: Foreground?
  var background: (any ShapeStyle)?
  var tint: (any ShapeStyle)?
  var accent: Color?
}

extension EnvironmentValues {
  package var hasForegroundStyle: Bool { self[InheritedStyles.self].foreground?.yieldsToControls == false }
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
