import Proofsheet
import Testing

/// Apple's documentation of the modifier: the size is that of the nearest container, less its safe area's insets. A
/// container is the window, a scroll view, a list, a navigation stack, a column of a split view, or a tab.
@MainActor struct ContainerRelativeFrameTests {
  private var page: some View { Box("page", nil, 10).containerRelativeFrame(.horizontal).named("frame") }

  @Test func withoutAContainerItIsTheWindow() throws {
    try layOut(400, 100) { page.frame(width: 200) }.expect("frame", width: 400)
  }

  @Test func itFollowsTheNearestScrollView() throws {
    let cell = try layOut(400, 100) {
      ScrollView { ScrollView(.horizontal) { page }.frame(width: 200) }.frame(width: 300)
    }
    try cell.expect("frame", width: 200)
  }

  @Test func aListAPageAndATabAreContainers() throws {
    try layOut(400, 300) { List { page }.frame(width: 250) }.expect("frame", width: 250)
    try layOut(400, 300) { NavigationStack { page }.frame(width: 250) }.expect("frame", width: 250)
    try layOut(400, 300) { TabView { page }.frame(width: 250) }.expect("frame", width: 250)
  }

  @Test func aPagesBarIsNoPartOfIt() throws {
    let cell = try layOut(400, 300) {
      NavigationStack { Box("tall").containerRelativeFrame(.vertical).navigationTitle("A") }
    }
    let frame = try cell.frame("tall")
    #expect(frame.minY > 0)
    expectClose(frame.maxY, 300)
  }

  @Test func marginsAreNoPartOfTheContainer() throws {
    let scroll = ScrollView(.horizontal) { page }
    try layOut(400, 100) { scroll.contentMargins(20) }.expect("frame", width: 360)
    try layOut(400, 100) { scroll.safeAreaPadding(.horizontal, 30) }.expect("frame", width: 340)
  }

  @Test func aShareOfAScrollViewThatHugsItsContentSettles() throws {
    let half = Box("half", nil, 10).containerRelativeFrame(.horizontal, count: 2)
    try layOut(400, 100) { ScrollView { half }.frame(width: 300) }.expect("half", width: 150)
  }

  @Test func aScrollViewThatIsOfferedNoLengthPassesOnTheOuterOne() throws {
    let tall = Box("tall", 10).containerRelativeFrame(.vertical)
    let cell = try layOut(400, 300) { ScrollView { ScrollView(.horizontal) { tall } }.frame(height: 120) }
    try cell.expect("tall", height: 120)
  }

  @Test func aRightGuessCostsNoSecondPass() throws {
    struct Counted: View {
      let log: Log

      var body: some View {
        let _ = log.add("body")
        Box().containerRelativeFrame(.horizontal)
      }
    }
    let log = Log()
    _ = try layOut(400, 100) { ScrollView(.horizontal) { Counted(log: log) } }
    #expect(log.entries.count == 1)
  }
}
