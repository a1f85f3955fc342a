import Testing

@testable import Proofsheet

/// A value that a test owns, and that a control reaches through a binding.
@MainActor private final class Stored<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }

  var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}

/// The payload of each case, or nil for an input of another kind.
extension ControlInput {
  fileprivate var press: (@MainActor () -> Void)? { if case .press(let action) = self { action } else { nil } }
  fileprivate var toggle: Binding<Bool>? { if case .toggle(let isOn) = self { isOn } else { nil } }
  fileprivate var slider: SliderInput? { if case .slider(let input) = self { input } else { nil } }
  fileprivate var stepper: StepperInput? { if case .stepper(let input) = self { input } else { nil } }
  fileprivate var field: FieldInput? { if case .text(let input) = self { input } else { nil } }
  fileprivate var picker: PickerInput? { if case .picker(let input) = self { input } else { nil } }
  fileprivate var disclosure: Binding<Bool>? { if case .disclosure(let isOpen) = self { isOpen } else { nil } }
  fileprivate var menuAction: (@MainActor () -> Void)? { if case .menu(let action) = self { action } else { nil } }
}

/// Using a control's input reaches the binding or the action that the user gave it.
@MainActor struct ControlInputTests {
  private let log = Log()

  /// The input of the view's only control.
  private func input(of view: some View, sourceLocation: SourceLocation = #_sourceLocation) throws -> ControlInput {
    let inputs = try layOut(400, 600) { view }.scene.controls
    try #require(inputs.count == 1, sourceLocation: sourceLocation)
    return inputs[0]
  }

  private func logEditing(_ isEditing: Bool) { log.add("editing \(isEditing)") }

  // MARK: Buttons

  @Test func navigationLinkInAndOutOfAList() throws {
    let link = NavigationLink("Next", value: 7)
    for view in [link.erased, List { link }.erased] {
      guard case .navigate(let value) = try input(of: NavigationStack { view }) else {
        Issue.record("The link does not navigate.")
        continue
      }
      #expect(value == AnyHashable(7))
    }
  }

  @Test func button() throws {
    let press = try #require(input(of: Button("Save") { log.add("saved") }).press)
    press()
    #expect(log.entries == ["saved"])
  }

  @Test func linkOpensItsAddressThroughTheEnvironment() throws {
    let address = try #require(URL(string: "example:page"))
    let opener = OpenURLAction { url in
      log.add(url.absoluteString)
      return .handled
    }
    let link = Link("Page", destination: address).environment(\.openURL, opener)
    if case .link(let url, let open) = try input(of: link) { open(url) }
    #expect(log.entries == ["example:page"])
  }

  @Test func menuKeepsItsPrimaryAction() throws {
    let menus = [
      Menu(content: {}, label: { Text("Add") }, primaryAction: { log.add("label") }).erased,
      Menu("Add", content: {}, primaryAction: { log.add("title") }).erased,
      Menu("Add", systemImage: "plus", content: {}, primaryAction: { log.add("symbol") }).erased,
    ]
    for menu in menus { try input(of: menu).menuAction?() }
    #expect(log.entries == ["label", "title", "symbol"])
  }

  @Test func shareLinkKeepsItsItems() throws {
    for link in [ShareLink(item: "a"), ShareLink("Send", items: ["b", "c"])] {
      guard case .share(let items) = try input(of: link) else { continue }
      for item in items { log.add("\(item)") }
    }
    #expect(log.entries == ["a", "b", "c"])
  }

  @Test func pasteButtonTakesValuesOfItsType() throws {
    let button = PasteButton(payloadType: String.self) { log.add($0.joined()) }
    if case .paste(let paste) = try input(of: button) { paste(["a", 1, "b"]) }
    #expect(log.entries == ["ab"])
  }

  // MARK: Toggles

  @Test func toggle() throws {
    let isOn = Stored(false)
    try input(of: Toggle("Wi-Fi", isOn: isOn.binding)).toggle?.wrappedValue = true
    #expect(isOn.value)
  }

  @Test func toggleSetsAllOfItsSources() throws {
    let sources = [Stored(true), Stored(false)]
    let allAreOn = try #require(input(of: Toggle("All", sources: sources.map(\.binding), isOn: \.self)).toggle)
    #expect(!allAreOn.wrappedValue)
    allAreOn.wrappedValue = true
    #expect(sources.map(\.value) == [true, true])
  }

  @Test func disclosureGroupInAndOutOfAList() throws {
    let isExpanded = Stored(false)
    let group = DisclosureGroup("More", isExpanded: isExpanded.binding) { Text("Detail") }
    for view in [group.erased, List { group }.erased] {
      isExpanded.value = false
      try input(of: view).disclosure?.wrappedValue = true
      #expect(isExpanded.value)
    }
  }

  // MARK: Numbers

  @Test func everySliderKeepsItsRangeStepAndAction() throws {
    let level = Stored<Float>(2)
    let value = level.binding
    let end = Text("End")
    let sliders = [
      Slider(value: value, in: 1...9, step: 0.5, onEditingChanged: logEditing).erased,
      Slider(value: value, in: 1...9, step: 0.5, label: { end }, onEditingChanged: logEditing).erased,
      Slider(value: value, in: 1...9, step: 0.5, onEditingChanged: logEditing, label: { end }).erased,
      Slider(
        value: value, in: 1...9, step: 0.5, label: { end }, minimumValueLabel: { end }, maximumValueLabel: { end },
        onEditingChanged: logEditing
      ).erased,
      Slider(
        value: value, in: 1...9, step: 0.5, onEditingChanged: logEditing, minimumValueLabel: end,
        maximumValueLabel: end, label: { end }
      ).erased,
    ]
    for view in sliders {
      let slider = try #require(input(of: view).slider)
      #expect(slider.bounds == 1...9)
      #expect(slider.step == 0.5)
      slider.value.wrappedValue += 1
      slider.onEditingChanged(true)
    }
    #expect(level.value == 7)
    #expect(log.entries.count == sliders.count)
  }

  @Test func sliderWithoutAStepMovesFreely() throws {
    let slider = try #require(input(of: Slider(value: .constant(0.5))).slider)
    #expect(slider.step == nil)
  }

  @Test func everyStepperMovesByItsStep() throws {
    let amount = Stored(0.0)
    let value = amount.binding
    let title: String = "Amount"
    let steppers = [
      Stepper(value: value, step: 2, label: { Text(title) }, onEditingChanged: logEditing),
      Stepper(value: value, step: 2, onEditingChanged: logEditing, label: { Text(title) }),
      Stepper("Amount", value: value, step: 2, onEditingChanged: logEditing),
      Stepper(title, value: value, step: 2, onEditingChanged: logEditing),
      Stepper(
        "Amount", value: value, step: 2, format: FloatingPointFormatStyle<Double>(), onEditingChanged: logEditing),
      Stepper(title, value: value, step: 2, format: FloatingPointFormatStyle<Double>(), onEditingChanged: logEditing),
    ]
    for view in steppers {
      let stepper = try #require(input(of: view).stepper)
      stepper.increment?()
      stepper.onEditingChanged(true)
    }
    #expect(amount.value == 12)
    #expect(log.entries.count == steppers.count)
  }

  @Test func stepperStopsAtItsBounds() throws {
    let count = Stored(4)
    let stepper = try #require(input(of: Stepper("Count", value: count.binding, in: 0...4, step: 3)).stepper)
    let canIncrement = stepper.increment != nil
    #expect(!canIncrement)
    stepper.decrement?()
    #expect(count.value == 1)
    stepper.decrement?()
    #expect(count.value == 0)
  }

  @Test func stepperWithActions() throws {
    let view = Stepper("Count", onIncrement: { log.add("up") }, onDecrement: { log.add("down") })
    let stepper = try #require(input(of: view).stepper)
    stepper.increment?()
    stepper.decrement?()
    #expect(log.entries == ["up", "down"])
  }

  // MARK: Text

  @Test func fieldsAndEditors() throws {
    let text = Stored("")
    let views = [
      TextField("Name", text: text.binding).erased,
      TextField("Name", text: text.binding).textFieldStyle(.roundedBorder).erased,
      SecureField("Code", text: text.binding).erased,
      TextEditor(text: text.binding).erased,
    ]
    for view in views { try input(of: view).field?.text.wrappedValue += "a" }
    #expect(text.value == "aaaa")
  }

  @Test func fieldsKeepTheirActions() throws {
    let commit = { log.add("commit") }
    let views = [
      TextField("Name", text: .constant(""), onEditingChanged: logEditing, onCommit: commit).erased,
      TextField("Age", value: .constant(1), formatter: NumberFormatter(), onCommit: commit).erased,
      SecureField("Code", text: .constant(""), onCommit: commit).erased,
    ]
    for view in views {
      let field = try #require(input(of: view).field)
      field.onEditingChanged?(true)
      field.onCommit?()
    }
    #expect(log.entries == ["editing true", "commit", "commit", "commit"])
  }

  @Test func formattedFieldParsesInItsLocale() throws {
    let price = Stored(1.5)
    let view = TextField("Price", value: price.binding, format: .number).environment(\.locale, Locale(identifier: "de"))
    let text = try #require(input(of: view).field).text
    #expect(text.wrappedValue == "1,5")
    text.wrappedValue = "2,25"
    #expect(price.value == 2.25)
    text.wrappedValue = "much"
    #expect(price.value == 2.25)
  }

  @Test func emptyTextClearsAnOptionalValue() throws {
    let age = Stored<Int?>(7)
    try input(of: TextField("Age", value: age.binding, format: .number)).field?.text.wrappedValue = ""
    #expect(age.value == nil)
  }

  @Test func fieldParsesWithItsFormatter() throws {
    let age = Stored(7)
    let text = try #require(input(of: TextField("Age", value: age.binding, formatter: NumberFormatter())).field).text
    text.wrappedValue = "42"
    #expect(age.value == 42)
    text.wrappedValue = "old"
    #expect(age.value == 42)
  }

  // MARK: Pickers

  @Test func everyPickerOffersAllOfItsTags() throws {
    let choice = Stored(0)
    let view = Picker("Size", selection: choice.binding) {
      ForEach(0..<2) { Text("Size \($0)") }
      Text("No tag")
      Text("Huge").tag(9)
    }
    let styles = [
      view.erased, view.pickerStyle(.segmented).erased, view.pickerStyle(.wheel).erased,
      view.pickerStyle(.navigationLink).erased, List { view }.erased, List { view.pickerStyle(.inline) }.erased,
    ]
    for styled in styles {
      choice.value = 0
      let picker = try #require(input(of: styled).picker)
      try #require(picker.tags == [0, 1, 9])
      picker.selection.wrappedValue = picker.tags[2]
      #expect(choice.value == 9)
    }
  }

  @Test func optionalSelectionTakesPlainAndOptionalTags() throws {
    let choice = Stored<Int?>(nil)
    let view = Picker("Size", selection: choice.binding) {
      Text("One").tag(1)
      Text("Another type").tag("two")
      Text("None").tag(Int?.none)
    }
    let picker = try #require(input(of: view).picker)
    let chosen = picker.tags.map { tag in
      picker.selection.wrappedValue = tag
      return choice.value
    }
    #expect(chosen == [1, 1, nil])
  }

  @Test func aDisclosureGroupInAStyleOfItsOwn() throws {
    struct Bare: DisclosureGroupStyle {
      func makeBody(configuration: Configuration) -> some View { configuration.label }
    }
    let isOpen = Stored(false)
    let view = DisclosureGroup("More", isExpanded: isOpen.binding) { Text("Inside") }.disclosureGroupStyle(Bare())
    try #require(input(of: view).disclosure).wrappedValue = true
    #expect(isOpen.value)
  }

  @Test func colorPicker() throws {
    let color = Stored(Color.red)
    let view = ColorPicker("Ink", selection: color.binding, supportsOpacity: false)
    if case .color(let selection, let supportsOpacity) = try input(of: view) {
      #expect(!supportsOpacity)
      selection.wrappedValue = .blue
    }
    #expect(color.value == .blue)
  }

  @Test func datePicker() throws {
    let start = Date(timeIntervalSinceReferenceDate: 0)
    let date = Stored(start)
    let view = DatePicker("Due", selection: date.binding, in: start...)
    if case .date(let selection, let earliest, let latest) = try input(of: view) {
      #expect(earliest == start)
      #expect(latest == nil)
      selection.wrappedValue = start + 60
    }
    #expect(date.value == start + 60)
  }

  @Test func multiDatePicker() throws {
    let start = Date(timeIntervalSinceReferenceDate: 0)
    let day = DateComponents(year: 2024, month: 5, day: 1)
    let days = Stored<Set<DateComponents>>([])
    let view = MultiDatePicker("Days", selection: days.binding, in: start...)
    if case .dates(let selection, let bounds) = try input(of: view) {
      #expect(bounds as? PartialRangeFrom<Date> != nil)
      selection.wrappedValue.insert(day)
    }
    #expect(days.value == [day])
  }
}

extension View {
  fileprivate var erased: AnyView { AnyView(self) }
}
