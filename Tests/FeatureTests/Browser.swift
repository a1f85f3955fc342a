import Foundation
import Testing

/// Runs a script in a page that Chromium opens from its file.
enum Browser {
  /// Nil if it is not on the `PATH`.
  private static var path: String? {
    let folders = ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":")
    return folders.map { "\($0)/chromium" }.first(where: FileManager.default.isExecutableFile)
  }

  /// In CI a missing browser is a failure, since a skipped test would go unnoticed.
  static var isWanted: Bool { path != nil || ProcessInfo.processInfo.environment["CI"] == "true" }

  /// What a script has besides the page's own names. An error anywhere in the page is noted too.
  private static let tools = """
    const seen = [], see = (...values) => seen.push(values.join(" "));
    addEventListener("error", event => see("error:", event.message));
    addEventListener("unhandledrejection", event => see("error:", event.reason));
    const element = selector => document.querySelector(selector);
    const texts = selector => [...document.querySelectorAll(selector)].map(found => found.textContent).join(", ");
    const press = (target, key) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    async function until(holds) {
      for (let tries = 0; !holds(); tries++) {
        if (tries > 3000) throw new Error(`never: ${holds}`);
        await new Promise(resolve => setTimeout(resolve, 20));
      }
    }
    """

  /// A line for each call of `see`. The copy of the page that has the script lies beside it, at `page`'s depth.
  static func run(_ script: String, in page: String, of folder: Scratch) async throws -> [String] {
    let chromium = try #require(path, "Chromium is missing. Run: scripts/install-packages chromium")
    let driver = """
      <script>(async () => {
        \(tools)
        try { \(script.replacing("</script", with: "<\\/script")) } catch (error) { see("error:", error); }
        console.log(`SEEN ${encodeURIComponent(seen.join("\\n"))} END`);
      })()</script>
      """
    let driven = try folder.write(try folder.text(page) + driver, to: page + ".driven.html")
    // Without a job such as a screenshot the browser stays open, so a slow machine cannot cut the script short.
    let browser = try Program(
      [
        "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--enable-logging=stderr",
        "--window-size=1440,1000", "--user-data-dir=" + folder["profile"], "file://" + driven,
      ],
      executable: chromium)
    defer { browser.process.terminate() }
    // A script that does not parse never comes to its end.
    while browser.process.isRunning, !browser.errors.contains(/\sEND|Uncaught SyntaxError/) {
      try await Task.sleep(for: .milliseconds(50))
    }
    let seen = try #require(browser.errors.firstMatch(of: /SEEN (.*) END/), "\(browser.errors)").1
    return try #require(seen.removingPercentEncoding).components(separatedBy: "\n")
  }
}
