struct DisclosureGroupFigures: Sendable {
  /// Of the content, in a list.
  var indent: CGFloat
  /// Above and below the header, outside a list.
  var headerPadding: CGFloat
}

/// A header with a chevron, and the content below it while it is expanded. In a list, each is a row of its own.
struct DisclosureGroupRows: View {
  let configuration: DisclosureGroupStyleConfiguration

  var body: some View {
    chrome { look, environment in
      let group = look.controls.disclosureGroup
      if environment.isControlInList {
        control(showing: header)
        if configuration.isExpanded { configuration.content.padding(.leading, group.indent) }
      } else {
        VStack {
          control(showing: header.defaultForeground(.tint).padding(.vertical, group.headerPadding))
          if configuration.isExpanded { configuration.content }
        }
      }
    }
  }

  private var header: some View {
    HStack {
      configuration.label
      Spacer(minLength: 0)
      RowChevron(name: configuration.isExpanded ? "chevron.down" : "chevron.forward").foregroundStyle(.tint)
    }
  }

  /// Like every control that the user wrote, the header as a whole is theirs, though its parts are the look's.
  private func control(showing header: some View) -> some View {
    chrome { _, _ in header }.control(.disclosure(configuration.$isExpanded), label: configuration.label).usersContent()
  }
}
