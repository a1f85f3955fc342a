struct GroupBoxFigures: Sendable {
  var padding: CGFloat
  var cornerRadius: CGFloat
  var labelFont: Font
  var fill: Color
  /// Nested boxes alternate between `fill` and this.
  var nestedFill: Color
}

private struct GroupBoxNesting: EnvironmentGroup {
  /// Whether an odd number of boxes lie behind.
  var isOnPanel = false
}

/// A label above content, on a rounded panel.
struct GroupBoxPanel: View {
  let configuration: GroupBoxStyleConfiguration

  var body: some View {
    chrome { look, environment in
      let box = look.controls.groupBox
      VStack {
        configuration.label.font(box.labelFont).frame(maxWidth: .infinity, alignment: .leading)
        configuration.content
      }
      .changingEnvironment { $0[GroupBoxNesting.self].isOnPanel.toggle() }
      .padding(box.padding)
      .background(fill(box, in: environment), in: .rect(cornerRadius: box.cornerRadius))
    }
  }

  private func fill(_ box: GroupBoxFigures, in environment: EnvironmentValues) -> AnyShapeStyle {
    let hasBackgroundStyle = environment[InheritedStyles.self].background != nil
    if hasBackgroundStyle { return AnyShapeStyle(.background) }
    return AnyShapeStyle(environment[GroupBoxNesting.self].isOnPanel ? box.nestedFill : box.fill)
  }
}
