import ProofsheetRender
import SwiftUI

/// One layout on the HTML page. `ExplorerScript` reads the arrays in its JSON by position.
struct ExplorerFrame: Sendable {
  private static let compressionLevel = 6

  private let drawing: Drawing
  /// The JSON of what the page draws over the picture and writes above it.
  private let facts: String

  @MainActor init(_ cell: Cell, faults: [Fault]) {
    let views = cell.elements.filter(\.isOutlined).map { element in
      JSON.array(Self.numbers(of: element.frame) + [JSON.scriptString(Self.name(of: element))])
    }
    let faultBoxes = faults.flatMap { fault in
      fault.boxes.map { JSON.array(Self.numbers(of: $0) + ["\(fault.isError)"]) }
    }
    facts = JSON.object([
      "sizeClass": JSON.scriptString("\(cell.variant.sizeClass)"),
      "views": JSON.array(views),
      "faults": JSON.array(faultBoxes),
    ])
    drawing = cell.drawing()
  }

  /// Base64 of the deflated JSON. Neighbouring layouts share most of their bytes, so a row is packed as one stream.
  static func packed(_ frames: [ExplorerFrame]) throws -> String {
    let json = JSON.array(try frames.map { try $0.json() })
    return Data(Deflate.compress(Array(json.utf8), level: compressionLevel)).base64EncodedString()
  }

  private func json() throws -> String {
    let svg = try drawing.svg(title: "", description: "", scale: 1, idPrefix: "c")
    return JSON.array([JSON.string(String(decoding: svg, as: UTF8.self)), facts])
  }

  private static func numbers(of box: CGRect) -> [String] {
    [box.minX, box.minY, box.width, box.height].map { $0.isFinite ? $0.label : "0" }
  }

  private static func name(of element: Element) -> String {
    guard let title = element.identifier ?? element.text?.string else { return element.kind.rawValue }
    return "\(element.kind.rawValue) \(Excerpt(title).quoted)"
  }
}
