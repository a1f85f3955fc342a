/// A disabled control either fades as a whole, or draws its label in grey.
struct DisabledControlFigures: Sendable {
  var opacity: Double
  var labelColor: Color
}

extension View {
  func dimmedWhenDisabled() -> Resolver {
    effect { _, environment in .opacity(environment.isEnabled ? 1 : environment.look.controls.disabled.opacity) }
  }

  /// A control's own colour. It gives way to a foreground style set around it, and both give way to the disabled grey.
  func defaultForeground(_ style: some ShapeStyle) -> Resolver {
    changingEnvironment { environment in
      if !environment.isEnabled {
        environment[InheritedStyles.self].foreground = .init(
          [environment.look.controls.disabled.labelColor], outer: nil)
      } else if !environment.hasForegroundStyle {
        environment[InheritedStyles.self].foreground = .init([style], outer: nil)
      }
    }
  }
}
