/// The rows of one section. Neighbouring rows outside any section form one too.
@MainActor struct ListSection {
  private var id: StableHash?
  private var header: Node?
  private var rows: [Node] = []
  private var footer: Node?

  static func sections(of nodes: [Node]) -> [ListSection] {
    var sections: [ListSection] = []
    for node in nodes {
      let membership = node[SectionMembership.self]
      if sections.isEmpty || sections.last?.id != membership?.section {
        sections.append(ListSection(id: membership?.section))
      }
      switch membership?.role {
      case .header: sections[sections.count - 1].header = node
      case .footer: sections[sections.count - 1].footer = node
      default: sections[sections.count - 1].rows.append(node)
      }
    }
    return sections
  }

  /// Half of the space between two sections belongs to each; a header or a footer takes the place of that half.
  func view(isFirst: Bool, selection: Set<AnyHashable>?, in environment: EnvironmentValues) -> some View {
    let settings = environment[ListSettings.self]
    let options = rows.map { ListRowOptions(of: $0) }
    let isPlain = settings.look == .plain
    let isInset = settings.look == .insetGrouped
    let half = isPlain ? 0 : (options.first?.sectionSpacing ?? environment[ListSectionSpacing.self].length) / 2
    let across = isInset ? 16 : environment.systemMargin
    return VStack(spacing: 0) {
      if isFirst, !isPlain {
        lead(header == nil ? 35 : 17.5, in: environment)
      } else if header == nil {
        gap(half)
      }
      if let header {
        let top = isPlain ? (isFirst ? 6 : 26) : 15.0
        edge(header, EdgeInsets(top: top, leading: across, bottom: 7, trailing: across))
          .frame(minHeight: settings.minimumHeaderHeight, alignment: .bottom)
      }
      if !rows.isEmpty { block(options, selection: selection, in: environment) }
      if let footer {
        edge(footer, EdgeInsets(top: 7, leading: across, bottom: 7, trailing: across))
      } else {
        gap(half)
      }
    }
    .padding(.horizontal, isInset ? environment.systemMargin : 0)
  }

  private func gap(_ height: CGFloat) -> some View { Spacer(minLength: 0).frame(height: max(0, height)) }

  /// The room above the first section, which a large title or a search field makes needless.
  private func lead(_ height: CGFloat, in environment: EnvironmentValues) -> Resolver {
    let page = environment[NavigationPage.Link.self].page
    let isReplaced = environment[ScrollSettings.self].margins.top != 0
    return Resolver(node: { _ in
      LeafNode(.spacer, size: { _ in CGSize(width: 0, height: isReplaced || page?.hasTallBar == true ? 0 : height) })
    })
  }

  private func edge(_ node: Node, _ insets: EdgeInsets) -> some View {
    Resolver([node]).frame(maxWidth: .infinity, alignment: .leading).padding(ListRowOptions(of: node).insets ?? insets)
  }

  @ViewBuilder
  private func block(_ options: [ListRowOptions], selection: Set<AnyHashable>?, in environment: EnvironmentValues)
    -> some View
  {
    let settings = environment[ListSettings.self]
    let spacing = settings.rowSpacing ?? 0
    let card = RoundedRectangle(cornerRadius: 10)
    let views = Resolver { context, list in
      for (index, node) in rows.enumerated() {
        var separator = options[index].bottom
        if index + 1 < rows.count {
          let next = options[index + 1].top
          separator = .init(isHidden: separator.isHidden || next.isHidden, tint: separator.tint ?? next.tint)
        } else {
          let end = options[index].sectionBottom
          separator = .init(
            isHidden: separator.isHidden || end.isHidden || settings.look != .plain, tint: end.tint ?? separator.tint)
        }
        if spacing > 0, settings.look != .plain { separator.isHidden = true }
        var context = context
        context.identity = node.identity
        let row = ListRow(
          content: node, options: options[index], separator: separator,
          isSelected: selection.map { node[Tag.self].map($0.contains) ?? false }, environment: environment)
        if spacing > 0, settings.look == .insetGrouped {
          row.clipShape(card)._resolve(in: context.secondary, into: &list)
        } else {
          row._resolve(in: context.secondary, into: &list)
        }
      }
    }
    let stack = VStack(spacing: spacing) { views }
    switch settings.look {
    case .plain: stack
    case .insetGrouped: stack.clipShape(card)
    case .grouped:
      stack.overlay(alignment: .top) { border(options[0].sectionTop, in: environment) }
        .overlay(alignment: .bottom) { border(options[options.count - 1].sectionBottom, in: environment) }
    }
  }

  @ViewBuilder private func border(_ separator: ListRowOptions.Separator, in environment: EnvironmentValues)
    -> some View
  {
    if !separator.isHidden { (separator.tint ?? SystemColor.separator).frame(height: environment.hairline) }
  }
}
