import Proofsheet
import ProofsheetRender
import Testing

/// The figures were read from the 3x pictures of the projects that each test names.
@MainActor struct ListLookTests {
  private func cell(
    _ system: OSVersion, width: CGFloat = 402, typeSize: DynamicTypeSize = .large,
    @ViewBuilder content: @escaping @MainActor () -> some View
  ) throws -> Cell {
    var matrix = Matrix(typeSizes: [typeSize], scale: 3)
    matrix.systems = [system]
    return try layOut(width, 600, matrix, content: content)
  }

  private func picture(_ system: OSVersion, @ViewBuilder content: @escaping @MainActor () -> some View) throws -> Bitmap
  {
    try #require(Bitmap(png: cell(system, content: content).png()))
  }

  private func row(_ name: String) -> some View { Text("Row").listRowBackground(Color.white.named(name)) }

  // MARK: Margins

  /// Skip Notes at 393 pt, AccessibilitySnapshot at 402 and Skip Showcase at 420.
  @Test func marginsFollowTheWidth() throws {
    let list = List { Text("Row").named("text").listRowBackground(Box("row")) }
    let cases: [(system: OSVersion, width: CGFloat, margin: CGFloat)] = [
      (.iOS18, 393, 20), (.iOS18, 402, 20), (.iOS26, 402, 16), (.iOS26, 420, 20),
    ]
    for (system, width, margin) in cases {
      let cell = try cell(system, width: width) { list }
      try cell.expect("row", x: margin, width: width - 2 * margin)
      try cell.expect("text", x: 2 * margin)
    }
  }

  /// Home Assistant's privacy screen has a top margin of 0 on iOS 18, and of 4 on iOS 26.
  @Test func aContentMarginReplacesTheListsOwn() throws {
    let list = List { row("row") }
    try cell(.iOS18) { list.contentMargins(.top, 0) }.expect("row", x: 20, y: 0)
    try cell(.iOS26) { list.contentMargins(.top, 4) }.expect("row", x: 16, y: 4)
    try cell(.iOS18) { list.contentMargins(.top, nil) }.expect("row", y: 35)
    try cell(.iOS18) { list.contentMargins(.leading, 5).contentMargins(.top, 3) }.expect("row", x: 5, y: 3, width: 377)
  }

  // MARK: Headers and footers

  /// AccessibilitySnapshot's list with headers and footers.
  @Test func headersAndFootersHaveTheirHeights() throws {
    let list = List {
      Section(header: Text("Head"), footer: Text("Foot")) { row("first") }
      Section("Head") { row("second") }
    }
    let old = try cell(.iOS18) { list }
    try old.expect("first", y: 38.67, within: 0.01)
    try old.expect("second", y: 38.67 + 44 + 72.33, within: 0.01)
    let new = try cell(.iOS26) { list }
    try new.expect("first", y: 40.33, within: 0.01)
    try new.expect("second", y: 40.33 + 52 + 70, within: 0.01)
  }

  /// Bitwarden Authenticator's debug menu, whose header is 42 pt high.
  @Test func aButtonInAHeaderHasTheBodyFont() throws {
    func rowTop(font: Font?) throws -> CGFloat {
      let button = Button(action: {}, label: { Image(systemName: "arrow.clockwise") })
      let list = List {
        Section {
          row("row")
        } header: {
          if let font { button.font(font) } else { button }
        }
      }
      return try cell(.iOS18, typeSize: .medium) { list }.frame("row").minY
    }
    try expectClose(rowTop(font: nil), 42, within: 0.5)
    #expect(try rowTop(font: .footnote) < 39)
  }

  /// Home Assistant's privacy screen.
  @Test func aFootersLinesAreTight() throws {
    let list = List {
      Section(footer: Text("One\nTwo")) { row("first") }
      Section { row("second") }
    }
    try cell(.iOS18, typeSize: .medium) { list }.expect("second", y: 35 + 44 + 64, within: 0.34)
    try cell(.iOS26, typeSize: .medium) { list }.expect("second", y: 35 + 51 + 60, within: 0.34)
  }

  // MARK: Rows

  private func heightOfRow(_ system: OSVersion, typeSize: DynamicTypeSize = .large, _ content: some View) throws
    -> CGFloat
  {
    try cell(system, typeSize: typeSize) { List { content.listRowBackground(Box("row")) } }.frame("row").height
  }

  /// Skip Notes has rows of 44 around 24 to 36 pt of content, and RSSReader 11 pt of padding at the largest size.
  @Test func shortContentLeavesARowAtTheMinimumOnIOS18() throws {
    expectClose(try heightOfRow(.iOS18, Text("Notes").font(.title3)), 44)
    expectClose(try heightOfRow(.iOS18, Box("a", nil, 36)), 44)
    expectClose(try heightOfRow(.iOS18, TextEditor(text: .constant("Note"))), 44)
    expectClose(try heightOfRow(.iOS18, Box("a", nil, 41)), 63)
    expectClose(try heightOfRow(.iOS18, typeSize: .accessibility5, Box("a", nil, 224)), 246)
  }

  /// Skip Showcase, SpeziViews, Meshtastic and Shaker.
  @Test func onlySwitchesAndIconsTakeFromThePaddingOnIOS26() throws {
    expectClose(try heightOfRow(.iOS26, Text("Row")), 52)
    expectClose(try heightOfRow(.iOS26, typeSize: .medium, Text("Row")), 51)
    expectClose(try heightOfRow(.iOS26, Toggle("Row", isOn: .constant(true))), 52)
    expectClose(try heightOfRow(.iOS26, Label("Row", systemImage: "scope")), 52)
    expectClose(try heightOfRow(.iOS26, Button(action: {}, label: { Box("a", nil, 31) })), 61)
  }

  /// SpeziViews.
  @Test func aValueMovesBelowItsLabel() throws {
    let content = LabeledContent("Town", value: "Sunny")
    expectClose(try heightOfRow(.iOS18, typeSize: .accessibility3, content), 118.67, within: 0.7)
    expectClose(try heightOfRow(.iOS26, typeSize: .accessibility3, content), 130, within: 0.7)
  }

  /// Skip Notes, and Meshtastic, where an icon that is wider than its column leaves the title in line.
  @Test(arguments: [10, 30] as [CGFloat]) func titlesOfLabelsLineUp(iconWidth: CGFloat) throws {
    let list = List { Label(title: { Text("Row").named("title") }, icon: { Box("icon", iconWidth, 20) }) }
    let old = try cell(.iOS18) { list }
    try old.expect("title", x: 84)
    try old.expect("icon", x: 54 - iconWidth / 2)
    let new = try cell(.iOS26) { list }
    try new.expect("title", x: 72)
    try new.expect("icon", x: 44 - iconWidth / 2)
  }

  /// Home Assistant's location history.
  @Test func aListInAFormGivesItsRowsToTheForm() throws {
    let cell = try cell(.iOS18) {
      Form {
        Section {
          List {
            row("first")
            row("second")
          }
        }
      }
    }
    try cell.expect("first", x: 20, y: 35, width: 362, height: 44)
    try cell.expect("second", x: 20, y: 79, width: 362, height: 44)
  }

  @Test func aRowThatCannotBeDeletedStaysInLine() throws {
    let cell = try cell(.iOS18) {
      List { ForEach(0..<2) { Text("Row").named("row \($0)").deleteDisabled($0 == 1) }.onDelete { _ in } }
        .environment(\.editMode, .constant(.active))
    }
    #expect(try cell.frame("row 0").minX > 40)
    try cell.expect("row 1", x: cell.frame("row 0").minX)
  }

  // MARK: Separators

  /// Home Assistant's list picker.
  @Test func aSeparatorIsAPointThickAndKeepsTheMarginOnIOS26() throws {
    let picture = try picture(.iOS26) { List(0..<2) { _ in Text("Row") } }
    let top = (35 + 51) * 3
    for y in top..<top + 3 { picture.expect(369 * 3, y, [232, 232, 232]) }
    picture.expect(369 * 3, top - 1, [255, 255, 255])
    picture.expect(371 * 3, top, [255, 255, 255])
  }

  /// Shaker's settings, where the separator below a field and a button begins at the button.
  @Test func aSeparatorPassesOverTheWordsOfAField() throws {
    let picture = try picture(.iOS26) {
      List {
        HStack {
          TextField("Name", text: .constant(""))
          Button("Log in") {}
        }
        Text("Row")
      }
    }
    let y = (35 + 51) * 3 + 1
    picture.expect(100 * 3, y, [255, 255, 255])
    picture.expect(360 * 3, y, [232, 232, 232])
  }

  // MARK: Links

  /// Home Assistant's about screen has a link outside any stack. That one with no value is disabled is in Apple's
  /// documentation.
  @Test func aLinkThatLeadsNowhereIsDimmed() throws {
    func link(_ value: Int?) -> some View { NavigationLink(value: value) { Color.black.frame(height: 20) } }
    func expect(_ grey: Int, in view: some View, sourceLocation: SourceLocation = #_sourceLocation) throws {
      try picture(.iOS18) { view }.expect(150 * 3, 57 * 3, [grey, grey, grey], sourceLocation: sourceLocation)
    }
    try expect(127, in: List { link(1) })
    try expect(0, in: NavigationStack { List { link(1) } })
    try expect(127, in: NavigationStack { List { link(nil) } })
    try expect(0, in: List(selection: .constant(Set<Int>())) { link(1) })
  }
}
