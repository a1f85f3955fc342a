import SwiftUI

/// A gallery's index: the list of its previews, and the scripts that show them. Pictures and layouts are other files.
package struct GalleryPage {
  /// Tells this page from one that someone else put in the folder.
  static let mark = #"<meta name="generator" content="proofsheet gallery">"#

  private let title: String
  private let entries: [GalleryEntry]
  private let ids: [String]
  private let modules: [String: String]

  /// `ids` has a word for each entry's address, and `modules` the module of each file that is in one.
  package init(title: String, entries: [GalleryEntry], ids: [String], modules: [String: String]) {
    self.title = title
    self.entries = entries
    self.ids = ids
    self.modules = modules
  }

  /// All that it may load.
  var files: [String] { entries.flatMap(\.editions).flatMap(\.files) }

  func html(reloader: Reloader? = nil) -> String {
    let folder = privateFolder
    let previews = zip(entries, ids).sorted { $0.0.source < $1.0.source }.map { entry, id in
      entry.json(id: id, module: modules[entry.source.file], privateFolder: folder)
    }
    let data = "const previews = \(JSON.array(previews, separator: ",\n"));"
    return WebPage.html(
      title: title, head: Self.mark, styles: [GalleryStyle.source], body: Self.body,
      scripts: [data, IndexScript.source, DetailScript.source, GalleryScript.source, reloader?.script]
        .compactMap(\.self))
  }

  /// The innermost folder that has every preview's file, with its final slash. Empty if that is the working folder.
  private var privateFolder: String {
    let paths = entries.map(\.source.file)
    let shared = paths.dropFirst().reduce(paths.first ?? "") { $0.commonPrefix(with: $1, options: .literal) }
    guard shared.hasPrefix("/"), let slash = shared.lastIndex(of: "/"), slash != shared.startIndex else { return "" }
    return String(shared[...slash])
  }

  private static let body = """
    <a class="skip" id="skip" href="#content">Skip to the content</a>
    <header class="bar">
      <a id="home" href="#"></a>
      <input type="search" id="search" aria-label="Search the previews" placeholder="Search" autocomplete="off">
      <div id="settings"></div>
    </header>
    <main id="content" tabindex="-1">
      <div id="index">
        <h1 id="title" tabindex="-1"></h1>
        <p id="tally" class="sentence" role="status"></p>
        <div id="modules"></div>
      </div>
      <article id="detail" hidden>
        <nav aria-label="Previews"><a id="back">← All previews</a><a id="previous"></a><a id="next"></a></nav>
        \(WebPage.heading)
        <pre id="failure" tabindex="0" role="group" aria-label="Why it was not drawn"></pre>
        <div id="drawn">
          \(WebPage.explorer)
          <section aria-labelledby="sheetTitle"><h2 id="sheetTitle">Sheet</h2><div id="sheets"></div></section>
        </div>
      </article>
    </main>
    <noscript><p>This gallery needs JavaScript.</p></noscript>
    """
}
