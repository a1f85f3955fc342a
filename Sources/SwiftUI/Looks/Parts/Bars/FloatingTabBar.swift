struct FloatingTabBarFigures: Sendable {
  struct Items: Sendable {
    var leastPitch: CGFloat
    /// How much wider than the pitch the selection is, at least.
    var overlap: CGFloat
    /// Between the widest label and each end of the selection, where there is room.
    var labelPadding: CGFloat
    /// Between the widest label and the next, where there is room.
    var labelGap: CGFloat
  }

  var items: Items
  /// With so many items on a phone, the bar spans the screen.
  var leastItemsToFill: Int
  var margin: CGFloat
  var foot: BarFootFigures
  /// Between the bar's edge and the selection.
  var inset: CGFloat
  var selectionColor: Color
  /// Between the bar and the search tab's circle.
  var spacing: CGFloat
  /// Of the search field that takes the bar's place, and of the circle beside it.
  var searchHeight: CGFloat
  var searchMargin: CGFloat
}

/// A capsule of glass with the tabs, and a circle for the search tab. While that is selected, its field takes the
/// room, and the other tabs shrink to a circle.
struct FloatingTabBar: View {
  let entries: [TabBarEntry]
  /// The selected search tab's field.
  let search: SearchRequest?
  let height: CGFloat
  let isInline: Bool
  let figures: FloatingTabBarFigures

  private var ordinary: [TabBarEntry] { entries.filter { !$0.isSearch } }

  var body: some View {
    HStack(spacing: figures.spacing) {
      if let search { searching(search) } else { tabs }
    }
    .frame(maxWidth: .infinity)
    .frame(height: height)
    .padding(.horizontal, search == nil ? figures.margin : figures.searchMargin)
    .padding(.bottom, figures.foot.clearance)
  }

  @ViewBuilder private var tabs: some View {
    if let searchTab = entries.first(where: \.isSearch) {
      capsule.frame(maxWidth: .infinity, alignment: .leading)
      circle(searchTab, diameter: height)
    } else {
      capsule
    }
  }

  @ViewBuilder private func searching(_ search: SearchRequest) -> some View {
    let height = min(height, figures.searchHeight)
    if let first = ordinary.first { circle(first, diameter: height) }
    FloatingSearchField(request: search, height: height)
  }

  @ViewBuilder private var capsule: some View {
    let ordinary = ordinary
    let layout = FloatingTabLayout(
      figures: figures.items, fillsWidth: !isInline && entries.count >= figures.leastItemsToFill)
    if !ordinary.isEmpty {
      layout {
        ForEach(ordinary.indices, id: \.self) { index in
          let entry = ordinary[index]
          TabBarItem(entry: entry, form: isInline ? .inline : .stacked)
            .background { if entry.isSelected { Capsule().fill(figures.selectionColor) } }
            .zIndex(entry.isSelected ? 0 : 1)
        }
      }
      .padding(figures.inset)
      .glassEffect(.regular, in: Capsule())
    }
  }

  private func circle(_ entry: TabBarEntry, diameter: CGFloat) -> some View {
    TabBarItem(entry: entry, form: .icon).frame(width: diameter, height: diameter).glassEffect(.regular, in: Circle())
  }
}
