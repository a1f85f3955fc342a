import ProofsheetRender
import SwiftUI

/// Gives the line of a modifier, from its name, its place among those of that name from the outermost, and its statement.
package typealias ModifierLocator = (String, Int, SourceLine) -> Int?

extension LayoutRecord {
  /// The views that the user wrote, with all texts and controls.
  @MainActor init(_ cell: Cell, tools: String = "") {
    let entries = cell.scene.read { root in
      let (elements, sightings) = Inspector.sightings(in: root)
      let nodes = Dictionary(grouping: sightings, by: \.element).mapValues { $0.map(\.node) }
      return Self.writtenEntries(of: elements, nodes: nodes)
    }
    self.init(size: cell.size.stored, entries: entries, origin: Origin(of: cell, tools: tools))
  }

  /// As format 1 has it: with the parts of controls, and without facts.
  @MainActor init(inFormat1 cell: Cell) {
    let entries = cell.elements.map(Entry.init)
    self.init(format: 1, size: cell.size.stored, entries: entries, origin: Origin(of: cell, tools: ""))
  }

  /// Moves the source of each padding and frame from the start of its statement to its own line.
  mutating func locateModifiers(with locate: ModifierLocator) {
    var ancestors: [Entry] = []
    for (index, entry) in entries.enumerated() {
      ancestors = Array(ancestors.prefix(entry.depth))
      defer { ancestors.append(entry) }
      guard ["padding", "frame"].contains(entry.kind), let source = entry.source else { continue }
      let ordinal = ancestors.count { $0.kind == entry.kind && $0.source == source }
      entries[index].source?.line = locate(entry.kind, ordinal, source) ?? source.line
    }
  }

  /// `nodes` has those that lead up to each element, of which the last is its own.
  private static func writtenEntries(of elements: [Element], nodes: [Int: [Node]]) -> [Entry] {
    var entries: [Entry] = []
    // For each element, the index of its own entry or else of the nearest around it.
    var holders: [Int?] = []
    for (index, element) in elements.enumerated() {
      let holder = element.parent.flatMap { holders[$0] }
      var entry = Entry(element)
      if let node = nodes[index]?.last { entry.addFacts(of: node) }
      for case let effect as EffectNode in nodes[index] ?? [] where !effect.isChrome { entry.addFact(of: effect) }
      if element.isRecorded {
        entry.depth = holder.map { entries[$0].depth + 1 } ?? 0
        holders.append(entries.count)
        entries.append(entry)
      } else {
        holders.append(holder)
        if let holder, entries[holder].kind == Element.Kind.control.rawValue { entries[holder].addPart(entry) }
      }
    }
    return entries
  }
}

extension LayoutRecord.Origin {
  @MainActor fileprivate init(of cell: Cell, tools: String) {
    self.init(release: Release.version, system: "iOS \(cell.variant.os.major)", tools: tools)
  }
}

extension Element {
  fileprivate var isRecorded: Bool { !isChrome || text != nil || identifier != nil || kind == .control }
}

extension LayoutRecord.Entry {
  static let clearColor = "clear"
  private static let digitsOfParts = 6

  init(_ element: Element) {
    let frame = element.frame
    self.init(
      depth: element.depth, kind: element.kind.rawValue, identifier: element.identifier, text: element.text?.string,
      frame: CGRect(x: frame.minX.stored, y: frame.minY.stored, width: frame.width.stored, height: frame.height.stored),
      lineCount: element.text?.baselines.count ?? 1, isTruncated: element.text?.truncation != nil,
      source: element.source?.line)
  }

  mutating func addFacts(of node: Node) {
    switch (node as? LayoutNode)?.algorithm {
    case is Padding:
      self[.insets] = node.spaces.map(\.length.label).joined(separator: " ")
    case let stack as StackAlgorithm:
      self[.spacing] = stack.gap?.label
    case let fixed as FixedFrame:
      self[.width] = fixed.width?.label
      self[.height] = fixed.height?.label
    default:
      break
    }
    if let radii = node.rounding?(node.frame.size)?.radii, radii.contains(where: { $0 > 0 && $0.isFinite }) {
      self[.radius] = (Set(radii).count == 1 ? [radii[0]] : radii).map(\.label).joined(separator: " ")
    }
    if let text = node as? TextNode {
      self[.font] = text.firstSpan.map(Self.words(for:))
      self[.color] = text.firstPaint.map(Self.words(for:))
    } else if let leaf = node as? LeafNode, isLeaf {
      self[.name] = leaf.name.flatMap(Self.plain)
      self[.color] = leaf.firstPaint.map(Self.words(for:)) ?? (leaf.kind == .color ? Self.clearColor : nil)
    }
  }

  fileprivate mutating func addFact(of node: EffectNode) {
    func add(_ fact: LayoutRecord.Fact, _ words: String) {
      self[fact] = self[fact].map { "\($0) and \(words)" } ?? words
    }
    switch node.effect(in: node.frame) {
    case .shadow(let color, let radius, let offset) where color.alpha > 0:
      add(
        .shadow,
        "\(Self.words(for: color)), radius \(radius.label), offset \(offset.width.label) \(offset.height.label)")
    case .opacity(let opacity) where opacity < 1: add(.opacity, opacity.label)
    case .blur(let radius) where radius > 0: add(.blur, radius.label)
    default: break
    }
  }

  /// With no picture, only this tells a switch that is on from one that is off.
  fileprivate mutating func addPart(_ part: Self) {
    guard part.isLeaf else { return }
    var flat = part
    flat.depth = 0
    let hash = StableHash(of: [self[.parts] ?? "", flat.line(from: frame.origin)])
    self[.parts] = String(hash.hex.suffix(Self.digitsOfParts))
  }

  /// Such as "17 pt serif weight 600".
  private static func words(for span: TextSpan) -> String {
    let face = span.typeface
    var words = ["\(span.size.label) pt"]
    switch face.family {
    case .system: break
    case .custom(let name): words += [plain(name)].compactMap(\.self)
    default: words.append("\(face.family)")
    }
    if face.weight != Typeface.Weight.regular { words.append("weight \(face.weight)") }
    if face.isItalic { words.append("italic") }
    return words.joined(separator: " ")
  }

  private static func words(for paint: Paint) -> String {
    guard !paint.isInvisible else { return clearColor }
    switch paint {
    case .color(let color): return words(for: color)
    case .gradient(let stops, _): return stops.map { words(for: $0.color) }.joined(separator: " to ")
    case .frost: return "material"
    }
  }

  private static func words(for color: RGBA) -> String {
    let percent = (color.alpha * 100).rounded()
    return color.hexCode + (percent < 100 ? " at \(percent.label)%" : "")
  }

  /// A user's name as a fact can hold it. Nil if nothing is left.
  private static func plain(_ name: String) -> String? {
    let words = name.printable.split { $0.isWhitespace || $0 == "\"" }
    return words.isEmpty ? nil : words.joined(separator: " ")
  }
}

extension CGSize {
  fileprivate var stored: CGSize { CGSize(width: width.stored, height: height.stored) }
}
