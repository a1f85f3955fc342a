import AdaptiveStacks
import Foundation
import ProofsheetTesting
import Testing

@testable import Proofsheet

@Suite(.enabled(if: Browser.isWanted), .timeLimit(.minutes(5)))
@MainActor struct ExplorerTests {
  private func use(_ proof: Proof, in matrix: Matrix = Matrix(), by script: String) async throws -> [String] {
    let folder = try Scratch()
    let paths = try proof.render(matrix, options: RenderOptions(formats: [.html]), to: folder.path)
    let name = try #require(folder.names().first)
    #expect(paths == [folder[name]] && folder.names() == [name])
    let opening = ##"await until(() => element("#picture svg"));"##
    return try await Browser.run(opening + script, in: name, of: folder)
  }

  /// A row needs 370 pt.
  private let switching = Proof("</script>Card") {
    ViewThatFits(in: .horizontal) {
      HStack(spacing: 0) {
        box("a", 185)
        box("b", 185)
      }
      VStack(spacing: 0) { Pair() }
    }
  }

  @Test func aClickOnTheMapShowsThatLayoutAndItsGauge() async throws {
    let script = #"""
      const note = () => see(texts("#caption"), "|", texts("#gauge"), "|", element("#picture svg").getAttribute("viewBox"));
      function click(width, row) {
        const { left, top } = element("#map svg").getBoundingClientRect(), { map } = explorer;
        const place = { clientX: left + map.x(width), clientY: top + map.y(row + 0.5) };
        element("#map").dispatchEvent(new PointerEvent("click", place));
        note();
      }
      see(texts("h1"), "|", texts("#map .size"), "|", texts("#map .step"), "|", texts("#map .name"));
      note();
      click(320, 9);
      click(372, 0);
      press(element("#map"), "ArrowLeft");
      note();
      press(element("#map"), "ArrowDown");
      press(element("#map"), "End");
      see(texts("#caption b"), location.hash);
      """#
    #expect(
      try await use(switching, by: script) == [
        "</script>Card | XS, S, M, Large, XL, XXL, XXXL, AX1, AX2, AX3, AX4, AX5 | 370 | column, row",
        "402 pt Large · iPhone 17 · compact row | row from 370 · 32 pt to spare | 0 0 402 20",
        "320 pt AX3 · Split View ⅓ · compact column | row from 370 · 50 pt short | 0 0 320 40",
        "370 pt XS · compact row | row from 370 · none to spare | 0 0 370 20",
        "369 pt XS · compact column | row from 370 · 1 pt short | 0 0 369 40",
        "1366 pt #typeSize=small&width=1366",
      ])
  }

  @Test func nothingIsDrawnOnTheCellUntilOutlinesAreOn() async throws {
    let script = #"""
      const area = element("#stage").getBoundingClientRect(), overlay = element("#overlay");
      const point = () => element("#stage").dispatchEvent(
        new PointerEvent("pointermove", { clientX: area.left + 100, clientY: area.top + 5 }));
      point();
      see(overlay.children.length);
      element("#outlines").click();
      point();
      see(overlay.querySelectorAll(".chosen").length, texts("#inspected").split(": ").at(-1));
      element("input[value=dark]").click();
      await until(() => element("#picture use[fill='#000000']"));
      see(document.documentElement.className, element("#outlines").checked);
      """#
    let seen = try await use(switching, in: Matrix(typeSizes: [.large]), by: script)
    #expect(seen == ["0", "1 185 × 20 at 16, 0", "dark true"])
  }

  @Test func aFindingIsHatchedAndLeadsToItsLayout() async throws {
    let proof = Proof("Cut") {
      HStack(spacing: 0) {
        Text(verbatim: "<b>Paris</b> to Oslo").lineLimit(1)
        box("a", 120)
      }
    }
    let script = #"""
      see(document.querySelectorAll("#map .hatch").length > 0, texts("#findings b"), "|", texts("#faults"));
      element("#findings button").click();
      see(texts("#faults"), element("#margin").children.length, element("#overlay").children.length);
      """#
    let message = "“<b>Paris</b> to Oslo” is cut at its limit of 1 line"
    #expect(try await use(proof, by: script) == ["true \(message) | ", "\(message) 1 0"])
  }

  @Test func aFindingHasTheWordsOfTheSheet() async throws {
    let proof = Proof("Cut") { Text(verbatim: "From Paris to Oslo by night").lineLimit(1) }
    let study = try Surveyor(Studio(proof, Matrix())).study(findingFaults: true)
    let fault = try #require(study.maps[0].faults.first)
    let script = ##"see(texts("#findings b")); see(texts("#findings small").split(" · ")[0]);"##
    #expect(try await use(proof, by: script) == [fault.message, fault.placeWords(within: study.widths)])
  }

  @Test func aShortScreenIsAsTallAsAPhoneAndALongOneIsWhole() async throws {
    func list(rows: Int) -> Proof { Proof("List") { List(0..<rows, id: \.self) { Text(verbatim: "\($0)") } } }
    let script = #"see(Math.sign(stage.frame.size[1] - 874));"#
    #expect(try await use(list(rows: 2), in: Matrix(typeSizes: [.large]), by: script) == ["0"])
    #expect(try await use(list(rows: 24), in: Matrix(typeSizes: [.large]), by: script) == ["1"])
  }

  @Test func aWatchedPageReloadsAtANewStampAndKeepsItsPlace() async throws {
    let scratch = try Scratch()
    let folder = try OutputFolder(scratch.path)
    let options = RenderOptions(formats: [.html])
    let rendering: Rendering = try switching.render(Matrix(typeSizes: [.large]), options: options, to: folder)
    _ = try Rendering.writeDocuments(of: [rendering], stem: "Card", to: folder, watchesForChanges: true)
    try Reloader(stem: "Card", content: "newer").announce(in: folder)
    // The script runs again after the reload, and only then comes to its end.
    let script = #"""
      if (!location.hash) {
        address.set({ width: 744 });
        await new Promise(() => {});
      }
      await until(() => element("#picture svg"));
      see(performance.getEntriesByType("navigation")[0].type, texts("#caption b"));
      """#
    #expect(try await Browser.run(script, in: "Card.html", of: scratch) == ["reload 744 pt"])
  }

  @Test func aPreviewOfAFixedSizeHasNoMap() async throws {
    let proof = Proof("Fixed", layout: .fixed(width: 200, height: 80)) { box("a") }
    let script = ##"see(element("#map").hidden, element("#typeSize").length, texts("#caption"));"##
    #expect(try await use(proof, by: script) == ["true 12 200 × 80 pt Large"])
  }
}
