struct PageDotsFigures: Sendable {
  var mostDots: Int
  var diameter: CGFloat
  var spacing: CGFloat
  var selectedColor: Color
  var unselectedColor: Color
  var horizontalPadding: CGFloat
  var verticalPadding: CGFloat
  var bottomMargin: CGFloat
  var backgroundColor: Color
  var backgroundOpacity: Double
}

/// A dot for each page of a tab view.
struct PageDots: View {
  let count: Int
  let selectedIndex: Int
  let hasBackground: Bool

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.pageDots
      HStack(spacing: figures.spacing) {
        ForEach(shownPages(atMost: figures.mostDots)) { page in
          Circle()
            .fill(page == selectedIndex ? figures.selectedColor : figures.unselectedColor)
            .frame(width: figures.diameter, height: figures.diameter)
        }
      }
      .padding(.horizontal, figures.horizontalPadding)
      .padding(.vertical, figures.verticalPadding)
      .background(figures.backgroundColor.opacity(hasBackground ? figures.backgroundOpacity : 0), in: Capsule())
      .padding(.bottom, figures.bottomMargin)
    }
  }

  /// A window onto many pages, with the selected one as near to its middle as the ends allow.
  private func shownPages(atMost limit: Int) -> Range<Int> {
    let centred = selectedIndex - limit / 2
    let first = max(0, min(centred, count - limit))
    return first..<min(count, first + limit)
  }
}
