import SwiftUI

/// JSON with its keys in the order given, and the same bytes on every run.
package enum JSON {
  package static func object(_ members: KeyValuePairs<String, String?>) -> String {
    "{" + members.compactMap { key, value in value.map { "\"\(key)\": \($0)" } }.joined(separator: ", ") + "}"
  }

  package static func array(_ values: some Sequence<String>, separator: String = ", ") -> String {
    "[" + values.joined(separator: separator) + "]"
  }

  /// A command's whole answer, one item to a line.
  package static func document(_ key: String, _ items: [String], gaps: [Gap]) -> String {
    func list(_ items: [String]) -> String { array(items.map { "\n  " + $0 }, separator: ",") }
    return "{\"version\": 1, \"\(key)\": \(list(items)), \"gaps\": \(list(gaps.map(\.json)))}"
  }

  package static func number(_ value: CGFloat) -> String {
    let rounded = value.isFinite ? (Double(value) * 1e4).rounded() / 1e4 : 0
    return rounded == rounded.rounded() && abs(rounded) < 1e15 ? String(Int(rounded)) : rounded.description
  }

  /// With `isInHTML`, the string cannot end a script element either.
  package static func string(_ text: String, isInHTML: Bool = false) -> String {
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "\n": result += "\\n"
      case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}": result += String(format: "\\u%04x", scalar.value)
      case "<" where isInHTML: result += "\\u003c"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }
}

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
