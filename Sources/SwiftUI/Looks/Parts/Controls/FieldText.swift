struct FieldFigures: Sendable {
  struct RoundedBorder: Sendable {
    var padding: ControlPadding
    var cornerRadius: CGFloat
    var fill: Color
    var border: ControlBorder
  }

  /// How a secure field sets its bullets, which are larger and further apart than those of running text.
  struct Bullets: Sendable {
    var weight: Font.Weight
    /// As a share of the line's height.
    var tracking: CGFloat
  }

  /// What a field adds to the height of its line, once that is rounded up.
  var extraHeight: CGFloat
  var promptColor: Color
  var bullets: Bullets
  var roundedBorder: RoundedBorder
}

/// What a field shows while it is not being edited: its text, or its prompt if it has none.
struct FieldText: View {
  let content: FieldContent

  var body: some View {
    chrome { look, environment in
      let field = look.controls.field
      let string = content.shownText(in: environment.locale)
      let leastHeight = environment.editableLineHeight.rounded(.up) + field.extraHeight
      Group {
        if string.isEmpty {
          content.prompt.labelStyle(.titleOnly).foregroundStyle(field.promptColor)
        } else if content.isSecure {
          Text(verbatim: string)
            .fontWeight(field.bullets.weight)
            .tracking(field.bullets.tracking * environment.editableLineHeight)
            .usersContent()
        } else {
          Text(verbatim: string).usersContent()
        }
      }
      .text { [axis = content.axis] settings in
        guard axis == .horizontal else { return }
        settings.minimumLines = 1
        settings.maximumLines = 1
        settings.hasStockLines = true
      }
      .frame(maxWidth: .infinity, minHeight: leastHeight, alignment: alignment(in: environment))
    }
  }

  private func alignment(in environment: EnvironmentValues) -> Alignment {
    switch environment.multilineTextAlignment {
    case .leading: .leading
    case .center: .center
    case .trailing: .trailing
    }
  }
}

/// A field's text in a rounded box.
struct BorderedField: View {
  let content: FieldContent

  var body: some View {
    chrome { look, _ in
      let box = look.controls.field.roundedBorder
      FieldText(content: content)
        .padded(by: box.padding)
        .background {
          RoundedRectangle(cornerRadius: box.cornerRadius)
            .fill(box.fill)
            .strokeBorder(box.border.color, lineWidth: box.border.width)
        }
    }
  }
}
