import SwiftUI

public enum Format: String, CaseIterable, Sendable {
  case png, svg
}

/// What `Proof.render` draws.
public struct RenderOptions: Sendable {
  public enum Figure: Sendable {
    /// Widths across and type sizes down, with rulers and captions.
    case sheet
    /// A picture of each cell.
    case cells
  }

  public var figure: Figure
  public var formats: [Format]
  /// Rulers and threshold guides on a sheet.
  public var showsGuides = true
  /// The look of the paper and labels around the cells.
  public var theme = ColorScheme.light
  /// Replaces a sheet's paper, or a bare cell's system background.
  public var background: Color?

  public init(_ figure: Figure = .sheet, formats: [Format] = [.png, .svg]) {
    (self.figure, self.formats) = (figure, formats)
  }
}

extension Proof {
  /// Writes pictures into a folder, and returns their paths.
  @discardableResult
  public func render(_ matrix: Matrix = Matrix(), options: RenderOptions = RenderOptions(), to folder: String) throws
    -> [String]
  {
    try render(matrix, options: options, to: OutputFolder(folder)).map(\.path)
  }

  package func render(_ matrix: Matrix, options: RenderOptions, to folder: OutputFolder) throws -> [OutputFolder.Entry]
  {
    let (studio, exporter) = (try Studio(self, matrix), Exporter(folder: folder, formats: options.formats))
    return try exporter.export {
      switch options.figure {
      case .sheet:
        try SheetBuilder(studio, options: options).forEachPage { drawing, number, description in
          try exporter.add(
            Picture(
              stem: fileStem + (number.map { ".page\($0)" } ?? ""), title: name, description: description,
              drawing: drawing, scale: matrix.scale ?? 2))
        }
      case .cells:
        for variant in try studio.variants() {
          let drawing = try studio.cell(variant).drawing()
          try exporter.add(
            Picture(
              stem: "\(fileStem).\(variant.identifier)", title: name, description: variant.summary, drawing: drawing,
              scale: variant.scale))
        }
      }
    }
  }
}
