import ProofsheetTesting
import Testing

@MainActor struct PresentationGallery {
  /// On a small screen, in both looks, in the light and in the dark.
  private func assertScreens(
    of view: some View, after steps: [Matrix.Step] = [], testName: String = #function, line: UInt = #line
  ) {
    var matrix = Matrix(widths: [280], height: 330, typeSizes: [.large], appearances: [.light, .dark], scale: 1)
    matrix.systems = [.iOS18, .iOS26]
    assertSnapshots(of: view, after: steps, matrix: matrix, testName: testName, line: line)
  }

  @Test func largeSheet() { assertScreens(of: Block().sheet(isPresented: .constant(true)) { List { Block() } }) }

  @Test func mediumSheet() {
    assertScreens(of: Block().sheet(isPresented: .constant(true)) { Block().presentationDetents([.medium, .large]) })
  }

  @Test func alert() {
    let alert = Block().alert("Title", isPresented: .constant(true)) {
      TextField("Field", text: .constant(""))
      Button("Delete", role: .destructive) {}
    } message: {
      Text("Message")
    }
    assertScreens(of: alert)
  }

  @Test func dialog() {
    let dialog = Block().confirmationDialog("Title", isPresented: .constant(true), titleVisibility: .visible) {
      Button("Save") {}
    }
    assertScreens(of: dialog.frame(maxHeight: .infinity, alignment: .top))
  }

  @Test func menu() {
    let menu = Menu("Open") {
      Button("Copy", systemImage: "doc") {}
      Section("Sort") { Toggle("By name", isOn: .constant(true)) }
      Menu("More") {}
    }
    assertScreens(of: menu.frame(maxHeight: .infinity, alignment: .top), after: [.tap("Open")])
  }

  @Test func backButton() {
    let stack = NavigationStack {
      Block().navigationTitle("Root").navigationDestination(isPresented: .constant(true)) { Block() }
    }
    assertScreens(of: stack)
  }
}
