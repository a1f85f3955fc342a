import SwiftUI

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
    let documents = try Rendering.writeDocuments(of: [rendering], stem: fileStem, to: folder)
    return (rendering.files + documents).map(\.path)
  }

  package func render(_ matrix: Matrix, options: RenderOptions, to folder: OutputFolder) throws -> Rendering {
    let matrix = matrix.on(deviceOf: self)
    if let maxSize = options.maxSize, maxSize < 1 {
      throw ProofsheetError("A maxSize of \(maxSize) leaves no pixel. Give 1 or more, or nil.")
    }
    let exporter = Exporter(folder: folder, formats: options.formats, maxSize: options.maxSize, proof: self)
    var pages: [Rendering.Page] = []
    var files = try exporter.export {
      try forEachPicture(matrix, options: options) { picture in
        if options.formats.contains(.pdf) {
          pages.append(Rendering.Page(title: picture.title, drawing: picture.drawing, scale: picture.scale))
        }
        try exporter.add(picture)
      }
    }
    if options.figure == .sheet || options.showsFlips { files += try folder.dropOtherPages(of: files) }
    let exploration = options.formats.contains(.html) ? try ExplorerPage.json(of: self, in: matrix) : nil
    return Rendering(stem: fileStem, files: files, pages: pages, exploration: exploration)
  }

  private func forEachPicture(_ matrix: Matrix, options: RenderOptions, _ body: (Picture) throws -> Void) throws {
    guard options.formats.contains(where: { $0 != .html }) else { return }
    guard options.usesDocCNames else {
      return try PictureMaker(studio: Studio(self, matrix), options: options).forEachPicture(body)
    }
    // DocC shows one picture or the other, so each appearance gets its own, on paper to match.
    for appearance in matrix.appearances.uniqued() {
      var matrix = matrix
      matrix.appearances = [appearance]
      var options = options
      options.theme = appearance
      try PictureMaker(studio: Studio(self, matrix), options: options).forEachPicture(body)
    }
  }
}
