import SwiftUI

/// The one page of `--format html`, which holds every preview's layouts and needs no other file.
enum ExplorerPage {
  private static let stepBudget = 40_000

  /// One preview's share of the page. It has both appearances, unless the matrix asks for more than the light one.
  @MainActor static func json(of proof: Proof, in matrix: Matrix) throws -> String {
    let appearances = matrix.appearances == [.light] ? [.light, .dark] : matrix.appearances.uniqued()
    let editions = matrix.editions
    let explored = try editions.map { edition in
      let exploration = try Exploration(of: proof, in: edition, stepBudget: stepBudget / editions.count)
      let shown = try appearances.map { JSON.object(["name": "\"\($0)\"", "explorer": try exploration.json(in: $0)]) }
      return JSON.object(["label": exploration.label.json, "appearances": JSON.array(shown)])
    }
    return JSON.object([
      "name": JSON.scriptString(proof.name),
      "place": JSON.scriptString(proof.source?.shortDescription ?? ""),
      "gaps": JSON.array(proof.gaps.all.map { JSON.scriptStrings([$0.place ?? "", $0.message]) }),
      "editions": JSON.array(explored),
    ])
  }

  static func html(title: String, previews: [String], reloader: Reloader?) -> String {
    let scripts = ["const previews = \(JSON.array(previews));", SinglePageScript.source, reloader?.script]
    return WebPage.html(title: title, body: body, scripts: scripts.compactMap(\.self))
  }

  private static let body = """
    <header class="bar">
      <label class="field">Preview <select id="preview"></select></label>
      <div id="settings"></div>
    </header>
    <main>
    \(WebPage.heading)
    \(WebPage.explorer)
    </main>
    """
}
