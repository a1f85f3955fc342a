import Proofsheet
import Testing
import TipKit
import WidgetKit

@MainActor struct WidgetAndTipTests {
  /// The sizes are those of Apple's Human Interface Guidelines, and the margin is 16.
  @Test(arguments: [
    (393, WidgetFamily.systemSmall, 158, 158), (430, .systemMedium, 364, 170), (393, .systemLarge, 338, 354),
  ])
  func aFamilyHasItsSizeAndMargins(screen: Int, family: WidgetFamily, width: Int, height: Int) throws {
    let cell = try layOut(CGFloat(screen), 800) {
      GeometryReader { _ in Box("content").containerBackground(for: .widget) { Box("ground") } }
        .previewContext(WidgetPreviewContext(family: family))
    }
    try cell.expect("ground", width: CGFloat(width), height: CGFloat(height))
    try cell.expect("content", width: CGFloat(width - 32), height: CGFloat(height - 32))
  }

  private struct Swipe: Tip {
    var title: Text { Text("Swipe") }
  }

  @Test func aTipShowsOnceTipsAreConfigured() throws {
    #expect(try layOut(300, 200) { TipView(Swipe()) }.texts == [])
    #expect(try layOut(300, 200) { VStack { TipView(Swipe()) }.task { try? Tips.configure() } }.texts == ["Swipe"])
    let gaps = try messages { Text("A").popoverTip(Swipe()).onAppear { Tips.showAllTipsForTesting() } }
    #expect(gaps == ["A tip in a popover is not drawn."])
  }
}
