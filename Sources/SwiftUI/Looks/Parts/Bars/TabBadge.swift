struct TabBadgeFigures: Sendable {
  var font: Font
  var textColor: Color
  var color: Color
  var horizontalPadding: CGFloat
  var leastDiameter: CGFloat
  /// How much of the badge's width lies over the icon.
  var overlap: CGFloat
  /// How far the badge is moved up.
  var rise: CGFloat
}

/// The bubble on a tab's icon.
struct TabBadge: View {
  let text: Text
  /// False beside a title, whose last letter it would hide.
  var overlapsLabel = true

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.tabBadge
      text.font(figures.font).foregroundStyle(figures.textColor).usersContent()
        .padding(.horizontal, figures.horizontalPadding)
        .frame(minWidth: figures.leastDiameter, minHeight: figures.leastDiameter)
        .background(figures.color, in: Capsule())
        .fixedSize()
        .alignmentGuide(.trailing) { _ in overlapsLabel ? figures.overlap : 0 }
        .offset(y: -figures.rise)
    }
  }
}
