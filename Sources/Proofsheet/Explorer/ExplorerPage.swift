import ProofsheetRender
import ProofsheetSupport

/// The page around the explorations. It needs no server and no network.
enum ExplorerPage {
  /// With a `stampFile`, the page loads that script again and again, which works from a file where `fetch` does not.
  static func html(title: String, previews: [String], stamp: String, stampFile: String?) -> String {
    """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>\(Markup.escaped(title))</title>
    <style>
    \(style)
    </style>
    <header>
      <h1 id="name"></h1>
      <div class="controls">
        <label>Preview <select id="preview"></select></label>
        <label>Type size <select id="typeSize"></select></label>
        <label>Appearance <select id="appearance"></select></label>
        <label>Variant <select id="variant"></select></label>
        <label><input type="checkbox" id="guides" checked> Faults</label>
        <label><input type="checkbox" id="outlines"> Outlines</label>
      </div>
      <div id="scale">
        <div id="marks"></div>
        <input type="range" id="width" step="any" aria-label="Width">
      </div>
      <p id="caption" aria-live="polite"></p>
    </header>
    <main>
      <div id="stage" tabindex="0" role="group" aria-label="The view. The arrow keys step through its frames.">
        <div id="picture"></div><svg id="overlay" aria-hidden="true"></svg>
      </div>
      <p id="inspected" aria-live="polite"></p>
      <section id="gapSection"><h2>Gaps</h2><ul id="gaps"></ul></section>
      <h2>Findings</h2>
      <ul id="findings"></ul>
    </main>
    <script>
    const previews = \(JSON.array(previews));
    const stamp = "\(stamp)", stampFile = \(stampFile.map(JSON.scriptString) ?? "null");
    \(ExplorerScript.source)
    </script>
    </html>

    """
  }

  private static let style = """
    :root { --paper: #f5f5f8; --ink: #17171c; --quiet: #62626d; --rule: #d5d5dd; --guide: #b81fd0; --card: #fff; --error: #d70015; --warning: #a85a00 }
    .dark { --paper: #1b1b1f; --ink: #f2f2f5; --quiet: #a0a0ab; --rule: #3f3f48; --guide: #e36cf5; --card: #2a2a30; --error: #ff6961; --warning: #ffb340; color-scheme: dark }
    * { box-sizing: border-box } [hidden] { display: none !important }
    html { background: var(--paper); color: var(--ink); font: 14px/1.45 Inter, system-ui, sans-serif }
    body { margin: 0 auto; padding: 24px clamp(12px, 3vw, 36px); max-width: 1440px }
    h1 { font-size: 26px; letter-spacing: -.02em; margin: 0 0 12px; overflow-wrap: anywhere } h2 { font-size: 15px; margin: 20px 0 8px }
    .controls { display: flex; flex-wrap: wrap; gap: 8px 20px; align-items: center; color: var(--quiet) }
    select, button { font: inherit; color: var(--ink); background: var(--card); border: 1px solid var(--rule); border-radius: 7px; padding: 4px 8px; max-width: 100% }
    :focus-visible { outline: 2px solid #0a7aff; outline-offset: 2px }
    #scale { margin: 16px 0 6px; max-width: 900px } #marks { position: relative; height: 24px; margin: 0 9px }
    #marks span { position: absolute; bottom: -8px; height: 16px; border-left: 2px solid var(--guide); margin-left: -1px }
    #marks b { position: absolute; bottom: 9px; transform: translateX(-50%); white-space: nowrap; font-size: 11px; color: var(--guide) }
    #width { appearance: none; display: block; position: relative; width: 100%; height: 20px; margin: 0; background: var(--track) center / calc(100% - 18px) 8px no-repeat }
    #width::-webkit-slider-thumb { appearance: none; width: 18px; height: 18px; border-radius: 9px; background: #fff; border: 1px solid #888; box-shadow: 0 1px 3px #0004 }
    #width::-moz-range-thumb { width: 16px; height: 16px; border-radius: 9px; background: #fff; border: 1px solid #888 }
    #caption, #inspected { color: var(--quiet); min-height: 22px; margin: 8px 0 12px; font-variant-numeric: tabular-nums }
    #caption b { color: var(--ink) } #caption i { font-style: normal; font-weight: 600; color: var(--ink); background: var(--rule); border-radius: 10px; padding: 2px 9px; margin: 0 6px 0 12px }
    #stage { position: relative; max-width: 100%; border-radius: 10px; overflow: hidden; box-shadow: 0 0 0 1px var(--rule) }
    #picture svg { display: block; width: 100%; height: auto }
    #overlay { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; fill: none }
    .outline { stroke: #0a7aff; stroke-width: .5 }
    .chosen { stroke: #0a7aff; fill: #0a7aff26 } rect.error { stroke: var(--error); stroke-width: 1.5 } rect.warning { stroke: var(--warning); stroke-width: 1.5 }
    ul { list-style: none; padding: 0; margin: 0; display: grid; gap: 6px; max-width: 900px; color: var(--quiet) }
    li button { width: 100%; text-align: left; cursor: pointer; padding: 8px 12px } li small { display: block; color: var(--quiet) }
    b.error { color: var(--error) } b.warning { color: var(--warning) }
    """
}
