import Proofsheet
import Testing

/// The margins of 16 and the vertical inset of 11 come from public XCUITest dumps and storyboards. The minimum row
/// height of 44 and the 35 above the first section are UIKit's customary values, and were not measured.
@MainActor struct ListTests {
  @Test func aRowIsAtLeast44High() throws {
    let cell = try layOut(375, 400) { List { Box("a", nil, 10).listRowBackground(Box("row")) } }
    try cell.expect("row", x: 16, y: 35, width: 343, height: 44)
    try cell.expect("a", x: 32, y: 52, width: 311)
  }

  @Test func theOuterMarginIs20OnWidePhones() throws {
    try layOut(414, 400) { List { Text("a").listRowBackground(Box("row")) } }.expect("row", x: 20, width: 374)
  }

  @Test func tallContentGetsElevenAboveAndBelow() throws {
    try layOut(375, 400) { List { Box("a", nil, 90).listRowBackground(Box("row")) } }.expect("row", height: 112)
  }

  @Test func aSwitchLeavesItsRowAtTheMinimum() throws {
    try layOut(375, 400) { Form { Toggle("On", isOn: .constant(true)).listRowBackground(Box("row")) } }
      .expect("row", height: 44)
  }

  @Test func aRowsOwnInsetsWinOverItsSections() throws {
    let cell = try layOut(375, 400) {
      List {
        Section { Box("a", nil, 50).listRowInsets(EdgeInsets()) }.listRowInsets(
          EdgeInsets(top: 9, leading: 9, bottom: 9, trailing: 9))
      }
      .listStyle(.plain)
    }
    try cell.expect("a", x: 0, y: 0, width: 375)
  }

  @Test func withNoHeightAStackIsAsTallAsItsBarAndRows() throws {
    let cell = try layOut {
      NavigationStack { List(0..<3) { Text("\($0)") }.listStyle(.plain).navigationTitle("Title") }.named("stack")
    }
    try cell.expect("stack", height: 96 + 3 * 44)
  }

  @Test func offsetsMoveAndRemove() {
    var letters = ["a", "b", "c", "d"]
    letters.move(fromOffsets: [0, 3], toOffset: 2)
    #expect(letters == ["b", "a", "d", "c"])
    letters.remove(atOffsets: [0, 2])
    #expect(letters == ["a", "c"])
  }
}
