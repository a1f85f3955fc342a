struct PickerRowFigures: Sendable {
  var checkmarkWeight: Font.Weight
  var linkValueColor: Color
  var linkChevronColor: Color
}

/// A row for each option, with a tick at the chosen one.
struct InlinePicker: View {
  let label: _StylePart
  let options: PickerOptions

  var body: some View {
    chrome { look, environment in
      if !environment.hidesControlLabels { label }
      options.arranged { views, selected in
        ForEach(views.indices, id: \.self) { index in
          HStack {
            views[index]
            Spacer(minLength: 0)
            if index == selected { checkmark(look.controls.pickerRows) }
          }
        }
      }
    }
  }

  private func checkmark(_ rows: PickerRowFigures) -> some View {
    Image(systemName: "checkmark").fontWeight(rows.checkmarkWeight).foregroundStyle(.tint)
  }
}

/// A row that shows the chosen option, and would open a page of them all.
struct NavigationLinkPicker: View {
  let label: _StylePart
  let options: PickerOptions

  var body: some View {
    chrome { look, environment in
      let rows = look.controls.pickerRows
      HStack {
        ControlRow(label: label, stackingName: "Picker") { options.selected.foregroundStyle(rows.linkValueColor) }
        if environment.isControlInList { RowChevron().foregroundStyle(rows.linkChevronColor) }
      }
    }
  }
}
