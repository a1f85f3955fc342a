import Proofsheet
import ProofsheetRender
import Testing

/// The numbers are read from the screenshots and snapshots of the open-source apps that each test names. A test that
/// names none holds a rule whose figures are by eye.
@MainActor struct BarLookTests {
  private func screen(_ device: String, _ os: OSVersion, @ViewBuilder content: @escaping @MainActor () -> some View)
    throws -> Cell
  {
    var matrix = Matrix(devices: [try Device(device)], typeSizes: [.large])
    matrix.systems = [os]
    return try #require(Proof("test", content: content).cells(matrix).first)
  }

  private var inlinePage: some View { NavigationStack { Box().navigationBarTitle("A", displayMode: .inline) } }
  private var largePage: some View { NavigationStack { Box().navigationTitle("A") } }

  private func icon(_ name: String) -> some View { Button(action: {}, label: { Box(name, 20, 20) }) }

  private func tabs(_ titles: [String]) -> some View {
    TabView { ForEach(titles, id: \.self) { title in Box().tabItem { Text(title) } } }
  }

  private func frame(ofText text: String, in cell: Cell) throws -> CGRect {
    try #require(cell.views.first { $0.text == text }).frame
  }

  /// home-assistant/iOS, martinomamic/RSSReader and Tune-Out/Tune-Out.
  @Test func iOS18sBarBeginsAtTheStatusBar() throws {
    try screen("iphone-16", .iOS18) { inlinePage }.expect("box", y: 97.67, within: 0.01)
    try screen("iphone-17", .iOS18) { inlinePage }.expect("box", y: 100.33, within: 0.01)
    try screen("iphone-16-plus", .iOS18) { largePage }.expect("box", y: 149.67, within: 0.01)
  }

  @Test func aBarThatTouchesNoEdgeKeepsItsPlace() throws {
    let cell = try screen("iphone-16", .iOS18) {
      VStack(spacing: 0) {
        Box("banner", nil, 30)
        inlinePage
      }
    }
    try cell.expect("box", y: 59 + 30 + 44, within: 0.01)
  }

  /// jdpedrie/psmith and home-assistant/iOS.
  @Test func iOS26sBarBeginsAtTheSafeArea() throws {
    try screen("iphone-17", .iOS26) { inlinePage }.expect("box", y: 116, within: 0.01)
    try screen("iphone-17", .iOS26) { largePage }.expect("box", y: 168, within: 0.01)
  }

  /// jdpedrie/psmith: a circle of 44 at 16 from the edge, and a capsule of 100 for two symbols.
  @Test func symbolsStandInCirclesAndShareCapsules() throws {
    let cell = try screen("iphone-17", .iOS26) {
      NavigationStack {
        Box().toolbar {
          ToolbarItem(placement: .topBarLeading) { icon("alone") }
          ToolbarItem { icon("first") }
          ToolbarItem { icon("second") }
        }
      }
    }
    try cell.expect("alone", x: 28, y: 74, within: 0.01)
    try cell.expect("first", x: 298, within: 0.01)
    try cell.expect("second", x: 354, within: 0.01)
  }

  /// AN01KU/Money-Manager-iOS.
  @Test func textHasSixteenPointsOfGlassBesideIt() throws {
    let cell = try screen("iphone-17", .iOS26) {
      NavigationStack {
        Box().toolbar {
          ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
          ToolbarItem { icon("bare") }.sharedBackgroundVisibility(.hidden)
        }
      }
    }
    expectClose(try frame(ofText: "Cancel", in: cell).minX, 32, within: 0.34)
    try cell.expect("bare", x: 402 - 16 - 20, within: 0.01)
  }

  @Test func aToolbarSpacerPartsCapsules() throws {
    let cell = try screen("iphone-17", .iOS26) {
      NavigationStack {
        Box().toolbar {
          ToolbarItem { Button("One") {} }
          ToolbarItem { Button("Two") {} }
          ToolbarSpacer(.fixed)
          ToolbarItem { Button("Three") {} }
        }
      }
    }
    let frames = try ["One", "Two", "Three"].map { try frame(ofText: $0, in: cell) }
    expectClose(frames[1].minX - frames[0].maxX, 32, within: 0.5)
    expectClose(frames[2].minX - frames[1].maxX, 32 + 12, within: 0.5)
  }

  /// skiptools/skipapp-showcase: 274 by 62 at (73, 829), with a selection of 94.
  @Test func threeTabsFloatInTheMiddle() throws {
    let cell = try screen("iphone-air", .iOS26) { tabs(["A", "B", "C"]) }
    try cell.expect("box", y: 68, height: 829 - 68, within: 0.01)
    expectClose(try frame(ofText: "A", in: cell).midX, 124, within: 0.34)
    expectClose(try frame(ofText: "C", in: cell).midX, 296, within: 0.34)
  }

  /// AN01KU/Money-Manager-iOS: 360 wide, with a selection of 103.5.
  @Test func aLongLabelWidensTheSelection() throws {
    let cell = try screen("iphone-17", .iOS26) { tabs(["Overview", "Transactions", "Groups", "Settings"]) }
    expectClose(try frame(ofText: "Overview", in: cell).midX, 25 + 103.5 / 2, within: 2)
  }

  @Test func crowdedTabsKeepApart() throws {
    let titles = ["Home", "Favorites", "Notifications", "Messages", "Settings"]
    let cell = try screen("iphone-17", .iOS26) { tabs(titles).frame(width: 320) }
    let frames = try titles.map { try frame(ofText: $0, in: cell) }
    #expect(zip(frames, frames.dropFirst()).allSatisfy { $0.maxX < $1.minX })
  }

  /// skiptools/skipapp-showcase.
  @Test func inATabViewTheFieldIsUnderTheTitle() throws {
    let cell = try screen("iphone-air", .iOS26) { TabView { largePage.searchable(text: .constant("")) } }
    try cell.expect("box", y: 219 + 15, within: 0.01)
  }

  @Test func elsewhereOnAPhoneTheFieldIsAtTheFoot() throws {
    func fieldIsAtFoot(_ device: String, _ os: OSVersion, _ placement: SearchFieldPlacement = .automatic) throws -> Bool
    {
      let cell = try screen(device, os) { largePage.searchable(text: .constant(""), placement: placement) }
      return try frame(ofText: "Search", in: cell).minY > cell.frame("box").maxY
    }
    #expect(try fieldIsAtFoot("iphone-17", .iOS26))
    #expect(try !fieldIsAtFoot("iphone-17", .iOS26, .navigationBarDrawer))
    #expect(try !fieldIsAtFoot("iphone-17", .iOS18))
    #expect(try !fieldIsAtFoot("ipad-mini", .iOS26))
  }

  @Test(arguments: [0, 1]) func onlyTheSearchTabGetsATabViewsField(selection: Int) throws {
    let cell = try screen("iphone-17", .iOS26) {
      TabView(selection: .constant(selection)) {
        Tab("Home", systemImage: "house", value: 0) { largePage }
        Tab(value: 1, role: .search) { largePage }
      }
      .searchable(text: .constant(""), prompt: "Find")
    }
    #expect(cell.texts == (selection == 0 ? ["A", "Home"] : ["A", "Find"]))
  }

  @Test func onlyIOS26HasSubtitles() throws {
    let page = NavigationStack { Box().navigationTitle("A").navigationSubtitle("B") }
    #expect(try screen("iphone-17", .iOS26) { page }.texts == ["A", "B"])
    #expect(try screen("iphone-17", .iOS18) { page }.texts == ["A"])
  }

  /// skiptools/skipapp-showcase: a fifth of black is left at the screen's foot.
  @Test func contentFadesIntoItsGroundBeneathAFloatingBar() throws {
    var matrix = Matrix(typeSizes: [.large], scale: 1)
    matrix.systems = [.iOS26]
    let proof = Proof("test", layout: .fixed(width: 400, height: 400)) {
      TabView { ScrollView { Color.black.frame(height: 900) }.background(Color.pureRed).tabItem { Text("A") } }
    }
    let cell = try #require(proof.cells(matrix).first)
    let picture = try #require(Bitmap(png: cell.png()))
    picture.expect(4, 280, [0, 0, 0])
    picture.expect(4, 396, [204, 0, 0], within: 2)
  }
}
