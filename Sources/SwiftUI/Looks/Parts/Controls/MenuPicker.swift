struct MenuPickerFigures: Sendable {
  var font: Font
  var arrowsFont: Font
  /// Between the chosen option and the arrows.
  var gap: CGFloat
  /// Outside a list.
  var padding: ControlPadding
  /// For the automatic style in a list, where no tint is set.
  var quietColor: Color
}

/// A closed menu of options, with no label.
struct MenuPickerButton: View {
  let options: PickerOptions

  var body: some View {
    chrome { look, _ in
      MenuPickerValue(options: options, isQuiet: false).padded(by: look.controls.menuPicker.padding)
    }
  }
}

/// The chosen option, and the arrows which say that there are others.
struct MenuPickerValue: View {
  let options: PickerOptions
  /// Whether it is grey, and not in the accent colour, where no tint is set.
  let isQuiet: Bool

  var body: some View {
    chrome { look, environment in
      let menu = look.controls.menuPicker
      let tint = isQuiet ? TintShapeStyle(fallback: menu.quietColor) : TintShapeStyle()
      let style = environment.isEnabled ? AnyShapeStyle(tint) : AnyShapeStyle(look.controls.disabled.labelColor)
      HStack(spacing: menu.gap) {
        options.selected.font(menu.font).lineLimit(environment.isControlInList ? nil : 1)
        Image(systemName: "chevron.up.chevron.down").font(menu.arrowsFont)
      }
      .foregroundStyle(style)
    }
  }
}
