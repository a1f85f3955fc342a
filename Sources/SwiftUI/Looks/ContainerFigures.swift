/// The figures of lists, bars and scroll views.
struct ContainerFigures: Sendable {
  var lengths: SystemLengthFigures
  var scrollIndicator: ScrollIndicatorFigures
  var lists: ListFigures
  var bars: BarFigures
}

struct ListFigures: Sendable {
  var kinds: ListKinds
  var section: ListSectionFigures
  var edge: ListEdgeFigures
  var row: ListRowFigures
  var separator: RowSeparatorFigures
  var editing: ListEditingFigures
  var label: ListLabelFigures
  var disclosure: DisclosureRowFigures
  var outline: OutlineBranchFigures
  var table: TableFigures
}

struct BarFigures: Sendable {
  var page: PageFigures
  var margin: BarMarginFigures
  var backdrop: BarBackdropFigures
  var items: BarItemFigures
  var navigationBar: NavigationBarFigures
  var searchField: SearchFieldFigures
  var bottomBar: BottomBarFigures
  var tabBar: TabBarFigures
  var tabItem: TabBarItemFigures
  var tabBadge: TabBadgeFigures
  var pageDots: PageDotsFigures
}
