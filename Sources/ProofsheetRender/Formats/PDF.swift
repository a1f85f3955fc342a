import Foundation
import ProofsheetDrawing
import ProofsheetSupport

/// A PDF with selectable text and a bookmark for each page.
package struct PDFDocument {
  /// Each page sets its own size.
  private let surface = Surface(.pdf, size: CGSize(width: 1, height: 1))
  private var pageCount = 0

  package init(title: String) { surface.describePDF(title: Markup.printable(title)) }

  package mutating func addPage(_ drawing: Drawing, title: String, scale: CGFloat) throws {
    pageCount += 1
    surface.beginPDFPage(size: drawing.documentSize, bookmark: Markup.printable(title), number: pageCount)
    try drawing.paintVectors(on: surface, scale: scale)
    surface.endPage()
  }

  package func finish() throws -> Data { try surface.finish() }
}

extension Drawing {
  /// At least a point each way, so that an empty drawing still has a page.
  var documentSize: CGSize { CGSize(width: max(1, size.width), height: max(1, size.height)) }

  /// `scale` is the pixels to the point of whatever cannot stay vector.
  func paintVectors(on surface: Surface, scale: CGFloat) throws {
    let context = Context(surface)
    Painter(context: context, medium: .vectors(fallbackScale: scale)).paint(itemsWithoutFrost(scale: scale))
    try context.checkStatus()
  }
}
