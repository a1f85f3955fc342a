import AdaptiveStacks
import Foundation
import ProofsheetTesting
import Testing

private enum Browser {
  /// Nil if it is not on the `PATH`.
  static var path: String? {
    let folders = ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":")
    return folders.map { "\($0)/chromium" }.first(where: FileManager.default.isExecutableFile)
  }

  /// In CI a missing browser is a failure, since a skipped test would go unnoticed.
  static var isRequired: Bool { ProcessInfo.processInfo.environment["CI"] == "true" }
}

@MainActor struct ExplorerTests {
  /// Uses the page and logs what it then shows. The page's handlers start `show` without waiting for it.
  private let script = #"""
    <script>(async () => {
      const seen = [], note = async read => { await show(); seen.push(read()); };
      const press = (id, key) => $(id).dispatchEvent(new KeyboardEvent("keydown", { key }));
      const width = () => $("caption").firstChild.textContent + " " + $("caption").querySelector("i").textContent;
      $("width").value = 340;
      $("width").dispatchEvent(new Event("input"));
      await note(width);
      press("width", "ArrowLeft");
      await note(width);
      const area = $("stage").getBoundingClientRect();
      $("stage").dispatchEvent(new PointerEvent("pointermove", { clientX: area.left + area.width / 2, clientY: area.top + 5 }));
      seen.push($("inspected").textContent.split(": ").at(-1));
      $("appearance").value = "dark";
      $("appearance").dispatchEvent(new Event("change"));
      await note(() => document.documentElement.className);
      document.body.style.width = "280px";
      drawScale();
      seen.push(document.body.scrollWidth, $("name").textContent);
      console.log("SEEN " + seen.join("|") + " END");
    })().catch(error => console.log("SEEN " + error + " END"))</script>
    """#

  @Test(.enabled(if: Browser.path != nil || Browser.isRequired), .timeLimit(.minutes(5)))
  func thePageWorksInABrowser() async throws {
    let chromium = try #require(Browser.path, "Chromium is missing. Run: scripts/install-packages chromium")
    let folder = try Scratch()
    try Proof("</script>Card") { AnyLayoutAdaptiveSwitch { Pair() } }.render(
      Matrix(widths: [320, 360], typeSizes: [.large], appearances: [.light, .dark]),
      options: RenderOptions(formats: [.html]), to: folder.path)
    let page = try folder.write(try folder.text("script-Card.html") + script, to: "driven.html")
    // Without a job such as a screenshot the browser stays open, so a slow machine cannot cut the script short.
    let browser = try Program(
      [
        "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--enable-logging=stderr",
        "--user-data-dir=" + folder["profile"], "file://" + page,
      ],
      executable: chromium)
    defer { browser.process.terminate() }
    while browser.process.isRunning, !browser.errors.contains(" END") { try await Task.sleep(for: .milliseconds(50)) }
    let seen = try #require(browser.errors.firstMatch(of: /SEEN (.*) END/), "\(browser.errors)").1
    #expect(seen == "340 pt row|339 pt column|60 × 20 at 139.5, 0|dark|280|</script>Card")
  }
}
