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
  var pages: [Page]
  var exploration: String?

  /// Writes the PDF and the HTML page, where they were asked for. `watchesForChanges` makes an open page reload.
  package static func writeDocuments(
    of renderings: [Rendering], stem: String, to folder: OutputFolder, watchesForChanges: Bool = false
  ) throws -> [OutputFolder.Entry] {
    var entries: [OutputFolder.Entry] = []
    let pages = renderings.flatMap(\.pages)
    let explorations = renderings.compactMap(\.exploration)
    if !pages.isEmpty {
      var document = PDFDocument(title: stem)
      for page in pages { try document.addPage(page.drawing, title: page.title, scale: page.scale) }
      entries.append(try folder.write(document.finish(), named: stem + ".pdf"))
    }
    if !explorations.isEmpty {
      let stamp = StableHash(explorations.joined().utf8).hex
      let page = ExplorerPage.html(
        title: stem, previews: explorations, stamp: stamp, stampFile: watchesForChanges ? stem + ".stamp.js" : nil)
      entries.append(try folder.write(Data(page.utf8), named: stem + ".html"))
      if watchesForChanges {
        _ = try folder.write(Data("reloadUnless(\"\(stamp)\")\n".utf8), named: stem + ".stamp.js")
      }
    }
    return entries
  }
}

extension Proof {
  /// Writes pictures into a folder, and returns their paths.
  @discardableResult
  public func render(_ matrix: Matrix = Matrix(), options: RenderOptions = RenderOptions(), to folder: String) throws
    -> [String]
  {
    let folder = try OutputFolder(folder)
    // The sheet lists the gaps of this drawing alone.
    var proof = self
    proof.gaps = GapLog()
    let rendering = try proof.render(matrix, options: options, to: folder)
    return try (rendering.files + Rendering.writeDocuments(of: [rendering], stem: fileStem, to: folder)).map(\.path)
  }

  package func render(_ matrix: Matrix, options: RenderOptions, to folder: OutputFolder) throws -> Rendering {
    let exporter = Exporter(folder: folder, formats: options.formats)
    let files = try exporter.export {
      guard options.formats.contains(where: { $0 != .html }) else { return }
      guard options.usesDocCNames else { return try addPictures(Studio(self, matrix), options: options, to: exporter) }
      for appearance in matrix.appearances.uniqued() {
        var matrix = matrix
        var options = options
        matrix.appearances = [appearance]
        options.theme = appearance
        try addPictures(Studio(self, matrix), options: options, to: exporter)
      }
    }
    let exploration = options.formats.contains(.html) ? try Exploration(Studio(self, matrix)).json() : nil
    return Rendering(stem: fileStem, files: files, pages: exporter.pages, exploration: exploration)
  }

  private func addPictures(_ studio: Studio, options: RenderOptions, to exporter: Exporter) throws {
    func add(_ drawing: Drawing, detail: String?, description: String, scale: CGFloat) throws {
      var picture = Picture(
        stem: fileStem + (detail.map { ".\($0)" } ?? ""), title: name, description: description, drawing: drawing,
        scale: scale)
      if options.usesDocCNames {
        picture.stem = picture.stem + (options.theme == .dark ? "~dark" : "")
        picture.densitySuffix = "@\(scale.label)x"
      }
      try exporter.add(picture)
    }
    let scale = studio.matrix.scale ?? 2
    switch options.figure {
    case .sheet:
      try SheetBuilder(studio, options: options).forEachPage {
        try add($0, detail: $1.map { "page\($0)" }, description: $2, scale: scale)
      }
    case .arrangements:
      try add(
        SheetBuilder(studio, options: options).arrangements(), detail: "arrangements",
        description: "The arrangements of \(name), by width", scale: scale)
    case .cells:
      let variants = try studio.variants()
      let figures = CellFigures(
        studio: studio, survey: options.annotations.contains(.thresholds) ? try Survey(studio) : nil, options: options)
      for variant in variants {
        // DocC reads the appearance and the scale from the end of the name.
        let plain = variant.with { ($0.appearance, $0.scale) = (.light, $0.device?.scale ?? 2) }
        let detail = !options.usesDocCNames ? variant.identifier : variants.count > 1 ? plain.identifier : nil
        try add(figures.bare(variant), detail: detail, description: variant.summary, scale: variant.scale)
      }
    }
  }
}
