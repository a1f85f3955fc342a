import ProofsheetTesting
import Testing

@MainActor struct ValueControlGallery {
  @Test func toggles() {
    let on = Toggle("On", isOn: .constant(true))
    let off = Toggle("Off", isOn: .constant(false))
    assertGallery(in: Condition.all) {
      Toggle(isOn: .constant(true)) {
        Text("Title")
        Text("Subtitle")
      }
      off.fixedSize()
      HStack(spacing: 6) {
        on.tint(.purple)
        on.toggleStyle(SwitchToggleStyle(tint: .orange))
        on.disabled(true)
        off.disabled(true)
      }
      .labelsHidden()
      HStack(spacing: 6) {
        on
        off
        on.tint(.purple)
        on.disabled(true)
      }
      .toggleStyle(ButtonToggleStyle())
    }
  }

  @Test func slidersSteppersAndColorWells() {
    assertGallery(in: Condition.all) {
      HStack {
        Slider(value: .constant(0.0))
        Slider(value: .constant(0.5)).disabled(true)
        Slider(value: .constant(1.0)).tint(.green)
      }
      Slider(
        value: .constant(0.3), label: { Text("Unseen") }, minimumValueLabel: { Text("0") },
        maximumValueLabel: { Text("9") })
      Stepper("Count", value: .constant(1), in: 0...2).fixedSize()
      HStack {
        Stepper("Least", value: .constant(0), in: 0...2)
        Stepper("Most", value: .constant(2), in: 0...2)
        Stepper("Disabled", value: .constant(1)).disabled(true)
      }
      .labelsHidden()
      HStack {
        ColorPicker("Colour", selection: .constant(.green))
        ColorPicker("Disabled", selection: .constant(.green)).labelsHidden().disabled(true)
      }
    }
  }

  @Test func fields() {
    assertGallery {
      HStack {
        TextField("Prompt", text: .constant("")).textFieldStyle(DefaultTextFieldStyle())
        TextField("Prompt", text: .constant("Text")).textFieldStyle(PlainTextFieldStyle())
        SecureField("Prompt", text: .constant("abc"))
      }
      Group {
        HStack {
          TextField("Prompt", text: .constant(""))
          TextField("Number", value: .constant(12), format: .number).multilineTextAlignment(.center)
          TextField("Prompt", text: .constant("End")).multilineTextAlignment(.trailing).disabled(true)
        }
        HStack {
          TextField("Prompt", text: .constant("Two\nlines"), axis: .vertical)
          TextField("Prompt", text: .constant("Small")).font(.caption)
        }
      }
      .textFieldStyle(RoundedBorderTextFieldStyle())
      HStack {
        TextEditor(text: .constant("Editor")).textEditorStyle(AutomaticTextEditorStyle()).border(.gray)
        TextEditor(text: .constant("Plain")).textEditorStyle(PlainTextEditorStyle()).border(.gray)
      }
    }
  }
}
