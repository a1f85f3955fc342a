import ProofsheetRender
import SwiftUI

struct Picture: Sendable {
  /// The file's name without its extension.
  var stem: String
  var title: String
  var description: String
  var drawing: Drawing
  var scale: CGFloat
  /// Goes after the stem in a PNG's name only.
  var densitySuffix = ""
}

/// Paints, encodes and writes pictures.
@MainActor final class Exporter {
  private let folder: OutputFolder
  private let formats: [Format]
  private let queue = WorkQueue<OutputFolder.Entry>()
  /// What goes into a PDF, which all previews of a run share.
  private(set) var pages: [Rendering.Page] = []

  init(folder: OutputFolder, formats: [Format]) {
    self.folder = folder
    self.formats = formats.uniqued()
  }

  /// Runs `produce`, which adds pictures, and waits for them even if it fails.
  func export(_ produce: () throws -> Void) throws -> [OutputFolder.Entry] {
    let outcome = Result(catching: produce)
    let entries = try queue.finish()
    try outcome.get()
    return entries
  }

  func add(_ picture: Picture) throws {
    if formats.contains(.pdf) {
      pages.append(Rendering.Page(title: picture.title, drawing: picture.drawing, scale: picture.scale))
    }
    if formats.contains(.png) {
      let (width, height) = try picture.drawing.pixelSize(scale: picture.scale)
      try queue.add(alone: width * height > 12_000_000) { [folder] in
        try folder.write(
          picture.drawing.png(scale: picture.scale), named: picture.stem + picture.densitySuffix + ".png")
      }
    }
    if formats.contains(.svg) {
      try queue.add { [folder] in
        try folder.write(
          picture.drawing.svg(title: picture.title, description: picture.description, scale: picture.scale),
          named: picture.stem + ".svg")
      }
    }
  }
}
