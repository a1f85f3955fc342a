import Proofsheet
import Testing

/// The sizes are UIKit's, from frames in the storyboards of open-source apps.
@MainActor struct ControlTests {
  @Test func roundedFieldIs34PointsHigh() throws {
    let cell = try layOut(200, 100) {
      TextField("Name", text: .constant("")).textFieldStyle(.roundedBorder).named("field")
    }
    try cell.expect("field", width: 200, height: 34)
  }

  @Test func progressViewsHaveUIKitsSizes() throws {
    let cell = try layOut(200, 200) {
      VStack {
        ProgressView(value: 0.5).named("bar")
        ProgressView().named("spinner")
        ProgressView().controlSize(.large).named("large")
      }
    }
    try cell.expect("bar", width: 200, height: 4)
    try cell.expect("spinner", width: 20, height: 20)
    try cell.expect("large", width: 37, height: 37)
  }

  @Test func fieldShowsItsPromptOnlyWhileEmpty() throws {
    #expect(try layOut { TextField("Name", text: .constant("")) }.texts == ["Name"])
    #expect(try layOut { TextField("Name", text: .constant("Ada")) }.texts == ["Ada"])
    #expect(try layOut { SecureField("Code", text: .constant("123")) }.texts == ["•••"])
  }

  @Test(arguments: [(Int?.none, "None"), (1, "Row 1"), (7, "Seven")])
  func pickerMatchesPlainAndOptionalTags(selection: Int?, shown: String) throws {
    let cell = try layOut {
      Picker("Number", selection: .constant(selection)) {
        ForEach(0..<3) { Text("Row \($0)") }
        Text("None").tag(Int?.none)
        Text("Seven").tag(Int?.some(7))
      }
    }
    #expect(cell.texts == [shown])
  }
}
