import SwiftUI

/// One preview in a gallery.
package struct GalleryEntry {
  package enum Content {
    case drawn([GalleryEdition], gaps: [Gap])
    /// With the reason.
    case failed(String)
  }

  package let name: String
  let source: SourceLine
  let content: Content

  package init(name: String, source: SourceLine, content: Content) {
    self.name = name
    self.source = source
    self.content = content
  }

  var editions: [GalleryEdition] { if case .drawn(let editions, _) = content { editions } else { [] } }

  /// The site is for sending, so it leaves out `privateFolder`, which all previews' files are in.
  func json(id: String, module: String?, privateFolder: String) -> String {
    var gaps: [Gap] = []
    var failure: String?
    switch content {
    case .drawn(_, let met): gaps = met
    case .failed(let message): failure = privateFolder.isEmpty ? message : message.replacing(privateFolder, with: "")
    }
    return JSON.object([
      "id": JSON.scriptString(id),
      "name": JSON.scriptString(name),
      "module": JSON.scriptString(module ?? ""),
      "path": JSON.scriptString(String(source.file.trimmingPrefix(privateFolder))),
      "line": "\(source.line)",
      "editions": JSON.array(editions.map(\.json)),
      "gaps": JSON.array(gaps.map { JSON.scriptStrings([$0.source.shortDescription, $0.message]) }),
      "failure": failure.map(JSON.scriptString),
    ])
  }
}
