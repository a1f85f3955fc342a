import Proofsheet
import Testing

/// The navigation bar's 44 and 96 are frames in open-source apps' storyboards. The tab bar's 49 is UIKit's customary
/// value, and was not measured.
@MainActor struct BarTests {
  @Test func barHeights() throws {
    try layOut(375, 600) { NavigationStack { Box().navigationTitle("A") } }.expect("box", y: 96, height: 504)
    try layOut(375, 600) { NavigationStack { Box().navigationBarTitle("A", displayMode: .inline) } }.expect(
      "box", y: 44)
    try layOut(375, 600) { TabView { Box().tabItem { Text("A") } } }.expect("box", y: 0, height: 551)
  }

  @Test func aHiddenOrEmptyBarTakesNoRoom() throws {
    try layOut(375, 600) { NavigationStack { Box() } }.expect("box", y: 0)
    try layOut(375, 600) { NavigationView { Box().navigationTitle("A").navigationBarHidden(true) } }.expect("box", y: 0)
    try layOut(375, 600) { TabView { NavigationStack { Box().toolbar(.hidden, for: .tabBar) } } }.expect(
      "box", height: 600)
  }

  @Test func aTitleIsFoundInsideAGeometryReader() throws {
    let cell = try layOut(375, 600) { NavigationStack { GeometryReader { _ in Box().navigationTitle("A") } } }
    #expect(cell.texts == ["A"])
  }

  @Test func onlyTheSelectedTabShows() throws {
    let cell = try layOut(375, 600) {
      TabView(selection: .constant("b")) { ForEach(["a", "b"], id: \.self) { Text($0) } }
    }
    #expect(cell.texts == ["b"])
  }
}
