struct TopTabItemFigures: Sendable {
  var height: CGFloat
  var font: Font
  var selectedFont: Font
  /// On each side of a title.
  var titlePadding: CGFloat
  /// Of an item that shows its icon.
  var iconWidth: CGFloat
  var unselectedColor: Color
  var selectionColor: Color
}

/// A tab's title and badge in an iPad's tab bar. The search tab, and one without a title, shows its icon.
struct TopTabItem: View {
  let entry: TabBarEntry
  let figures: TopTabItemFigures

  var body: some View {
    label
      .foregroundStyle(entry.isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(figures.unselectedColor))
      .frame(height: figures.height)
      .background { if entry.isSelected { Capsule().fill(figures.selectionColor) } }
      .tapping(entry)
  }

  private var label: Resolver {
    Resolver { context, list in
      let font = entry.isSelected ? figures.selectedFont : figures.font
      let labelContext = context.entering(.chrome)
      let title = entry.isSearch ? [] : entry.firstPart(.text, font: font, in: labelContext.entering(.slot(1)))
      if title.isEmpty {
        let icon = entry.firstPart(.image, font: font, in: labelContext.entering(.slot(0)))
        badged(icon).frame(width: figures.iconWidth)._resolve(in: context, into: &list)
      } else {
        badged(title).padding(.horizontal, figures.titlePadding)._resolve(in: context, into: &list)
      }
    }
  }

  private func badged(_ part: [Node]) -> some View {
    ZStack { Resolver(part) }.overlay(alignment: .topTrailing) {
      entry.badge.map { TabBadge(text: $0, overlapsLabel: false) }
    }
  }
}
