import Testing

@testable import Proofsheet

/// What the user hands to a control is content, and all that the look adds to it is chrome.
@MainActor struct ControlRoleTests {
  private struct CaptionedToggleStyle: ToggleStyle {
    func makeBody(configuration: Configuration) -> some View {
      VStack {
        Toggle(configuration)
        Text("Caption")
      }
    }
  }

  private struct StarredButtonStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
      configuration.label.overlay { Text("Star") }
    }
  }

  /// Expects that the content is the controls themselves, these texts and `others`, and that there is chrome besides.
  private func expectContent(
    _ texts: [String], others: [Element.Kind] = [], sourceLocation: SourceLocation = #_sourceLocation,
    @ViewBuilder in view: @escaping @MainActor () -> some View
  ) throws {
    let elements = try layOut(400, 600, content: view).scene.elements
    let content = elements.filter { !$0.isChrome }
    let otherKinds = content.filter { $0.text == nil && $0.kind != .control }.map(\.kind)
    let controlsAreContent = elements.allSatisfy { $0.kind != .control || !$0.isChrome }
    #expect(content.compactMap(\.text?.string) == texts, sourceLocation: sourceLocation)
    #expect(otherKinds == others, sourceLocation: sourceLocation)
    #expect(controlsAreContent, sourceLocation: sourceLocation)
    #expect(content.count < elements.count, sourceLocation: sourceLocation)
  }

  @Test func buttonsAndToggles() throws {
    try expectContent(["Save"]) { Button("Save") {}.buttonStyle(.bordered) }
    try expectContent(["Mail"], others: [.image]) { Label("Mail", systemImage: "envelope") }
    try expectContent(["Wi-Fi"]) { Toggle("Wi-Fi", isOn: .constant(true)) }
    try expectContent(["Bold"]) { Toggle("Bold", isOn: .constant(true)).toggleStyle(.button) }
  }

  @Test func valueControls() throws {
    try expectContent(["Low", "High"]) {
      Slider(value: .constant(0.5), label: {}, minimumValueLabel: { Text("Low") }, maximumValueLabel: { Text("High") })
    }
    try expectContent(["Count"]) { Stepper("Count", value: .constant(1)) }
    try expectContent(["Name"]) { TextField("Name", text: .constant("")).textFieldStyle(.roundedBorder) }
    try expectContent(["Ada"]) { TextField("Name", text: .constant("Ada")) }
    try expectContent(["Notes"]) { TextEditor(text: .constant("Notes")) }
  }

  @Test func pickers() throws {
    let picker = Picker("Size", selection: .constant(0)) {
      Text("Small").tag(0)
      Text("Large").tag(1)
    }
    try expectContent(["Small"]) { picker }
    try expectContent(["Small", "Large"]) { picker.pickerStyle(.segmented) }
    try expectContent(["Small", "Large"]) { picker.pickerStyle(.wheel) }
    try expectContent(["Size", "Small"]) { picker.pickerStyle(.navigationLink) }
    try expectContent(["Ink"]) { ColorPicker("Ink", selection: .constant(.red)) }

    let datePicker = DatePicker("Due", selection: .constant(Date(timeIntervalSinceReferenceDate: 0)))
    try expectContent(["Due"]) { datePicker }
    try expectContent(["Due"]) { datePicker.datePickerStyle(.wheel) }
    try expectContent([]) { datePicker.datePickerStyle(.graphical) }
  }

  @Test func indicatorsAndGroups() throws {
    try expectContent(["Loading"]) { ProgressView("Loading") }
    try expectContent(["Copying"]) { ProgressView("Copying", value: 0.5) }
    try expectContent(["Fuel"]) { Gauge(value: 0.5) { Text("Fuel") } }
    try expectContent(["Fuel"]) { Gauge(value: 0.5) { Text("Fuel") }.gaugeStyle(.accessoryCircular) }
    try expectContent(["Name", "Ada"]) { LabeledContent("Name", value: "Ada") }
    try expectContent(["Box", "Inside"]) { GroupBox("Box") { Text("Inside") } }
    try expectContent(["More", "Inside"]) { DisclosureGroup("More", isExpanded: .constant(true)) { Text("Inside") } }
    try expectContent(["Empty", "Add one."], others: [.image]) {
      ContentUnavailableView("Empty", systemImage: "tray", description: Text("Add one."))
    }
  }

  @Test func aCustomStyleIsContentAroundTheSystemsChrome() throws {
    try expectContent(["Wi-Fi", "Caption"], others: [.vstack]) {
      Toggle("Wi-Fi", isOn: .constant(true)).toggleStyle(CaptionedToggleStyle())
    }
  }

  @Test func aCustomStyleIsContentInsideChrome() throws {
    try expectContent(["Box", "Save", "Star"], others: [.overlay]) {
      GroupBox("Box") { Button("Save") {} }.buttonStyle(StarredButtonStyle())
    }
  }
}
