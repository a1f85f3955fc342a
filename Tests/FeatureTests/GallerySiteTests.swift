import Foundation
import Testing

/// The site that `gallery` writes, as a browser shows it.
@Suite(.enabled(if: Browser.isWanted), .timeLimit(.minutes(10)))
struct GallerySiteTests {
  private let markup = "</script><img src=x onerror=window.ran=1>"
  private let oddFile = "<img src=x onerror=window.ran=1> #?%.swift"

  private func use(by script: String) async throws -> [String] {
    let folder = try Scratch()
    try FileManager.default.createDirectory(atPath: folder["App/.git"], withIntermediateDirectories: true)
    let odd = """
      import SwiftUI
      #Preview("\(markup)") {
        Text(verbatim: "\(markup)").lineLimit(1).frame(width: 60)
        Image("\(markup)")
      }
      #Preview("Crash") { Text(verbatim: { fatalError("\(markup)") }()) }
      """
    try folder.write(odd, to: "App/" + oddFile)
    try folder.write(
      "import SwiftUI\n#Preview(\"Café\") { Toggle(\"On\", isOn: .constant(true)) }", to: "App/Cafe.swift")
    let run = try await Program.run(
      ["gallery", folder["App"], "--type-sizes", "large", "--title", markup, "--out", folder["site"]])
    #expect(run.status == 3, "\(run.errors)")
    #expect(try !folder.text("site/index.html").contains(folder.path))
    let tools = #"""
      const isReady = () => element("#explorer.ready"), card = name =>
        [...document.querySelectorAll(".card")].find(link => link.querySelector("b").textContent == name);
      """#
    return try await Browser.run(tools + script, in: "site/index.html", of: folder)
  }

  @Test func markupInNamesFilesAndTextsStaysText() async throws {
    let script = #"""
      see(texts("#title"), "|", texts("h3"), "|", texts(".card > b"));
      element(".card").click();
      await until(isReady);
      see(texts("#name"), "|", texts("#place"));
      see(texts("#findings b").includes("</script><img"), texts("#gaps li").includes("</script><img"));
      await element("#sheets img").decode();
      element("#next").click();
      await until(() => !element("#failure").hidden);
      see(texts("#failure").endsWith(texts("#title")), element("#drawn").hidden);
      see(window.ran ?? "never ran", document.querySelectorAll("img[src=x]").length);
      """#
    #expect(
      try await use(by: script) == [
        "\(markup) | \(oddFile), Cafe.swift | \(markup), Crash, Café", "\(markup) | \(oddFile):2", "true true",
        "true true", "never ran 0",
      ])
  }

  @Test func itSearchesSwitchesAndLoadsOnlyWhatIsShown() async throws {
    let script = #"""
      const search = words => {
        element("#search").value = words;
        element("#search").dispatchEvent(new Event("input"));
        see(texts("#tally"), texts(".card > b"));
      };
      see(texts("#tally"), texts(".segments span"), detail.deliveries.size, element(".card img").loading);
      search("nothing");
      search("CAFE swift");
      press(element("#search"), "Enter");
      document.activeElement.click();
      await until(isReady);
      see(document.activeElement.id, detail.deliveries.size);
      const pictures = new Set([element("#picture").innerHTML]), sheets = new Set([element("#sheets img").src]);
      for (const value of ["26", "dark", "18"]) {
        element(`input[value="${value}"]`).click();
        await until(() => !pictures.has(element("#picture").innerHTML));
        pictures.add(element("#picture").innerHTML);
        sheets.add(element("#sheets img").src);
      }
      see(sheets.size, detail.deliveries.size, location.hash);
      press(document.body, "Escape");
      await until(() => element("#detail").hidden);
      see(document.activeElement == card("Café"));
      const isNamed = control => control.labels?.length || control.ariaLabel || control.textContent.trim();
      see([...document.querySelectorAll("input, select, button, .card, #map")].every(isNamed));
      """#
    #expect(
      try await use(by: script) == [
        "3 previews in 2 files. 1 has faults at some size. 1 could not be drawn. iOS 18, iOS 26, Light, Dark 0 lazy",
        "No preview matches “nothing”. ", "1 of 3 previews. Café", "name 1",
        "4 4 #search=CAFE+swift&preview=Caf%C3%A9&system=18&appearance=dark", "true", "true",
      ])
  }
}
