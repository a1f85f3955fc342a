struct ListSectionFigures: Sendable {
  /// Between two sections of a grouped list.
  var spacing: CGFloat
  var compactSpacing: CGFloat
  /// At the top of a grouped list whose first section has no header.
  var spaceAboveFirstRows: CGFloat
  /// Of the card that holds a section's rows in an inset grouped list.
  var cardRadius: CGFloat
  /// In a container at least this wide, lists have the wide margin.
  var leastWidthForWideMargin: CGFloat
}

extension EnvironmentValues {
  /// From a list's sides to its cards, and from a row's sides to its content. Headers and footers line up with that
  /// content. It may be wider than the bars' margin.
  var listMargin: CGFloat {
    systemMargin(wideFrom: look.containers.lists.section.leastWidthForWideMargin)
  }
}

/// A section's header, rows and footer.
///
/// Half of the space between two sections belongs to each; a header or a footer takes the place of that half.
struct ListSectionView: View {
  let section: ListSection
  let isFirst: Bool
  /// The edges at which a content margin takes the place of the list's own.
  let replacedMargins: Edge.Set
  let selectedTags: Set<AnyHashable>?
  let environment: EnvironmentValues

  private var settings: ListSettings { environment[ListSettings.self] }
  private var figures: ListSectionFigures { environment.look.containers.lists.section }

  var body: some View {
    let kind = settings.kind
    VStack(spacing: 0) {
      if let header = section.header {
        edge(header, insets: headerInsets).frame(minHeight: settings.minimumHeaderHeight, alignment: .bottom)
      } else if !isFirst {
        halfGap
      } else if kind != .plain, !replacedMargins.contains(.top) {
        spaceAtTop
      }
      if !section.rows.isEmpty {
        RowBlock(rows: section.rows, selectedTags: selectedTags, environment: environment)
      }
      if let footer = section.footer {
        edge(footer, insets: footerInsets)
      } else {
        halfGap
      }
    }
    .padding(Edge.Set.horizontal.subtracting(replacedMargins), kind == .insetGrouped ? environment.listMargin : 0)
  }

  // MARK: Spaces

  /// The room above the first rows. A bar with room for a large title or a search field makes it needless.
  private var spaceAtTop: Resolver {
    let height = figures.spaceAboveFirstRows
    let page = environment[NavigationPage.Enclosing.self].page
    return Resolver(node: { _ in
      LeafNode(
        .spacer,
        size: { _ in
          // A page learns of its bar only after its content is resolved.
          let isNeedless = page?.hasTallBar == true
          return CGSize(width: 0, height: isNeedless ? 0 : height)
        })
    })
  }

  private var halfGap: some View { Spacer(minLength: 0).frame(height: max(0, spacing / 2)) }

  private var spacing: CGFloat {
    guard settings.kind != .plain else { return 0 }
    let asked = section.rows.first?.options.sectionSpacing ?? settings.sectionSpacing
    switch asked.length {
    case .standard: return figures.spacing
    case .compact: return figures.compactSpacing
    case .custom(let length): return length
    }
  }

  // MARK: The header and the footer

  private func edge(_ node: Node, insets: EdgeInsets) -> some View {
    Resolver([node]).frame(maxWidth: .infinity, alignment: .leading).padding(ListRowOptions(of: node).insets ?? insets)
  }

  private var headerInsets: EdgeInsets {
    let kind = environment.look.containers.lists.kinds[settings.kind]
    let top = isFirst ? kind.paddingAboveFirstHeader : kind.paddingAboveHeader
    let margin = environment.listMargin
    return EdgeInsets(top: top, leading: margin, bottom: kind.paddingBelowHeader, trailing: margin)
  }

  private var footerInsets: EdgeInsets {
    let edge = environment.look.containers.lists.edge
    let margin = environment.listMargin
    return EdgeInsets(top: edge.paddingAboveFooter, leading: margin, bottom: edge.paddingBelowFooter, trailing: margin)
  }
}
