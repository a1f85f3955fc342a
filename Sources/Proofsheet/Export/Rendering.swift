import ProofsheetRender
import SwiftUI

/// What rendering one preview gave: the files written, and its share of the documents that all previews go into.
package struct Rendering: Codable, Sendable {
  struct Page: Codable, Sendable {
    var title: String
    var drawing: Drawing
    var scale: CGFloat
  }

  package var stem: String
  package var files: [OutputFolder.Entry]
  /// For the PDF.
  var pages: [Page]
  /// The explorer's data, as JSON.
  var exploration: String?

  /// Writes the PDF and the HTML page, where they were asked for. `watchesForChanges` makes an open page reload.
  package static func writeDocuments(
    of renderings: [Rendering], stem: String, to folder: OutputFolder, watchesForChanges: Bool = false
  ) throws -> [OutputFolder.Entry] {
    let pdf = try writePDF(of: renderings.flatMap(\.pages), stem: stem, to: folder)
    let html = try writeHTML(
      of: renderings.compactMap(\.exploration), stem: stem, to: folder, watchesForChanges: watchesForChanges)
    return [pdf, html].compactMap(\.self)
  }

  private static func writePDF(of pages: [Page], stem: String, to folder: OutputFolder) throws -> OutputFolder.Entry? {
    guard !pages.isEmpty else { return nil }
    var document = PDFDocument(title: stem)
    for page in pages { try document.addPage(page.drawing, title: page.title, scale: page.scale) }
    return try folder.write(document.finish(), named: stem + ".pdf")
  }

  private static func writeHTML(
    of explorations: [String], stem: String, to folder: OutputFolder, watchesForChanges: Bool
  ) throws -> OutputFolder.Entry? {
    guard !explorations.isEmpty else { return nil }
    let reloader = watchesForChanges ? Reloader(stem: stem, content: explorations.joined()) : nil
    let page = ExplorerPage.html(title: stem, previews: explorations, reloader: reloader)
    let entry = try folder.write(Data(page.utf8), named: stem + ".html")
    try reloader?.announce(in: folder)
    return entry
  }
}
