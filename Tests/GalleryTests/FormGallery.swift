import ProofsheetTesting
import Testing

/// Controls in rows, where many of them look different.
@MainActor struct FormGallery {
  @Test func controls() {
    assertGallery(margin: 0) {
      Form {
        Toggle("Toggle", systemImage: "star", isOn: .constant(true))
        Stepper("Step", value: .constant(1))
        ColorPicker("Colour", selection: .constant(.green))
        Slider(value: .constant(0.5))
        TextField("Field", text: .constant(""))
        TextEditor(text: .constant("")).font(.title)
        LabeledContent("Key", value: "Value")
        Button("Add", systemImage: "plus") {}
        Button("Delete", role: .destructive) {}
        Button("Disabled") {}.disabled(true)
        DisclosureGroup("Open", isExpanded: .constant(true)) { Text("Inside") }
      }
    }
  }

  @Test func pickers() {
    assertGallery(margin: 0) {
      Form {
        NumberPicker()
        NumberPicker().pickerStyle(.menu)
        NumberPicker().pickerStyle(.navigationLink)
        NumberPicker().pickerStyle(.segmented)
        NumberPicker(count: 2).pickerStyle(.inline)
        DatePicker("Due", selection: .constant(dateInMarch(day: 17)))
      }
    }
  }

  @Test func styles() {
    let form = Form {
      Text("One")
      Text("Three")
    }
    assertGallery(margin: 0, in: [.standard]) {
      HStack(alignment: .top, spacing: 4) {
        form.formStyle(AutomaticFormStyle())
        form.formStyle(GroupedFormStyle())
        form.formStyle(ColumnsFormStyle())
      }
    }
  }
}
