/// Sorts a list's rows into sections, and stacks them in a scroll view.
struct ListBody: _PrimitiveView {
  let content: any View
  /// The tags of the selected rows; nil in a list without a selection.
  var selection: Set<AnyHashable>?

  func _resolve(in context: _ViewContext, into list: inout _NodeList) {
    guard !context.skipsPreview(in: &list) else { return }
    let settings = context.environment[ListSettings.self]
    let sections = ListSection.sections(of: rowContext(in: context).nodes(of: content))
    let stack = Resolver { inner, list in
      for (index, section) in sections.enumerated() {
        section.view(isFirst: index == 0, selection: selection, in: inner.environment)
          ._resolve(in: inner.entering(.slot(index)), into: &list)
      }
    }
    let color = settings.look == .plain ? SystemColor.background : SystemColor.groupedBackground
    ScrollView { VStack(spacing: 0) { stack }.frame(maxWidth: .infinity) }
      .background(settings.showsBackground ? color : .clear)
      ._resolve(in: context.entering(.chrome), into: &list)
  }

  private func rowContext(in context: _ViewContext) -> _ViewContext {
    var inner = context.inside(axis: .horizontal)
    inner.collectsTags = true
    inner.environment[ListRowContext.self].isInList = true
    inner.environment[ScrollSettings.self].margins = EdgeInsets()
    inner.environment.setBaseStyle { ListLabelStyle().makeBody(configuration: $0) }
    inner.environment.setBaseStyle { ListButtonStyle().makeBody(configuration: $0) }
    inner.environment[SectionStyle.self].decorate = { view, role in
      AnyView(
        Resolver { context, list in
          // A section of a grid inside a row is not the list's. Entering the grid has ended the collecting of tags.
          guard context.collectsTags else { return view._resolve(in: context, into: &list) }
          var context = context
          Self.styleEdge(role, in: &context.environment)
          _StylePart(view, groupedAlong: .horizontal)._resolve(in: context, into: &list)
        })
    }
    return inner
  }

  private static func styleEdge(_ role: SectionMembership.Role, in environment: inout EnvironmentValues) {
    environment[ListRowContext.self].isInList = false
    environment.replaceBaseStyle { TitleAndIconLabelStyle().makeBody(configuration: $0) }
    if role == .header, environment.headerProminence == .increased {
      environment.font = environment.font ?? .title3.weight(.semibold)
      return
    }
    let isPlain = environment[ListSettings.self].look == .plain
    environment.font = environment.font ?? (isPlain && role == .header ? .subheadline.weight(.semibold) : .footnote)
    if role == .header, !isPlain, !environment[TextSettings.self].hasChosenCase {
      environment[TextSettings.self].textCase = .uppercase
    }
    guard environment[InheritedStyles.self].foreground == nil else { return }
    environment[InheritedStyles.self].foreground = .init([SystemColor.secondaryLabel], outer: nil)
    environment.replaceBaseStyle { (button: PrimitiveButtonStyleConfiguration) in button.label.foregroundStyle(.tint) }
  }
}
