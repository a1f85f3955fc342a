import ProofsheetRender

/// What the gallery and the single page share: the document, and the explorer in it. Neither needs a server.
enum WebPage {
  static func html(title: String, head: String = "", styles: [String] = [], body: String, scripts: [String]) -> String {
    let allStyles = [PageStyle.source, ExplorerStyle.source] + styles
    let sharedScripts = [
      PageScript.source, SettingsScript.source, MapScript.source, GaugeScript.source, StageScript.source,
      ExplorerScript.source,
    ]
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>\(Markup.escaped(title))</title>
      \(head)
      <style>
      \(allStyles.joined(separator: "\n"))
      </style>
      \(body)
      <script>
      "use strict";
      \((sharedScripts + scripts).joined(separator: "\n\n"))
      </script>
      </html>

      """
  }

  static let heading = """
    <div class="heading"><h1 id="name" tabindex="-1"></h1><code id="place"></code></div>
    <p id="sentence" class="sentence"></p>
    """

  static let explorer = """
    <div id="explorer">
      <section id="chooser" aria-label="Width and type size">
        <div id="map" tabindex="0" role="application" aria-label="Map of arrangements"
          aria-describedby="mapHelp"></div>
        <p id="mapHelp" class="note"></p>
        <ul id="legend" aria-label="Arrangements"></ul>
        <div class="fields">
          <label class="field"><span>Type size</span> <select id="typeSize"></select></label>
          <label class="field" id="widthField"><span>Width</span> <input type="range" id="width" min="0"></label>
          <label class="field"><input type="checkbox" id="outlines"> Outlines</label>
        </div>
      </section>
      <section id="layout" aria-label="The layout">
        <div id="cell">
          <p id="caption" role="status"></p>
          <div id="holder">
            <div id="margin" aria-hidden="true"></div>
            <div id="stage" role="img">
              <div id="picture"></div><svg id="overlay" aria-hidden="true"></svg>
            </div>
          </div>
          <div id="under">
            <div id="gauge"></div>
            <ul id="faults" aria-label="Faults in this layout"></ul>
            <p id="inspected" class="note" role="status"></p>
          </div>
        </div>
      </section>
      <div id="notes">
        <section aria-labelledby="findingsTitle">
          <h2 id="findingsTitle">Findings</h2>
          <ul id="findings"></ul>
          <p class="note">Findings come from sampled widths. <code>proofsheet check</code> tries them all.</p>
        </section>
        <section id="gapSection" aria-labelledby="gapsTitle">
          <h2 id="gapsTitle">Gaps</h2>
          <ul id="gaps"></ul>
          <p class="note">In these ways the pictures are known to differ from the app.</p>
        </section>
      </div>
    </div>
    """
}
