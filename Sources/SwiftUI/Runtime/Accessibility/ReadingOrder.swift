/// Finds what VoiceOver would stop at, and in which order.
@MainActor package struct ReadingOrder {
  /// Elements that are read one after the other, wherever the others lie.
  private struct Group {
    var elements: [SpokenElement]
    var frame: CGRect
    var priority = 0.0

    init(_ element: SpokenElement) { self.init([element], frame: element.frame) }

    init(_ elements: [SpokenElement], frame: CGRect) {
      self.elements = elements
      self.frame = frame
    }
  }

  /// Of the nodes that can be seen.
  private let sightings: [ObjectIdentifier: Sighting]

  package static func elements(of root: Node) -> [SpokenElement] {
    let visible = Inspector.sightings(in: root).sightings.filter(\.isVisible)
    let order = Self(sightings: Dictionary(visible.map { (ObjectIdentifier($0.node), $0) }) { first, _ in first })
    return sorted(order.groups(in: root), isRightToLeft: root.isRightToLeft)
  }

  private func groups(in node: Node) -> [Group] {
    let facts = node.accessibilityFacts
    guard facts?.isHidden != true else { return [] }
    guard let sighting = sightings[ObjectIdentifier(node)] else { return node.placed.flatMap(groups) }
    var groups = ownGroups(of: sighting)
    guard let facts else { return groups }

    switch facts.children {
    case .ignore: groups = [Group(SpokenElement(label: "", at: sighting))]
    case .combine where !groups.isEmpty:
      groups = [Group(SpokenElement(combining: sorted(groups, in: node), at: sighting))]
    case .contain: return [prioritized(Group(sorted(groups, in: node), frame: sighting.frame), by: facts)]
    case .combine, nil: break
    }
    // A label or a trait makes an element of a shape. On a container, it goes to each element inside.
    if groups.isEmpty, facts.label != nil || !facts.addedTraits.isEmpty {
      groups = [Group(SpokenElement(label: "", at: sighting))]
    }
    for group in groups.indices {
      for index in groups[group].elements.indices { groups[group].elements[index].apply(facts) }
    }
    return groups.map { prioritized($0, by: facts) }
  }

  private func prioritized(_ group: Group, by facts: AccessibilityFacts) -> Group {
    var group = group
    group.priority = facts.sortPriority ?? group.priority
    return group
  }

  /// Before the node's modifiers have their say.
  private func ownGroups(of sighting: Sighting) -> [Group] {
    let node = sighting.node
    var groups = leaf(of: sighting).map { [Group($0)] } ?? node.placed.flatMap(groups)
    if node is ScrollNode { groups = [Group(sorted(groups, in: node), frame: sighting.frame)] }
    if case .control(let input as ControlInput) = node.role {
      var control = SpokenElement(combining: sorted(groups, in: node), at: sighting)
      control.become(input)
      groups = [Group(control)]
    }
    guard let title = node.accessibilityFacts?.title, !title.isEmpty, !node.isInlineOptions else { return groups }
    // What a control shows besides its title is its value.
    var titled = SpokenElement(combining: sorted(groups, in: node), at: sighting)
    let shown = titled.label.components(separatedBy: ", ").filter { !title.contains($0) }
    if titled.isControl, titled.value == nil, !shown.isEmpty { titled.value = shown.joined(separator: ", ") }
    titled.label = title
    titled.isNamed = true
    titled.traits.remove(.isImage)
    return [Group(titled)]
  }

  private func leaf(of sighting: Sighting) -> SpokenElement? {
    if let text = sighting.node as? TextNode {
      return text.string.allSatisfy(\.isWhitespace) ? nil : SpokenElement(label: text.string, at: sighting)
    }
    var image: SpokenElement
    switch sighting.node.accessibilityFacts?.picture {
    case nil: return nil
    case .symbol(let name):
      // iOS has its own words for most symbols, which are not known here.
      let words = name.split(separator: ".").filter { $0 != "fill" }
      image = SpokenElement(label: words.joined(separator: " "), at: sighting)
    case .unnamed(let name):
      image = SpokenElement(label: name ?? "", at: sighting)
      image.isNamed = false
    }
    image.traits = .isImage
    image.isIcon = true
    return image
  }

  private func sorted(_ groups: [Group], in node: Node) -> [SpokenElement] {
    Self.sorted(groups, isRightToLeft: node.isRightToLeft)
  }

  /// By priority, then line by line, and along each line in the direction of reading.
  private static func sorted(_ groups: [Group], isRightToLeft: Bool) -> [SpokenElement] {
    var lines: [[Group]] = []
    for group in groups.sorted(by: { ($1.priority, $0.frame.minY) < ($0.priority, $1.frame.minY) }) {
      if let first = lines.last?.first, first.priority == group.priority, group.frame.midY < first.frame.maxY,
        !first.frame.contains(group.frame)
      {
        lines[lines.count - 1].append(group)
      } else {
        lines.append([group])
      }
    }
    return lines.flatMap { columns(in: $0, isRightToLeft: isRightToLeft) }.flatMap(\.elements)
  }

  /// Beside a tall element, those that stand over each other are read from the top.
  private static func columns(in line: [Group], isRightToLeft: Bool) -> [Group] {
    func start(_ group: Group) -> CGFloat { isRightToLeft ? -group.frame.maxX : group.frame.minX }
    var columns: [[Group]] = []
    for group in line.sorted(by: { start($0) < start($1) }) {
      if let first = columns.last?.first, start(group) < start(first) + first.frame.width / 2 {
        columns[columns.count - 1].append(group)
      } else {
        columns.append([group])
      }
    }
    return columns.flatMap { $0.sorted { $0.frame.minY < $1.frame.minY } }
  }
}

extension Node {
  /// Whether it is the first row of a picker whose options are rows, each of which is read by itself.
  fileprivate var isInlineOptions: Bool { self[SpreadControl.self] != nil }
}
