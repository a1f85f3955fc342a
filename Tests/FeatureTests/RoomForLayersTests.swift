import Foundation
import Testing

@testable import Proofsheet

@MainActor struct RoomForLayersTests {
  private let matrix = Matrix(widths: [320], typeSizes: [.large])
  private var notice: some View { Text("Nothing").frame(height: 150).accessibilityIdentifier("notice") }

  private func height(_ view: some View) throws -> CGFloat { try Proof("Screen") { view }.cells(matrix)[0].size.height }

  @Test func aScrollViewIsAsTallAsWhatLiesOnIt() throws {
    #expect(try height(List {}.overlay { notice }) == 150)
    #expect(try height(Form {}.padding(10).background { notice }) == 150)
    #expect(
      try height(ScrollView { box("a") }.overlay { notice }.safeAreaInset(edge: .top, spacing: 0) { box("b") }) == 170)
    let two = VStack(spacing: 0) {
      ScrollView { box("a", 60, 400) }
      List {}.overlay { notice }
    }
    #expect(try height(two) == 550)
  }

  @Test func whatHasRoomOrAHeightOfItsOwnStays() throws {
    #expect(try height(ScrollView { box("a", 60, 200) }.overlay { notice }) == 200)
    #expect(try height(ScrollView { box("a") }.background(.red)) == 20)
    #expect(try height(List {}.overlay { notice }.frame(height: 40)) == 40)
    #expect(try height(box("a").overlay { notice }) == 20)
    #expect(try height(ScrollView { ScrollView { box("a") }.overlay { notice } }) == 20)
  }

  @Test(arguments: [OSVersion.iOS18, .iOS26], [false, true])
  func theLayerMeetsNoBar(system: OSVersion, isOutsideTheStack: Bool) throws {
    let screen = TabView {
      NavigationStack {
        List {}.overlay { if !isOutsideTheStack { notice } }.navigationTitle("Trips").searchable(text: .constant(""))
      }
      .overlay { if isOutsideTheStack { notice } }
      .tabItem { Text("Home") }
    }
    var matrix = matrix
    matrix.systems = [system]
    let cell = try Proof("Screen") { screen }.cells(matrix)[0]
    let list = try #require(cell.views.first { $0.kind == "scrollView" })
    #expect(try list.frame.encloses(cell.frame("notice")))
  }
}
