import SwiftUI

/// A cell in the two forms that `layout` prints.
extension Cell {
  package func json(time: Double? = nil) -> String { json(time: time, elements: elements.map(\.json)) }

  func json(time: Double? = nil, elements: [String], readingOrder: [String]? = nil) -> String {
    JSON.object([
      "preview": JSON.string(name),
      "time": time.map { JSON.number($0) },
      "width": JSON.number(size.width),
      "height": JSON.number(size.height),
      "typeSize": JSON.string("\(variant.typeSize)"),
      "sizeClass": JSON.string("\(variant.sizeClass)"),
      "device": variant.device.map { JSON.string($0.identifier) },
      "os": "\(variant.os.major)",
      "appearance": JSON.string("\(variant.appearance)"),
      "direction": JSON.string(variant.direction.shortName),
      "locale": JSON.string(variant.locale),
      "boldText": "\(variant.hasBoldText)",
      "scale": JSON.number(variant.scale),
      "entry": variant.timelineEntry.map { "\($0 + 1)" },
      "elements": JSON.array(elements.map { "\n    " + $0 }, separator: ","),
      "readingOrder": readingOrder.map { JSON.array($0) },
    ])
  }

  var heading: String { "\(name.printable): \(variant.summary) (\(size.width.label) × \(size.height.label))" }

  /// The placed views as an indented tree.
  package var outline: String {
    let lines = elements.map { "  " + LayoutRecord.Entry($0).line(from: .zero) }
    return ([heading] + lines).joined(separator: "\n")
  }
}

extension Element {
  fileprivate var json: String {
    JSON.object([
      "kind": JSON.string(kind.rawValue),
      "id": identifier.map { JSON.string($0) },
      "x": JSON.number(frame.minX),
      "y": JSON.number(frame.minY),
      "width": JSON.number(frame.width),
      "height": JSON.number(frame.height),
      "depth": "\(depth)",
      "text": text.map { JSON.string($0.string) },
      "lines": text.map { "\($0.baselines.count)" },
      "truncated": text.map { "\($0.truncation != nil)" },
    ])
  }
}
