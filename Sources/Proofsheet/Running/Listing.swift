import SwiftUI

extension Cell {
  package func json(time: Double? = nil) -> String {
    let views = elements.map { element in
      JSON.object([
        "kind": JSON.string(element.kind.rawValue), "id": element.identifier.map { JSON.string($0) },
        "x": JSON.number(element.frame.minX),
        "y": JSON.number(element.frame.minY), "width": JSON.number(element.frame.width),
        "height": JSON.number(element.frame.height),
        "depth": "\(element.depth)", "text": element.text.map { JSON.string($0.string) },
        "lines": element.text.map { "\($0.baselines.count)" },
        "truncated": element.text.map { "\($0.truncation != nil)" },
      ])
    }
    return JSON.object([
      "preview": JSON.string(name), "time": time.map { JSON.number($0) }, "width": JSON.number(size.width),
      "height": JSON.number(size.height),
      "typeSize": "\"\(variant.typeSize)\"", "sizeClass": "\"\(variant.sizeClass)\"",
      "device": variant.device.map { JSON.string($0.identifier) },
      "appearance": "\"\(variant.appearance)\"", "direction": "\"\(variant.direction.shortName)\"",
      "locale": JSON.string(variant.locale),
      "boldText": "\(variant.hasBoldText)", "scale": JSON.number(variant.scale),
      "elements": JSON.array(views.map { "\n    " + $0 }, separator: ","),
    ])
  }

  /// The placed views as an indented tree.
  package var outline: String {
    let lines = elements.map { "  " + LayoutRecord.Entry($0).line }
    return (["\(name.printable): \(variant.summary) (\(size.width.label) × \(size.height.label))"] + lines).joined(
      separator: "\n")
  }
}
