struct ListEditingFigures: Sendable {
  var symbolScale: Image.Scale
  var selectedColor: Color
  var unselectedColor: Color
  var deleteColor: Color
  var gripColor: Color
  /// Of the edit button's title while editing.
  var doneWeight: Font.Weight
}

/// What stands beside a row's content while its list is edited.
@MainActor extension ListEditingFigures {
  func selectionMark(isSelected: Bool) -> some View {
    isSelected ? mark("checkmark.circle.fill", color: selectedColor) : mark("circle", color: unselectedColor)
  }

  var deleteMark: some View { mark("minus.circle.fill", color: deleteColor) }
  var grip: some View { mark("line.3.horizontal", color: gripColor) }

  private func mark(_ symbol: String, color: Color) -> some View {
    Image(systemName: symbol).imageScale(symbolScale).foregroundStyle(color)
  }
}

/// The button that begins and ends editing.
struct EditButtonBody: View {
  let isEditing: Bool
  let action: @MainActor () -> Void

  var body: some View {
    readingEnvironment { environment in
      if isEditing {
        button(._system("Done")).fontWeight(environment.look.containers.lists.editing.doneWeight)
      } else {
        button(._system("Edit"))
      }
    }
  }

  private func button(_ title: LocalizedStringKey) -> some View {
    Button(action: action) { chrome { _, _ in Text(title) } }
  }
}
