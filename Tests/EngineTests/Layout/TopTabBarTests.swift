import Proofsheet
import Testing

/// iOS 26's numbers are from the view hierarchies in kaeawc/auto-mobile: the items' middle is 22 below the safe area's
/// edge, titles are 32 apart, and a bar with a large title ends 106 below that edge. iOS 18's row is its navigation
/// bar's, as in the Clock app in Apple's WWDC24 session 10147. The iPad's top margin is 24 here.
@MainActor struct TopTabBarTests {
  private func matrix(_ os: OSVersion, _ device: String = "ipad-mini") throws -> Matrix {
    var matrix = Matrix(devices: [try Device(device)], typeSizes: [.large])
    matrix.systems = [os]
    return matrix
  }

  private func screen(_ matrix: Matrix, _ content: some View) throws -> Cell {
    try layOut(Proof("test") { content }, matrix)
  }

  private func tabs(around page: some View) -> some View {
    TabView {
      page.tabItem { Label("One", systemImage: "house") }
      Text("Other").tabItem { Label("Two", systemImage: "star") }
    }
  }

  private var inlinePage: some View { NavigationStack { Box().navigationBarTitle("A", displayMode: .inline) } }

  private func frame(ofText text: String, in cell: Cell) throws -> CGRect {
    try #require(cell.views.first { $0.text == text }).frame
  }

  @Test(arguments: [(OSVersion.iOS18, 49.0, 74.0), (OSVersion.iOS26, 46.0, 78.0)])
  func theCapsuleTakesAnInlineTitlesPlace(os: OSVersion, middle: Double, end: Double) throws {
    try screen(matrix(os), tabs(around: Box())).expect("box", y: CGFloat(end), height: CGFloat(1113 - end))
    let cell = try screen(matrix(os), tabs(around: inlinePage))
    try cell.expect("box", y: CGFloat(end))
    #expect(cell.texts == ["One", "Two"])
    let first = try frame(ofText: "One", in: cell)
    let second = try frame(ofText: "Two", in: cell)
    #expect(abs(first.midY - CGFloat(middle)) < 0.6)
    #expect(abs(second.minX - first.maxX - 32) < 0.6)
    #expect(abs(first.union(second).midX - 372) < 0.6)
  }

  @Test func aLargeTitleStandsBelowTheCapsule() throws {
    let page = NavigationStack { Box().navigationTitle("A") }
    try screen(matrix(.iOS26), tabs(around: page)).expect("box", y: 24 + 106)
  }

  @Test func theSidebarsButtonLeadsTheTabs() throws {
    let plain = try screen(matrix(.iOS26), tabs(around: Box()))
    let adaptable = try screen(matrix(.iOS26), tabs(around: Box()).tabViewStyle(.sidebarAdaptable))
    let shift = try frame(ofText: "One", in: adaptable).minX - frame(ofText: "One", in: plain).minX
    #expect(abs(shift - 24) < 0.6)
  }

  @Test func aHiddenTabBarLeavesTheRowToTheTitle() throws {
    let cell = try screen(matrix(.iOS18), tabs(around: inlinePage.toolbar(.hidden, for: .tabBar)))
    #expect(cell.texts == ["A"])
    try cell.expect("box", y: 74)
  }

  @Test func atCompactWidthTheBarIsAtTheFoot() throws {
    let compact = tabs(around: Box()).environment(\.horizontalSizeClass, .compact)
    try screen(matrix(.iOS18), compact).expect("box", y: 24, height: 1040)
  }

  @Test func tabsThatDoNotFitAreAGap() throws {
    let found = try messages(matrix(.iOS18)) {
      TabView { ForEach(0..<12) { index in Box().tabItem { Text("Chapter \(index)") } } }
    }
    #expect(found.contains { $0.contains("tabs do not fit") })
  }
}
