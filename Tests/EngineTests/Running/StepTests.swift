import Foundation
import Testing

@testable import Proofsheet

@MainActor struct StepTests {
  private struct Order: View {
    @State private var cups = 0
    @State private var sugar = 0.0
    @State private var name = ""
    @State private var hasOat = false
    @State private var size = "S"
    @State private var milk = "Cow"
    @State private var shots = 1
    @State private var sent = "unsent"

    var body: some View {
      Form {
        Text(verbatim: "\(cups) \(sugar) \(name) \(hasOat) \(size) \(milk) \(shots) \(sent)").named("summary")
        Button("Add", systemImage: "plus") { cups += 1 }.labelStyle(.iconOnly)
        Slider(value: $sugar, in: 0...5, step: 0.5) { Text("Sugar") }
        TextField("Name", text: $name).onSubmit { sent = "sent" }
        Toggle("Oat milk", isOn: $hasOat)
        Picker("Size", selection: $size) { ForEach(["S", "L"], id: \.self) { Text($0) } }.pickerStyle(.segmented)
        Picker("Milk", selection: $milk) { ForEach(["Cow", "Soy"], id: \.self) { Text($0) } }
        Stepper("Shots", value: $shots, in: 1...4)
        Button("Pay") {}.disabled(true)
      }
    }
  }

  private func summary(after steps: [String]) throws -> String? {
    try layOut(Proof("test") { Order() }, .phone(steps)).view("summary").text
  }

  private func refusal(of steps: [String], @ViewBuilder in content: @escaping @MainActor () -> some View) -> String? {
    let error = #expect(throws: ProofsheetError.self) { try layOut(Proof("test", content: content), .phone(steps)) }
    return error?.description.components(separatedBy: "large. ").last
  }

  @Test(arguments: [
    (["tap Add", "tap plus", "tap button 1", "tap  add "], "4 0.0  false S Cow 1 unsent"),
    (["set Sugar=2.4"], "0 2.5  false S Cow 1 unsent"), (["set slider 1 = 5"], "0 5.0  false S Cow 1 unsent"),
    (["set Name=Ada", "set Name=\"A=B\"", "submit Name"], "0 0.0 A=B false S Cow 1 sent"),
    (["set Oat milk=on"], "0 0.0  true S Cow 1 unsent"), (["tap Oat milk"], "0 0.0  true S Cow 1 unsent"),
    (["tap L"], "0 0.0  false L Cow 1 unsent"), (["set Size=l"], "0 0.0  false L Cow 1 unsent"),
    (["set Milk=Soy"], "0 0.0  false S Soy 1 unsent"),
    (["tap Milk", "tap Soy", "tap Add"], "1 0.0  false S Soy 1 unsent"),
    (["set Shots=3"], "0 0.0  false S Cow 3 unsent"), (["set Shots=+9"], "0 0.0  false S Cow 4 unsent"),
  ])
  func controlsTakeSteps(steps: [String], expected: String) throws { #expect(try summary(after: steps) == expected) }

  @Test(arguments: [
    (
      "tap Ad",
      "There is no 'Ad' to tap. Did you mean 'Add'? You can tap button 1 'Add', toggle 1 'Oat milk', option 1 'S', option 2 'L', picker 2 'Milk' and button 2 'Pay'."
    ),
    ("tap Pay", "The button 'Pay' is disabled."),
    ("tap Sugar", "'Sugar' is a slider, which takes a value. Use 'set Sugar=VALUE'."),
    ("set Add=1", "'Add' is a button, which takes a tap. Use 'tap Add'."),
    ("set Sugar=9", "The slider 'Sugar' takes a number from 0 to 5, not '9'."),
    ("set Oat milk=maybe", "The toggle 'Oat milk' takes on or off, not 'maybe'."),
    ("set Milk=Goat", "The picker 'Milk' takes 'Cow' or 'Soy', not 'Goat'."),
    ("set Shots=7", "The stepper 'Shots' takes a number from 1 to 4, not '7'."),
    (
      "tap button",
      "'button' could be any of button 1 'Add' and button 2 'Pay'. Use a kind and its number, or an .accessibilityIdentifier(_:)."
    ),
    ("hold Nothing", "There is nothing to hold."),
  ])
  func aStepThatCannotBeTakenSaysWhy(step: String, expected: String) {
    #expect(refusal(of: [step]) { Order() } == expected)
  }

  @Test(arguments: ["", "tap", "press Add", "set Name", "wait soon", "wait nan"])
  func aTextThatIsNoStepIsRefused(text: String) {
    let forms = "Use 'tap NAME', 'hold NAME', 'set NAME=VALUE', 'submit NAME', 'scroll NAME' or 'wait SECONDS'."
    #expect(throws: ProofsheetError("'\(text)' is not a step. \(forms)")) { try Matrix.Step(parsing: text) }
  }

  @Test func aStepReadsBackFromItsDescription() throws {
    for step: Matrix.Step in [
      .tap("A b"), .hold("A"), .set("A", to: 2.5), .set("A", to: ""), .submit("A"), .scroll("A"), .wait(0.5),
    ] {
      #expect(try Matrix.Step(parsing: step.description) == step)
    }
  }

  @Test func anIdentifierBeatsATextAndALabelNamesAnIcon() throws {
    let log = Log()
    _ = try run("tap Go", "tap Close", "set Volume:=1") {
      Button("Go") { log.add("text") }
      Button("Other") { log.add("identifier") }.named("Go")
      Button(action: { log.add("label") }) { Image(systemName: "xmark") }.accessibilityLabel("Close")
      HStack {
        Text("Volume:")
        Slider(value: Binding(get: { 0 }, set: { log.add("beside \($0)") }))
      }
    }
    #expect(log.entries == ["identifier", "label", "beside 1.0"])
  }

  @Test func aTextIsFoundAsItIsWrittenInAnyLanguage() throws {
    var matrix = try Matrix.phone(["tap Add"])
    matrix.locales = ["pseudo"]
    let log = Log()
    _ = try layOut(Proof("test") { Button("Add") { log.add("added") } }, matrix)
    #expect(log.entries == ["added"])
  }

  @Test func gesturesShareATouchAsOnIOS() throws {
    let log = Log()
    _ = try run("tap Inner", "tap Shared", "tap Taken", "tap Twice", "hold Twice") {
      VStack { Text("Inner").onTapGesture { log.add("inner") } }.onTapGesture { log.add("outer") }
      Button("Shared") { log.add("button") }.simultaneousGesture(TapGesture().onEnded { log.add("too") })
      Button("Taken") { log.add("lost") }.highPriorityGesture(TapGesture().onEnded { log.add("high") })
      Text("Twice").onTapGesture(count: 2) { log.add("double") }.onTapGesture { log.add("single") }
        .onLongPressGesture { log.add("long") }
    }
    #expect(log.entries == ["inner", "button", "too", "high", "single", "long"])
  }

  @Test(arguments: ["iphone-17", "ipad-mini"], [OSVersion.iOS18, .iOS26]) func aTabIsTapped(
    device: String, os: OSVersion
  ) throws {
    let proof = Proof("test") {
      TabView {
        Text("First page").tabItem { Label("Home", systemImage: "house") }
        Text("Second page").tabItem { Label("Garden", systemImage: "leaf") }
      }
    }
    let texts = try layOut(proof, .phone(["tap Garden"], device: device, os: os)).texts
    #expect(texts.contains("Second page") && !texts.contains("First page"))
  }

  @Test func aMenuOpensAndClosesWithItsSubmenus() throws {
    let log = Log()
    let menu = { @MainActor in
      Menu("Actions") {
        Button("Copy") {}
        Menu("Share") { Button("Mail") { log.add("mail") } }
      }
    }
    #expect(try run("tap Actions", content: menu).texts == ["Actions", "Copy", "Share"])
    #expect(try run("tap Actions", "tap Share", "tap Mail", content: menu).texts == ["Actions"])
    #expect(log.entries == ["mail"])
    #expect(try run("hold Photo") { Text("Photo").contextMenu { Button("Save") {} } }.texts == ["Photo", "Save"])
  }

  @Test func aSearchFieldIsSet() throws {
    let cell = try run("set Search=fern") {
      Stateful("") { query in NavigationStack { Text("for \(query.wrappedValue)").searchable(text: query) } }
    }
    #expect(cell.texts.contains("for fern"))
  }

  private struct Results: View {
    @Environment(\.isSearching) private var isSearching
    @Environment(\.dismissSearch) private var dismissSearch

    var body: some View { Button(isSearching ? "Stop" : "Idle") { dismissSearch() } }
  }

  @Test func typingStartsASearchWhoseScopesAreAGap() throws {
    let page = { @MainActor in
      Stateful("") { query in
        NavigationStack { Results().searchable(text: query).searchScopes(.constant(0)) { Text("All") } }
      }
    }
    #expect(try messages(.phone([]), of: page).isEmpty)
    let gap = "A search is under way, but '.searchScopes' is not drawn."
    #expect(try messages(.phone(["set Search=fern"]), of: page) == [gap])
    let cell = try run("set Search=fern", "tap Stop") {
      Stateful("") { query in NavigationStack { Results().searchable(text: query) } }
    }
    #expect(cell.texts.sorted() == ["Idle", "Search"])
  }

  private struct Login: View {
    @FocusState private var field: String?

    var body: some View {
      Text(field ?? "none").named("focus")
      TextField("User", text: .constant("")).focused($field, equals: "user").onSubmit { field = "code" }
      TextField("Code", text: .constant("")).focused($field, equals: "code")
      TextField("Note", text: .constant(""))
    }
  }

  @Test(arguments: [
    (["set User=a"], "user"), (["set User=a", "submit User"], "code"), (["set User=a", "set Note=b"], "none"),
    (["set Code=1", "submit Code"], "none"),
  ])
  func typingMovesTheFocus(steps: [String], focus: String) throws {
    #expect(try layOut(Proof("test") { Login() }, .phone(steps)).view("focus").text == focus)
  }

  @Test func anEditButtonNeedsNoBindingOfItsOwn() throws {
    #expect(try run("tap Edit") { EditButton() }.texts == ["Done"])
    #expect(try run("tap Edit", "tap Done") { EditButton() }.texts == ["Edit"])
  }

  @Test func aTapOutsideClosesAMenu() throws {
    #expect(try run("tap Sort", "tap outside") { Menu("Sort") { Button("Name") {} } }.texts == ["Sort"])
  }

  /// The safe area begins 62 pt down and ends at 840.
  @Test func scrollingBringsAViewToTheTopOrGoesToTheEnd() throws {
    let rows = { @MainActor in
      ScrollView { VStack(spacing: 0) { ForEach(0..<40, id: \.self) { Box("row \($0)", nil, 50) } } }
    }
    try run("scroll row 10", content: rows).expect("row 10", y: 62)
    try run("scroll row 39", content: rows).expect("row 39", y: 790)
    try run("scroll scroll view 1", content: rows).expect("row 39", y: 790)
    #expect(refusal(of: ["scroll a"]) { Text("a") } == "'a' is in no scroll view. Name a view that is in one.")
  }

  @Test func timePassesAfterEachStep() throws {
    let clock = { @MainActor in
      Stateful(0) { _ in Button(action: {}) { Text(Date(timeIntervalSince1970: 1_749_462_060), style: .timer) } }
    }
    #expect(try run("tap button", "wait 10", wait: 2, content: clock).texts == ["0:14"])
  }
}
