struct EditorFigures: Sendable {
  var padding: ControlPadding
}

/// An editor's scrolling text. It has no background, since apps mostly hide that to show their own.
struct EditorText: View {
  let string: String

  var body: some View {
    chrome { look, environment in
      let padding = look.controls.editor.padding
      let heightOfOneLine = environment.editableLineHeight + 2 * padding.vertical
      ScrollView {
        Text(verbatim: string).usersContent()
          .lineLimit(nil)
          .padded(by: padding)
          .frame(maxWidth: .infinity, alignment: .leading)
      }
      .frame(minHeight: environment.isControlInList ? heightOfOneLine : nil)
      .clipped()
    }
  }
}
