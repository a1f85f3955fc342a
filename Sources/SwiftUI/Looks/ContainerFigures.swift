/// The figures of lists, bars, presentations and scroll views.
struct ContainerFigures: Sendable {
  var lengths: SystemLengthFigures
  var scrollIndicator: ScrollIndicatorFigures
  var lists: ListFigures
  var bars: BarFigures
  var presentations: PresentationFigures
}

struct PresentationFigures: Sendable {
  var sheet: SheetFigures
  var popover: PopoverFigures
  var alert: DialogCardFigures
  /// Of alerts and menus at the accessibility sizes, where there is room.
  var accessibilityAlertWidth: CGFloat
  var alertDimming: Color
  /// A phone's confirmation dialog. Nil where that is a popover too.
  var actionSheet: ActionSheetFigures?
  var dialogInPopover: DialogCardFigures
  var menu: MenuFigures
  /// With which a presentation or a page comes and goes.
  var animation: Animation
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
  var backButton: BackButtonFigures
  var searchField: SearchFieldFigures
  var bottomBar: BottomBarFigures
  var tabBar: TabBarFigures
  var tabItem: TabBarItemFigures
  var tabBadge: TabBadgeFigures
  var pageDots: PageDotsFigures
}
