struct SearchFieldFigures: Sendable {
  var leastHeight: CGFloat
  var horizontalPadding: CGFloat
  var verticalPadding: CGFloat
  var spacing: CGFloat
  var cornerRadius: CGFloat
  var textColor: Color
  /// The symbols have it too.
  var promptColor: Color
  var backgroundColor: Color
}

/// The field under a page's title, at rest.
struct SearchField: View {
  let request: SearchRequest

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.searchField
      let text = request.text.wrappedValue
      HStack(spacing: figures.spacing) {
        Image(systemName: "magnifyingglass")
        if text.isEmpty { prompt } else { Text(text).foregroundStyle(figures.textColor).usersContent() }
        Spacer(minLength: 0)
        if !text.isEmpty { Image(systemName: "xmark.circle.fill") }
      }
      .foregroundStyle(figures.promptColor)
      .padding(.horizontal, figures.horizontalPadding)
      .padding(.vertical, figures.verticalPadding)
      .frame(minHeight: figures.leastHeight)
      .background(figures.backgroundColor, in: RoundedRectangle(cornerRadius: figures.cornerRadius))
      .trait(SearchText.self, request.text)
    }
  }

  @ViewBuilder private var prompt: some View {
    if let prompt = request.prompt { prompt.usersContent() } else { Text("Search") }
  }
}
