struct SearchFieldFigures: Sendable {
  var leastHeight: CGFloat
  var horizontalPadding: CGFloat
  var verticalPadding: CGFloat
  var spacing: CGFloat
  var cornerRadius: CGFloat
  var textColor: Color
  /// The symbol that clears the text has it too.
  var promptColor: Color
  var symbolColor: Color
  var backgroundColor: Color
}

/// The field under a page's title.
struct SearchField: View {
  let request: SearchRequest

  var body: some View {
    chrome { look, _ in
      let figures = look.containers.bars.searchField
      SearchFieldLine(request: request, figures: figures)
        .padding(.vertical, figures.verticalPadding)
        .frame(minHeight: figures.leastHeight)
        .background(figures.backgroundColor, in: RoundedRectangle(cornerRadius: figures.cornerRadius))
        .editing(request)
    }
  }
}

/// The field at the foot of the screen, on glass.
struct FloatingSearchField: View {
  let request: SearchRequest
  let height: CGFloat

  var body: some View {
    chrome { look, _ in
      SearchFieldLine(request: request, figures: look.containers.bars.searchField)
        .frame(minHeight: height)
        .glassEffect(.regular, in: Capsule())
        .editing(request)
    }
  }
}

/// What a field holds, at rest.
private struct SearchFieldLine: View {
  let request: SearchRequest
  let figures: SearchFieldFigures

  var body: some View {
    let text = request.text.wrappedValue
    HStack(spacing: figures.spacing) {
      Image(systemName: "magnifyingglass").foregroundStyle(figures.symbolColor)
      if text.isEmpty { prompt } else { Text(text).foregroundStyle(figures.textColor).usersContent() }
      Spacer(minLength: 0)
      if !text.isEmpty { Image(systemName: "xmark.circle.fill") }
    }
    .foregroundStyle(figures.promptColor)
    .padding(.horizontal, figures.horizontalPadding)
  }

  @ViewBuilder private var prompt: some View {
    if let prompt = request.prompt { prompt.usersContent() } else { Text(._system("Search")) }
  }
}

extension View {
  fileprivate func editing(_ request: SearchRequest) -> some View {
    trait(SearchText.self, request.text)
      .stepTarget {
        StepTarget(FieldInput(text: request.text, onCommit: request.submit), isSearch: true, in: $0.environment)
      }
      .named(by: request.prompt)
      .named(otherwise: "Search")
  }
}
