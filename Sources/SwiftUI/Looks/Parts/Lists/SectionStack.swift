/// What differs between the kinds of list.
struct ListKindFigures: Sendable {
  var backgroundColor: Color
  var rowColor: Color
  var headerFont: Font
  /// For a button in a header, unless the user chose a font. Nil where it has the header's.
  var headerButtonFont: Font?
  var capitalizesHeaders: Bool
  var paddingAboveFirstHeader: CGFloat
  var paddingAboveHeader: CGFloat
  var paddingBelowHeader: CGFloat
}

struct ListKinds: Sendable {
  var plain: ListKindFigures
  var grouped: ListKindFigures
  var insetGrouped: ListKindFigures

  subscript(kind: _ListKind) -> ListKindFigures {
    switch kind {
    case .plain: plain
    case .grouped: grouped
    case .insetGrouped: insetGrouped
    }
  }
}

/// A list's sections in a scroll view, on the list's background.
struct SectionStack: View {
  let sections: [ListSection]
  /// Nil in a list without a selection.
  let selectedTags: Set<AnyHashable>?

  var body: some View {
    chrome { look, environment in
      let settings = environment[ListSettings.self]
      let color = look.containers.lists.kinds[settings.kind].backgroundColor
      let views = sectionViews(replacedMargins: environment[ScrollSettings.self].margins.edges)
      ScrollView { VStack(spacing: 0) { views }.frame(maxWidth: .infinity) }
        .background(settings.showsBackground ? color : .clear)
    }
  }

  private func sectionViews(replacedMargins: Edge.Set) -> Resolver {
    Resolver { context, list in
      for (index, section) in sections.enumerated() {
        let view = ListSectionView(
          section: section, isFirst: index == 0, replacedMargins: replacedMargins, selectedTags: selectedTags,
          environment: context.environment)
        view._resolve(in: context.entering(.slot(index)), into: &list)
      }
    }
  }
}
