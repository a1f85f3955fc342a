import ProofsheetRender
import SwiftUI

/// The files of one preview in one system and locale, and what the index says of them.
package struct GalleryEdition: Codable, Sendable {
  private struct Image: Codable, Sendable {
    let file: String
    let size: CGSize

    var json: String {
      JSON.object([
        "file": JSON.scriptString(file), "width": JSON.number(size.width), "height": JSON.number(size.height),
      ])
    }
  }

  private struct Appearance: Codable, Sendable {
    let name: String
    let thumbnail: Image
    let sheets: [Image]
    /// A script with the map and the layouts.
    let explorer: String

    var json: String {
      JSON.object([
        "name": JSON.scriptString(name), "thumbnail": thumbnail.json, "sheets": JSON.array(sheets.map(\.json)),
        "explorer": JSON.scriptString(explorer),
      ])
    }
  }

  /// A gallery has many previews, so each gets fewer steps of width than on a page of its own.
  static let stepBudget = 4_000

  package let source: SourceLine
  private let label: EditionLabel
  private let arrangementCount: Int
  private let findingCount: Int
  private let appearances: [Appearance]

  /// `edition` is one of a matrix's editions.
  @MainActor package init(of proof: Proof, in edition: Matrix, coverage: WidthCoverage, writingTo folder: GalleryFolder)
    throws
  {
    let exploration = try Exploration(of: proof, in: edition, stepBudget: Self.stepBudget, coverage: coverage)
    source = proof.source ?? SourceLine(file: proof.name, line: 1)
    label = exploration.label
    arrangementCount = exploration.map.arrangements.count
    findingCount = exploration.findings.count
    appearances = try edition.appearances.uniqued().map { appearance in
      try Self.write(exploration, of: proof, in: appearance, to: folder)
    }
  }

  var files: [String] { appearances.flatMap { [$0.thumbnail.file, $0.explorer] + $0.sheets.map(\.file) } }

  var json: String {
    JSON.object([
      "label": label.json, "arrangementCount": "\(arrangementCount)", "findingCount": "\(findingCount)",
      "appearances": JSON.array(appearances.map(\.json)),
    ])
  }

  @MainActor private static func write(
    _ exploration: Exploration, of proof: Proof, in appearance: ColorScheme, to folder: GalleryFolder
  ) throws -> Appearance {
    let stem = proof.fileStem
    let thumbnail = Thumbnail(of: try exploration.typicalCell(in: appearance))
    let thumbnailFile = try folder.add(thumbnail.png(), stem: stem + ".thumbnail", extension: "png")
    var sheets: [Image] = []
    try exploration.forEachSheet(in: appearance) { page in
      let svg = try SVGSeries.document(of: page, title: proof.name)
      sheets.append(Image(file: try folder.add(svg, stem: stem + ".sheet", extension: "svg"), size: page.size))
    }
    // A page that is opened from a file may run a script beside it, but may not fetch one.
    let script = "document.currentScript.delivery = \(try exploration.json(in: appearance));\n"
    return Appearance(
      name: "\(appearance)", thumbnail: Image(file: thumbnailFile, size: thumbnail.size), sheets: sheets,
      explorer: try folder.add(Data(script.utf8), stem: stem + ".layouts", extension: "js"))
  }
}
