/// A label with a value or a control at the trailing edge. At accessibility sizes, a list puts it below the label.
struct ControlRow<Label: View, Content: View>: View {
  let label: Label
  var stacksWhenLarge = true
  @ViewBuilder var content: Content

  var body: some View {
    readingEnvironment { environment in
      if environment[ControlSettings.self].hidesLabels {
        HStack { content }
      } else if stacksWhenLarge, environment.isInList, environment.dynamicTypeSize.isAccessibilitySize {
        VStack(alignment: .leading, spacing: 4) {
          label
          content
        }
        .frame(maxWidth: .infinity, alignment: .leading)
      } else {
        HStack(spacing: 0) {
          label
          Spacer(minLength: 8)
          HStack { content }
        }
      }
    }
  }
}

/// The arrow at the end of a row.
struct RowChevron: View {
  var name = "chevron.forward"

  var body: some View { Image(systemName: name).font(.footnote.weight(.semibold)) }
}

extension _StylePart {
  /// The views after the first are subtitles.
  init(titles view: some View) {
    let titles = Resolver { context, list in
      let nodes = context.nodes(of: view)
      list.nodes += nodes.prefix(1)
      guard nodes.count > 1 else { return }
      list.nodes += context.nodes(of: view.font(.subheadline).foregroundStyle(.secondary)).dropFirst()
    }
    self.init(titles, groupedAlong: .vertical)
  }

  /// Nil for a part that was left out.
  static func optional<Part: View>(_ view: Part) -> _StylePart? { Part.self == EmptyView.self ? nil : _StylePart(view) }
}

extension EnvironmentValues {
  fileprivate var isInList: Bool { self[ListRowContext.self].isInList }

  /// The size of the inherited font, with which controls grow.
  var controlFontSize: CGFloat { self[TextSettings.self].attributes.resolvedFont.span("", in: self).size }
}

extension View {
  /// Text that iOS itself sizes, so that no check blames the user for it.
  func controlText(size: CGFloat, weight: Font.Weight = .regular) -> some View {
    font(.system(size: size, weight: weight)).lineLimit(1).text { $0.isSystemChrome = true }
  }
}
