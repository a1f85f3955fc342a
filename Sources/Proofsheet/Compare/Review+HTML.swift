import ProofsheetRender
import SwiftUI

extension Review {
  /// Of each preview. They are in the page itself, so that it is one file.
  private static let mostCellsShown = 6

  private static let style = """
    :root { color-scheme: light dark; --paper: light-dark(#f5f5f8, #141417); --card: light-dark(#fff, #202025);
      --rule: light-dark(#dcdce3, #3a3a42); --quiet: light-dark(#62626e, #a0a0ad); --harm: light-dark(#c4122f, #ff7085) }
    body { font: 15px/1.45 Inter, system-ui, sans-serif; background: var(--paper); max-width: 1360px; margin: 32px auto;
      padding: 0 16px; overflow-wrap: anywhere }
    h1 { font-size: 24px; margin-bottom: 4px } h2 { font-size: 17px } h3 { font-size: 14px; margin: 20px 0 8px }
    section { background: var(--card); border: 1px solid var(--rule); border-radius: 12px; padding: 4px 20px 20px; margin: 20px 0 }
    ul { padding-left: 20px; margin: 0 } li { margin: 4px 0 } pre { white-space: pre-wrap }
    small, figcaption, h1 + p { color: var(--quiet) } small, figcaption { font-size: 13px } .harm { color: var(--harm) }
    nav { position: sticky; top: 0; z-index: 1; padding: 10px 0; background: var(--paper) }
    nav label { margin-right: 20px; cursor: pointer; white-space: nowrap }
    .cell { display: flex; gap: 16px; align-items: start } figure { margin: 0; flex: 0 1 var(--width); min-width: 0 }
    img { display: block; width: 100%; outline: 1px solid var(--rule) } figcaption { margin-bottom: 4px }
    .cell input, .cell .marked { display: none }
    body:has(#marked:checked) .marked { display: block }
    body:has(#slider:checked) .pair { display: grid; gap: 8px; justify-content: start }
    body:has(#slider:checked) .pair figure { grid-area: 2 / 1; width: var(--width); max-width: 100%; align-self: stretch; background: var(--card) }
    body:has(#slider:checked) .pair .after { clip-path: inset(-1px -1px -1px var(--split, 50%)) }
    body:has(#slider:checked) .after figcaption { text-align: right }
    body:has(#slider:checked) .pair input { display: block; grid-area: 1 / 1; margin: 0 }
    """

  private static let switches = """
    <nav><label><input type="radio" name="view" id="marked" checked> With the difference</label>\
    <label><input type="radio" name="view"> Side by side</label>\
    <label><input type="radio" name="view" id="slider"> Slider</label></nav>
    """

  private static let slider = """
    <input type="range" aria-label="Where before ends and after begins" \
    oninput="this.parentNode.style.setProperty('--split', this.value + '%')">
    """

  package var html: String {
    let title = "Previews against \(Markup.escaped(base))"
    var parts = ["<h1>\(title)</h1><p>\(tally)</p>"]
    parts += problems.map { Self.section("Could not be drawn", "<pre>\(Markup.escaped($0))</pre>") }
    if !causes.isEmpty { parts.append(Self.section("What changed", Self.list(of: causes, withExtents: true))) }
    if changes.contains(where: { !$0.views.isEmpty }) { parts.append(Self.switches) }
    parts += changes.map(Self.section(of:))
    if !gaps.isEmpty {
      parts.append(
        Self.section("Gaps", "<ul>\(gaps.map { "<li>\(Markup.escaped($0.description))</li>" }.joined())</ul>"))
    }
    return """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>\(title)</title>
      <style>
      \(Self.style)
      </style>
      \(parts.joined(separator: "\n"))
      </html>

      """
  }

  private static func section(_ title: String, _ content: String) -> String {
    "<section><h2>\(Markup.escaped(title))</h2>\(content)</section>"
  }

  private static func list(of causes: [Cause], withExtents: Bool) -> String {
    let items = causes.map { cause in
      let extent = withExtents ? " <small>\(Markup.escaped(cause.extent()))</small>" : ""
      return "<li\(cause.rank == .harm ? " class=\"harm\"" : "")>\(Markup.escaped(cause.headline()))\(extent)</li>"
    }
    return "<ul>\(items.joined())</ul>"
  }

  private static func section(of change: PreviewChange) -> String {
    var content = list(of: Cause.all(in: change.showings), withExtents: false)
    content += change.views.prefix(mostCellsShown).map(row(of:)).joined()
    let hidden = change.views.count - mostCellsShown
    if hidden > 0 { content += "<p><small>Not shown: \(Spelling.count(hidden, "more cell")).</small></p>" }
    if change.views.isEmpty, let view = change.portrait.views.first {
      content += "<div class=\"cell\">\(figure(view.png, of: view, caption: view.name, kind: "only"))</div>"
    }
    return section(change.fate { "“\($0)”" }, content)
  }

  private static func row(of change: PreviewChange.ViewChange) -> String {
    var figures = [
      figure(change.old.png, of: change.old, caption: "Before", kind: "before"),
      figure(change.new.png, of: change.new, caption: "After", kind: "after"),
    ]
    if let marked = change.pixels?.markedCopy().png(scale: change.new.scale) {
      figures.append(figure(marked, of: change.new, caption: "Difference", kind: "marked"))
    }
    return "<h3>\(Markup.escaped(change.new.name))</h3><div class=\"cell pair\">\(slider)\(figures.joined())</div>"
  }

  private static func figure(_ png: Data, of view: Portrait.View, caption: String, kind: String) -> String {
    let label = Markup.escaped(caption)
    return "<figure class=\"\(kind)\" style=\"--width: \(view.record.size.width.label)px\">"
      + "<figcaption>\(label)</figcaption><img alt=\"\(label)\" src=\"data:image/png;base64,\(png.base64EncodedString())\">"
      + "</figure>"
  }
}
