/// The rows of one section. Neighbouring rows outside any section form one too.
@MainActor struct ListSection {
  struct Row {
    let node: Node
    let options: ListRowOptions
  }

  /// Nil for rows outside any section.
  private let id: StableHash?
  private(set) var header: Node?
  private(set) var rows: [Row] = []
  private(set) var footer: Node?

  static func sections(of nodes: [Node]) -> [ListSection] {
    var sections: [ListSection] = []
    for node in nodes {
      let membership = node[SectionMembership.self]
      if sections.isEmpty || sections.last?.id != membership?.section {
        sections.append(ListSection(id: membership?.section))
      }
      sections[sections.count - 1].add(node, as: membership?.role ?? .row)
    }
    return sections
  }

  private mutating func add(_ node: Node, as role: SectionMembership.Role) {
    switch role {
    case .header: header = node
    case .row: rows.append(Row(node: node, options: ListRowOptions(of: node)))
    case .footer: footer = node
    }
  }
}
