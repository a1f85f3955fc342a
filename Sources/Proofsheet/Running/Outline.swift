import SwiftUI

/// The short view of a cell: what the user wrote, without modifiers and the parts of controls, and its reading order.
@MainActor package struct Outline {
  private struct Line {
    var depth: Int
    var type: String
    var entry: LayoutRecord.Entry
    var label: String?

    var facts: [(name: String, value: String)] {
      [LayoutRecord.Fact.name, .font, .color].compactMap { fact in entry[fact].map { (fact.rawValue, $0) } }
    }
  }

  private let cell: Cell
  private var lines: [Line] = []
  private let spoken: [SpokenElement]

  /// The cell must come from a session that keeps accessibility.
  package init(_ cell: Cell) {
    self.cell = cell
    spoken = cell.readingOrder
    let labels = Dictionary(spoken.filter(\.isNamed).map { ($0.element, $0.label) }) { first, _ in first }
    cell.scene.read { root in
      let (elements, sightings) = Inspector.sightings(in: root)
      let nodes = Dictionary(grouping: sightings, by: \.element).mapValues { $0.map(\.node) }
      // For each element, the depth of the lines inside it.
      var depths: [Int] = []
      var seen = Set<StableHash>()
      for (index, element) in elements.enumerated() {
        var depth = element.parent.map { depths[$0] } ?? 0
        defer { depths.append(depth) }
        guard element.isVisible, element.frame.size != .zero else { continue }
        for instance in (nodes[index] ?? []).flatMap({ $0.instances.reversed() }) {
          guard let name = Self.name(ofUsersType: instance.type) else { continue }
          var own = LayoutRecord.Entry(element)
          own.text = nil
          own.identifier = nil
          if seen.insert(StableHash(of: [instance.position.hex, name])).inserted {
            lines.append(Line(depth: depth, type: name, entry: own))
          }
          depth += 1
        }
        guard let node = nodes[index]?.last,
          let type = Self.type(of: element, node: node, isLabelled: labels[index] != nil)
        else { continue }
        var entry = LayoutRecord.Entry(element)
        entry.addFacts(of: node)
        lines.append(
          Line(depth: depth, type: type, entry: entry, label: labels[index] == entry.text ? nil : labels[index]))
        depth += 1
      }
    }
  }

  private static func name(ofUsersType type: Any.Type) -> String? {
    let module = String(reflecting: type).prefix { $0 != "." }
    let name = "\(type)".prefix { $0 != "<" }
    return ["SwiftUI", "Charts", "WidgetKit", "TipKit"].contains(module) || name.hasPrefix("_") ? nil : String(name)
  }

  /// Nil for what is left out.
  private static func type(of element: Element, node: Node, isLabelled: Bool) -> String? {
    if case .control(let input as ControlInput) = node.role { return input.viewName }
    if element.text != nil { return element.text?.string.isEmpty == true ? nil : "Text" }
    let isNamed = element.identifier != nil || (isLabelled && !element.isChrome)
    if element.isChrome || element.isModifier || element.kind == .view { return isNamed ? "View" : nil }
    switch element.kind {
    case .hstack: return "HStack"
    case .vstack: return "VStack"
    case .zstack: return "ZStack"
    default: return element.kind.rawValue.prefix(1).uppercased() + element.kind.rawValue.dropFirst()
    }
  }

  package var text: String {
    let views = lines.map { line in
      let entry = line.entry
      let names = [entry.identifier.map { "#" + JSON.string($0) }, entry.text.map { JSON.string($0) }].compactMap(
        \.self)
      var fields = [([line.type] + names).joined(separator: " ")]
      fields.append(
        "\(entry.frame.width.label) × \(entry.frame.height.label) at \(entry.frame.minX.label), \(entry.frame.minY.label)"
      )
      if entry.isTruncated { fields.append("truncated") }
      fields += line.facts.map { "\($0.name) \($0.value)" }
      if let label = line.label { fields.append("label " + JSON.string(label)) }
      if let source = entry.source { fields.append("\(FilePath.name(of: source.file).printable):\(source.line)") }
      return String(repeating: "  ", count: line.depth + 1) + fields.joined(separator: LayoutRecord.fieldSeparator)
    }
    let order = spoken.enumerated().map { "    \($0 + 1). \($1.speech.printable)" }
    return ([cell.heading] + views + (order.isEmpty ? [] : ["  Reading order:"] + order)).joined(separator: "\n")
  }

  package var json: String {
    let views = lines.map { line in
      let entry = line.entry
      return JSON.object([
        "type": JSON.string(line.type), "depth": "\(line.depth)", "id": entry.identifier.map { JSON.string($0) },
        "text": entry.text.map { JSON.string($0) }, "truncated": entry.text.map { _ in "\(entry.isTruncated)" },
        "x": JSON.number(entry.frame.minX), "y": JSON.number(entry.frame.minY),
        "width": JSON.number(entry.frame.width), "height": JSON.number(entry.frame.height),
        "name": entry[.name].map { JSON.string($0) }, "font": entry[.font].map { JSON.string($0) },
        "color": entry[.color].map { JSON.string($0) }, "label": line.label.map { JSON.string($0) },
        "file": entry.source.map { JSON.string($0.file) }, "line": entry.source.map { "\($0.line)" },
      ])
    }
    return cell.json(elements: views, readingOrder: spoken.map { JSON.string($0.speech) })
  }
}

extension ControlInput {
  fileprivate var viewName: String {
    switch self {
    case .press: "Button"
    case .toggle: "Toggle"
    case .slider: "Slider"
    case .stepper: "Stepper"
    case .text: "TextField"
    case .date: "DatePicker"
    case .dates: "MultiDatePicker"
    case .color: "ColorPicker"
    case .picker: "Picker"
    case .disclosure: "DisclosureGroup"
    case .navigate: "NavigationLink"
    case .link: "Link"
    case .menu: "Menu"
    case .share: "ShareLink"
    case .paste: "PasteButton"
    }
  }
}
