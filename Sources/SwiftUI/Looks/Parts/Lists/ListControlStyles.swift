struct ListLabelFigures: Sendable {
  var iconScale: Image.Scale
  /// Of the icons' column, at the default type size.
  var iconWidth: CGFloat
  /// How far an icon may reach past each side of its column before it moves the title, at the default type size.
  var sideOverhang: CGFloat
  /// How far it may reach above and below the title before it makes the label taller, at the default type size.
  var verticalOverhang: CGFloat
  var spacing: CGFloat
  var monochromeTint: Color
}

extension EnvironmentValues {
  /// Gives labels and buttons the styles that they have in a list's row.
  @MainActor mutating func styleListRow() {
    setBaseStyle { ListLabelStyle().makeBody(configuration: $0) }
    let destructiveColor = look.containers.lists.row.destructiveColor
    setBaseStyle { ListButtonStyle(destructiveColor: destructiveColor).makeBody(configuration: $0) }
  }
}

/// Tints a label's icon and centres it in a column, so that the titles of all rows line up.
struct ListLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    chrome { look, environment in
      let figures = look.containers.lists.label
      HStack(spacing: figures.spacing) {
        configuration.icon
          .imageScale(figures.iconScale)
          .defaultForeground(Self.iconStyle(for: environment[ListSettings.self].itemTint, figures))
          .laidOut(by: IconColumn(figures, in: environment))
        configuration.title
      }
    }
  }

  private static func iconStyle(for tint: ListItemTint?, _ figures: ListLabelFigures) -> AnyShapeStyle {
    guard let tint else { return AnyShapeStyle(.tint) }
    return AnyShapeStyle(tint.color ?? figures.monochromeTint)
  }
}

/// Unlike a free button's, a row's title stays at the leading edge when it wraps.
private struct ListButtonStyle: PrimitiveButtonStyle {
  let destructiveColor: Color

  func makeBody(configuration: Configuration) -> some View {
    let isDestructive = configuration.role == .destructive
    return configuration.label.defaultForeground(isDestructive ? AnyShapeStyle(destructiveColor) : AnyShapeStyle(.tint))
  }
}
